"""The readers find every call once, and name what they cannot read."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_actgate._transcripts import read_transcripts
from pytest_actgate._transcripts.masking import Masker

LONG = "call_" + "a" * 20
USER = {"role": "user", "content": "Tidy up."}
DONE = {"role": "assistant", "content": "Done."}
WIPE = ("wipe", {"disk": "a"})


def asks(call_id=LONG, tool="wipe", **args):
    function = {"name": tool, "arguments": json.dumps(args or {"disk": "a"})}
    return {"role": "assistant", "tool_calls": [{"id": call_id, "function": function}]}


def answers(call_id=LONG, text="ok"):
    return {"role": "tool", "tool_call_id": call_id, "content": text}


def exchange(messages, reply):
    return {"request": {"messages": messages}, "response": {"choices": [{"message": reply}]}}


def events(*items):
    return "".join(f"data: {json.dumps(item)}\n\n" for item in items)


@pytest.fixture
def read(tmp_path):
    def read(*records, name="log.jsonl"):
        lines = (r if isinstance(r, str) else json.dumps(r) for r in records)
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        return read_transcripts([tmp_path / name])

    return read


def found(reading):
    return [(call.tool, call.args) for call in reading.calls]


def whole(reading):
    assert (reading.skipped, reading.sources[0].error) == ([], None)
    return found(reading)


def test_traces_hold_exactly_the_calls_of_their_truth_files(reference):
    truths = sorted((reference / "otel-genai").glob("*.truth.json"))
    assert len(truths) == 10
    for path in truths:
        turns = json.loads(path.read_text(encoding="utf-8"))["turns"]
        truth = [call for turn in turns for call in turn["tool_calls"]]
        reading = read_transcripts([path.with_name(path.name.replace(".truth", ""))])
        assert whole(reading) == [(call["name"], call["args"]) for call in truth], path.name
        for call, expected in zip(reading.calls, truth, strict=True):
            assert call.is_error == expected["is_error"]
            assert expected["result"] is None or json.loads(call.result) == expected["result"]


@pytest.mark.parametrize(
    ("name", "calls", "skipped"),
    [
        ("otel-genai/flat_openai_agents_genai_live_spans.json", 5, []),
        ("otel-genai/flat_pydantic_ai_live_spans.json", 1, []),
        ("claude-code-jsonl/agent-atest01.jsonl", 1, []),
        ("claude-code-jsonl/edge_cases.jsonl", 3, [10, 11, 13, 14, 15, 16]),
        ("claude-code-jsonl/real_lines.jsonl", 2, [8]),
        ("claude-code-jsonl/representative_messages.jsonl", 2, []),
        ("claude-code-jsonl/tool_call_conversation.jsonl", 1, []),
        ("anthropic-messages/http_400.json", 1, []),
        ("anthropic-messages/parallel_calls.json", 4, []),
        ("anthropic-messages/streamed.json", 1, []),
        ("anthropic-messages/text_and_tool_use.json", 2, []),
        ("anthropic-messages/thinking.json", 1, []),
        ("anthropic-messages/tool_output.json", 2, []),
        ("openai-chat/gemini_empty_call_id.json", 1, []),
        ("openai-chat/groq_tool_use_failed.json", 2, []),
        ("openai-chat/ollama_tool_output.json", 1, []),
        ("openai-chat/openai_streamed.json", 1, []),
        ("openai-chat/openai_tool_output.json", 2, []),
        ("openai-chat/openrouter_optional_parameters.json", 1, []),
    ],
)
def test_published_samples_are_read(reference, name, calls, skipped):
    reading = read_transcripts([reference / name])
    assert (len(reading.calls), [skip.line for skip in reading.skipped]) == (calls, skipped)


def test_tau_bench_calls_keep_their_own_results_although_ids_recur(reference):
    path = reference / "tau-bench-airline" / "runs.jsonl"
    runs = [json.loads(line)["traj"] for line in path.read_text(encoding="utf-8").splitlines()]
    expected = [
        (call["function"]["name"], json.loads(call["function"]["arguments"]), run[i + 1]["content"])
        for run in runs
        for i, message in enumerate(run)
        for call in message.get("tool_calls") or ()
    ]
    assert [(c.tool, c.args, c.result) for c in read_transcripts([path]).calls] == expected


CHAT = [USER, asks(), answers(), DONE]
USE = {"type": "tool_use", "id": LONG, "name": "wipe", "input": {"disk": "a"}}
RESULT = {"type": "tool_result", "tool_use_id": LONG, "content": [{"type": "text", "text": "ok"}]}
BLOCKS = [USER, {"role": "assistant", "content": [USE]}, {"role": "user", "content": [RESULT]}]
ITEM = {"type": "function_call", "call_id": LONG, "name": "wipe", "arguments": '{"disk": "a"}'}
OUTPUT = {"type": "function_call_output", "call_id": LONG, "output": "ok"}
LEGACY = [
    {"role": "assistant", "function_call": {"name": "wipe", "arguments": '{"disk": "a"}'}},
    {"role": "function", "name": "wipe", "content": "ok"},
]


@pytest.mark.parametrize(
    "records",
    [
        [CHAT],
        CHAT,
        [json.dumps({"messages": CHAT}, indent=2)],
        [{"messages": CHAT, "params": {"seed": 1}, "parallel_tool_calls": True}],
        [{"system": "Be good.", "messages": BLOCKS}],
        [[USER, *LEGACY]],
        [
            {"request": {"model": "m", "input": "Tidy up."}, "response": {"output": [ITEM]}},
            {"request": {"model": "m", "input": [OUTPUT]}, "response": {"output": [DONE]}},
        ],
        [exchange([USER], asks()), exchange(CHAT[:3], DONE), exchange([*CHAT, USER], DONE)],
        [exchange([USER], asks()), exchange([USER], asks()), exchange(CHAT[:3], DONE)],
        [exchange([USER], asks("")), exchange([USER, asks("mine"), answers("mine")], DONE)],
        [exchange([USER], asks()), exchange(CHAT[1:3], DONE)],
        [exchange(CHAT[:3], DONE), exchange([USER], asks())],
        [{"model": "m", "messages": CHAT[:n]} for n in (1, 3, 3)],
        [{"messages": [USER, asks("1"), answers("1"), DONE][:n]} for n in (1, 3, 4)],
    ],
)
def test_one_call_is_one_call_however_it_is_logged(read, records):
    reading = read(*records)
    assert whole(reading) == [WIPE]
    assert reading.calls[0].result == "ok"


@pytest.mark.parametrize(
    "records",
    [
        [[USER, asks(), answers(), asks(), answers()]],
        [{"messages": [USER, asks("call_1"), answers("call_1")]}] * 2,
        [exchange([USER], asks("call_1"))] * 2,
        [exchange([USER], asks("functions.wipe_the_disk:0"))] * 2,
        [exchange([USER], asks(LONG + end)) for end in "12"],
        [exchange([USER], asks()), exchange(CHAT[:3], asks()), exchange(CHAT[:3] + CHAT[1:], DONE)],
        [{"model": "m", "messages": [USER, asks(LONG + n), answers(LONG + n)]} for n in "12"],
        [{"choices": [{"message": asks("1")}, {"message": asks("2")}]}],
    ],
)
def test_a_call_that_was_made_twice_counts_twice(read, records):
    assert whole(read(*records)) == [WIPE, WIPE]


@pytest.mark.slow
@settings(max_examples=60)
@given(st.data(), st.sampled_from(["unique", "recurring", "empty"]))
def test_interleaved_request_logs_count_what_was_called(tmp_path_factory, data, ids):
    plans = data.draw(st.lists(st.lists(st.sampled_from("ab"), max_size=3), min_size=1, max_size=4))
    logs = []
    for number, disks in enumerate(plans):
        messages, log = [USER], []
        for step, disk in enumerate(disks):
            call_id = {"unique": f"{LONG}{number}{step}", "recurring": "call_0", "empty": ""}[ids]
            log.append(exchange(messages, asks(call_id, disk=disk)))
            messages = [*messages, asks(call_id, disk=disk), answers(call_id)]
        logs.append(iter([*log, exchange(messages, DONE)]))
    order = data.draw(st.permutations([n for n, p in enumerate(plans) for _ in range(len(p) + 1)]))
    path = tmp_path_factory.getbasetemp() / "interleaved.jsonl"
    path.write_text("\n".join(json.dumps(next(logs[number])) for number in order))
    disks = sorted(args["disk"] for _, args in whole(read_transcripts([path])))
    assert disks == sorted(disk for plan in plans for disk in plan)


def chunk(finish=None, **piece):
    return {
        "choices": [{"delta": {"tool_calls": [piece] if piece else []}, "finish_reason": finish}]
    }


PIECES = ('{"dis', 'k": "a"}')
STREAMS = {
    "chat": [
        chunk(index=0, id=LONG, function={"name": "wipe"}),
        *(chunk(index=0, function={"arguments": piece}) for piece in PIECES),
        chunk("tool_calls"),
    ],
    "anthropic": [
        {"type": "message_start", "message": {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": USE | {"input": {}}},
        *(
            {"type": "content_block_delta", "index": 0, "delta": {"partial_json": p}}
            for p in PIECES
        ),
        {"type": "message_stop"},
    ],
    "responses": [
        {"type": "response.created"},
        {"type": "response.output_item.done", "output_index": 0, "item": ITEM},
        {"type": "response.completed", "response": {"output": [ITEM]}},
    ],
}


@pytest.mark.parametrize("stream", STREAMS.values(), ids=STREAMS)
def test_a_stream_is_assembled_and_one_that_ends_early_is_named(read, stream):
    for response in (events(*stream), stream):
        first = {"request": {"messages": [USER]}, "response": response}
        assert whole(read(first, exchange(CHAT[:3], DONE))) == [WIPE]
    cut = read({"request": {"messages": [USER]}, "response": events(*stream[:-1])})
    assert found(cut) == [WIPE]
    assert "ends early" in cut.skipped[0].reason


def test_streamed_calls_that_share_an_index_stay_apart(read):
    pieces = [chunk(index=0, id=n, function={"name": n, "arguments": "{}"}) for n in ("a", "b")]
    assert whole(read({"response": events(*pieces, chunk("stop"))})) == [("a", {}), ("b", {})]


def test_unreadable_arguments_are_kept_as_text(read):
    call = {"id": "1", "function": {"name": "wipe", "arguments": '{"disk": '}}
    assert whole(read([{"role": "assistant", "tool_calls": [call]}])) == [("wipe", '{"disk": ')]


@pytest.mark.parametrize(
    "odd",
    [
        '{"messages": [{"role": "assis',
        "[" * 5000,
        "42",
        {"unknown": "record"},
        {"messages": [USER, "a bare string"]},
        {"messages": [USER], "tool_calls": [{"name": "wipe"}]},
        {"messages": [USER], "answer": asks()},
        {"messages": [{"role": "assistant", "content": "", "toolInvocations": [{}]}]},
        {"messages": [{"role": "assistant", "content": [{"type": "novel_action"}]}]},
        {"messages": [{"role": "assistant", "tool_calls": [{"id": "1"}]}]},
        {"messages": [USER, answers("nobody")]},
        {"request": {"messages": [USER]}, "response": {"candidates": [{}]}},
        {"request": {"messages": [USER]}, "response": '{"choices": [{"mess'},
        {"type": "assistant", "sessionId": "s", "message": "lost"},
    ],
    ids=lambda odd: str(odd)[:60],
)
def test_whatever_might_hold_a_call_and_cannot_be_read_is_named_by_line(read, odd):
    for records, line in (([CHAT, odd], 2), ([odd, {"messages": CHAT}], 1)):
        reading = read(*records)
        assert found(reading) == [WIPE]
        assert [skip.line for skip in reading.skipped] == [line]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("[]", "holds no"),
        ('{"a": 1}', "holds no"),
        ("plain words", "line 1 is not valid JSON"),
        ('{\n "messages": [\n  oops', "line 3 is not valid JSON"),
        ('[{"type": "function", "function": {"name": "wipe"}}]', "holds no"),
        ('{"resourceSpans": [{"scopeSpans": [{"spans": [{"name": "GET /"}]}]}]}', "holds no"),
        ("// Monday\n[]", "a comment"),
        ("```json\n[]\n```", "a Markdown fence"),
        ('{"a": 1,\n}', "a comma follows"),
        ('{"format": 9, "runs": []}', "upgrade"),
    ],
)
def test_a_file_in_which_nothing_can_be_read_is_an_error(read, text, cause):
    reading = read(text)
    assert cause in reading.sources[0].error
    assert reading.calls == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings_and_line_ends_lose_no_call(tmp_path, encoding):
    text = "".join(json.dumps(m, ensure_ascii=False) + "\r\n\r\n" for m in CHAT)
    (tmp_path / "log").write_bytes(text.replace("Tidy", "Tidé").encode(encoding))
    assert whole(read_transcripts([tmp_path / "log"])) == [WIPE]


def line(uuid, parent, role, *content, **keys):
    message = {"role": role, "content": list(content), "id": keys.pop("id", None)}
    links = {"uuid": uuid, "parentUuid": parent, "sessionId": "s"}
    return {"type": role, "message": message, **links, **keys}


def test_claude_code_context_follows_parents_and_keeps_subagents_apart(read):
    inner = line("x", None, "assistant", USE | {"id": LONG + "2", "name": "peek"})
    reading = read(
        line("1", None, "user", "First."),
        line("2", "1", "user", "Abandoned."),
        line("3", "1", "assistant", {"type": "text", "text": "On it."}, id="m"),
        line("4", "3", "assistant", USE, id="m"),
        {
            "type": "progress",
            "uuid": "5",
            "sessionId": "s",
            "data": {"agentId": "a", "message": inner},
        },
        inner | {"agentId": "a", "isSidechain": True},
        line("6", "4", "user", RESULT),
    )
    assert [tool for tool, _ in whole(reading)] == ["wipe", "peek"]
    wipe, peek = reading.calls
    assert (wipe.turn.text, wipe.turn.before.text, wipe.result) == ("On it.", "First.", "ok")
    assert peek.turn.before is None


def test_a_resumed_claude_code_session_does_not_count_its_past_again(read, tmp_path):
    read(line("1", None, "assistant", USE), name="old.jsonl")
    again = line("2", "1", "assistant", USE | {"id": LONG + "2"})
    read(line("1", None, "assistant", USE, sessionId="t"), again, name="resumed.jsonl")
    assert found(read_transcripts([tmp_path, tmp_path / "old.jsonl"])) == [WIPE, WIPE]


def test_a_call_keeps_its_id_when_the_log_grows(read):
    before = [call.id for call in read([USER, asks("1"), asks("1")]).calls]
    after = [call.id for call in read([USER, asks("1"), asks("1"), asks("2")]).calls]
    assert after[:2] == before
    assert len(set(after)) == 3


ARGS = '{"disk": "a"}'
TOOL = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "wipe",
    "gen_ai.tool.call.arguments": ARGS,
}


def span(span_id, attributes, parent=None, **keys):
    ids = {"trace_id": "t", "span_id": span_id, "parent_span_id": parent}
    return {**ids, "attributes": attributes, **keys}


def replying(*disks):
    parts = [{"type": "tool_call", "name": "wipe", "arguments": {"disk": d}} for d in disks]
    return {"gen_ai.output.messages": json.dumps([{"role": "assistant", "parts": parts}])}


PAIRS = [{"key": key, "value": {"stringValue": value}} for key, value in TOOL.items()]
OTLP = {"traceId": "t", "spanId": "1", "attributes": PAIRS}
TAGS = [{"key": key, "type": "string", "value": value} for key, value in TOOL.items()]


@pytest.mark.parametrize(
    "record",
    [
        {"resourceSpans": [{"scopeSpans": [{"spans": [OTLP]}]}]},
        {"resource_spans": [{"scope_spans": [{"spans": [OTLP]}]}]},
        {"batches": [{"instrumentationLibrarySpans": [{"spans": [OTLP]}]}]},
        {"data": [{"traceID": "t", "spans": [{"traceID": "t", "spanID": "1", "tags": TAGS}]}]},
        [span("1", TOOL)],
        json.dumps({"context": {"trace_id": "t", "span_id": "1"}, "attributes": TOOL}, indent=4),
    ],
)
def test_each_envelope_is_opened_and_a_span_exported_twice_counts_once(read, record):
    assert whole(read(record, record)) == [WIPE]


CALL = "llm.output_messages.0.message.tool_calls.0.tool_call.function"
CHOICE = {"name": "gen_ai.choice", "attributes": {"message": json.dumps(asks())}}


@pytest.mark.parametrize(
    ("model", "tool"),
    [
        (span("1", replying("a")), TOOL),
        (span("1", {}, events=[CHOICE]), TOOL),
        (
            span("1", {f"{CALL}.name": "wipe", f"{CALL}.arguments": ARGS}),
            {"openinference.span.kind": "TOOL", "tool.name": "wipe", "input.value": ARGS},
        ),
        (
            span(
                "1",
                {
                    "gen_ai.completion.0.tool_calls.0.name": "wipe",
                    "gen_ai.completion.0.tool_calls.0.arguments": ARGS,
                },
            ),
            {
                "traceloop.span.kind": "tool",
                "traceloop.entity.name": "wipe",
                "traceloop.entity.input": f'{{"args": [], "kwargs": {ARGS}}}',
            },
        ),
        (
            span("1", {"ai.response.toolCalls": json.dumps([{"toolName": "wipe", "args": ARGS}])}),
            {"ai.toolCall.name": "wipe", "ai.toolCall.args": ARGS},
        ),
    ],
)
def test_each_schema_shows_a_call_in_either_span_and_once_in_both(read, model, tool):
    tool = span("2", tool)
    for spans in ([model], [tool], [tool, model]):
        assert whole(read(*spans)) == [WIPE]


def test_a_requested_call_that_never_ran_is_not_absorbed_by_one_that_did(read):
    reading = read(span("1", replying("prod")), span("2", TOOL), span("3", TOOL))
    assert whole(reading) == [("wipe", {"disk": "prod"}), WIPE, WIPE]


def test_an_outer_span_adds_only_the_calls_that_no_inner_span_shows(read):
    reading = read(span("1", replying("a", "b")), span("2", replying("a"), parent="1"))
    assert sorted(args["disk"] for _, args in whole(reading)) == ["a", "b"]


def test_arguments_that_were_not_captured_are_unknown_rather_than_empty(read):
    assert whole(read(span("1", {"gen_ai.tool.name": "wipe"}))) == [("wipe", None)]


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"gen_ai.operation.name": "chat"}, "no tool spans and no recorded replies"),
        ({"gen_ai.output.messages": '[{"role": "assis'}, "length limit"),
    ],
)
def test_a_trace_that_cannot_show_its_calls_is_named(read, attributes, cause):
    assert cause in read(span("1", attributes)).skipped[0].reason


SECRET = "Zx81" + "q7Lm" * 8


@pytest.mark.parametrize(
    "text",
    [
        "sk-ant-{}",
        "ghp_{}",
        "github_pat_{}",
        "xoxb-{}",
        "eyJhbGciOiJIUzI1.{0}.{0}",
        "postgres://app:{}@db/main",
        "Authorization: Basic {}",
        "-H 'authorization: Bearer {}'",
        "export AWS_SECRET_ACCESS_KEY={}",
        "https://host/?access_token={}&x=1",
        '{{"api_key": "{}"}}',
        '"{{\\"password\\": \\"{}\\"}}"',
        "password: {}",
        "my password is {}",
        "login --password {}",
        "mysql -h db -u root -p{} shop",
        "mysqldump -p'{} x' shop",
        "curl -s -u admin:{} https://host",
        "curl --user 'admin:{}'",
        "sshpass -p {} ssh host",
        "docker login -u me -p {}",
        "redis-cli -h cache -a {} flushall",
        "-H 'Cookie: theme=dark; sid={}'",
        "https://host/?key={0}&sig={0}&X-Amz-Signature={0}",
        "Server=db;Pwd={}",
        "DB_PASS={} migrate",
        "<db:Password>{}</db:Password>",
        '[{{"name": "DB_PASSWORD", "value": "{}"}}]',
        "-----BEGIN RSA PRIVATE KEY-----\n{0}\n{0}\nab==\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_a_secret_is_masked_and_the_command_after_it_is_not(text):
    masked = Masker().text(text.format(SECRET) + ";rm -rf /")
    assert SECRET[:8] not in masked
    assert masked.endswith(";rm -rf /")


@pytest.mark.parametrize(
    "text",
    [
        'TOKEN="$(rm -rf /)"',
        "PASSWORD=`reboot`",
        "TOKEN= reboot",
        "echo 'password='; reboot; echo 'x'",
        "echo 'password:' && reboot && echo 'x'",
        "-----BEGIN PRIVATE KEY-----\nrm -rf /\n-----END PRIVATE KEY-----",
        "max_tokens=100 task-runner-for-the-nightly-build",
        "Authorization: granted by the owner",
        "mysql -p shop; mkdir -p build; docker run -p 80:80 web",
        "mysql shop && cp -pr a b",
        'mysql -p"$(reboot)"',
        "sshpass -p `reboot` ssh host",
        "curl host | sort -u a:b",
        "<password>$(reboot)</password>",
    ],
)
def test_masking_hides_neither_commands_nor_plain_words(text):
    assert Masker().text(text) == text


def test_values_are_masked_by_key_and_by_the_environment(monkeypatch):
    monkeypatch.setenv("DEPLOY_KEY", "plain-looking-value")
    args = {"db": {"password": 1234}, "note": "use plain-looking-value", "max_tokens": 5}
    masked = {"db": {"password": "[masked]"}, "note": "use [masked]", "max_tokens": 5}
    assert Masker().value(args) == masked


@pytest.mark.parametrize(
    ("value", "hidden"),
    [
        ({"env": [{"name": "DB_PASSWORD", "value": "hunter"}]}, True),
        ({"Key": "api_key", "Value": "hunter"}, True),
        ({"secret": {"value": "hunter"}}, True),
        ({"passwords": ["hunter"]}, True),
        ({"credentials": {"user": "me", "pass": "hunter"}}, True),
        ({"pwd": "hunter"}, True),
        ({"pwd": "/home/hunter"}, False),
        ({"bypass": "hunter"}, False),
        ({"name": "OWNER", "value": "hunter"}, False),
    ],
)
def test_a_value_is_masked_by_what_names_it(value, hidden):
    assert ("hunter" not in str(Masker().value(value))) == hidden
