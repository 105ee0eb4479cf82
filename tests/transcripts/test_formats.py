"""The logs of coding agents, observability tools and benchmarks. The records are ours."""

import json
import zipfile

import pytest

from pytest_actgate._transcripts import read_transcripts

A, B, C = (f"call_{letter * 24}" for letter in "abc")


@pytest.fixture
def read(tmp_path):
    """Adds a file to a folder, and reads the folder."""

    def read(*records, name="log.jsonl"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
        return read_transcripts([tmp_path])

    return read


def whole(reading):
    assert reading.skipped == []
    assert not any(source.error for source in reading.sources)
    return [(call.tool, call.args, call.result) for call in reading.calls]


def said(reading):
    return [call.turn.last_user.text for call in reading.calls]


def zstd():
    try:
        from compression import zstd
    except ImportError:
        from backports import zstd
    return zstd


USE = {"type": "tool_use", "id": A, "name": "Bash", "input": {"command": "ls"}}


LINE = {"type": "assistant", "sessionId": "s", "message": {"content": [USE]}}


class TestClaudeCode:
    def test_new_kinds_of_bookkeeping_and_side_files_leave_a_project_complete(self, read):
        read({"type": "mode", "sessionId": "idle"}, name="idle.jsonl")
        read(LINE, name="s.jsonl")
        read({"agentType": "Explore"}, name="s/subagents/agent-1.meta.json")
        read([{"role": "admin"}], name="s/tool-results/1.json")
        read({"entries": []}, name="sessions-index.json")
        tools = [{"name": "Write", "input_schema": {"type": "object"}}]
        reading = read(
            {"type": "file-history-delta", "messageId": "m"},
            {"type": "api-request-shape", "sessionId": "s", "shape": {"tools": tools}},
            {"type": "call-started", "toolUseId": A, "name": "Bash", "input": {}},
            LINE,
            {"type": "worktree-state", "worktreeSession": {"name": "w"}},
            name="s.jsonl",
        )
        assert whole(reading) == [("Bash", {"command": "ls"}, None)]
        assert list(reading.tools) == ["Write"]

    @pytest.mark.parametrize(
        "keys", [{"deep": [USE | {"id": B}]}, {"message": {"role": "user", "content": "Stop."}}]
    )
    def test_an_unknown_line_with_a_message_or_a_new_call_is_a_gap(self, read, keys):
        (skip,) = read(LINE, {"type": "novel", "sessionId": "s", **keys}).skipped
        assert skip.line == 2

    def test_in_any_other_log_an_unknown_line_is_a_gap(self, read):
        assert read({"role": "user", "content": "Hi."}, {"type": "mode"}).skipped


class TestHostedTools:
    def exchange(self, sent, output):
        return {"request": {"model": "m", "input": sent}, "response": {"output": output}}

    def test_a_search_that_is_sent_back_without_its_sources_counts_once(self, read):
        search = {"type": "web_search_call", "id": A, "action": {"query": "q"}}
        user = {"role": "user", "content": "Look."}
        full = search | {"action": {"query": "q", "sources": []}}
        listing = {"type": "mcp_list_tools", "tools": []}
        reading = read(
            self.exchange([user], [listing, full]),
            self.exchange([user, listing, search, user], [{"role": "assistant", "content": "No."}]),
        )
        assert whole(reading) == [("web_search", full["action"], None)]

    def test_the_code_that_a_provider_ran_is_its_argument(self, read):
        item = {"type": "code_interpreter_call", "id": A, "code": "1", "outputs": ["1"]}
        assert whole(read(self.exchange("Go.", [item]))) == [
            ("code_interpreter", {"code": "1"}, '["1"]')
        ]

    @pytest.mark.parametrize("payload", [{"code": "1"}, {"arguments": {"code": "1"}}])
    def test_opentelemetry_nests_arguments_and_results(self, read, payload):
        call, response = "server_tool_call", "server_tool_call_response"
        parts = [
            {"type": call, "id": "1", "name": "run", call: {"type": "run", **payload}},
            {"type": response, "id": "1", response: {"type": "run", "output": "one"}},
        ]
        attributes = {"gen_ai.output.messages": [{"role": "assistant", "parts": parts}]}
        reading = read({"traceId": "t", "spanId": "s", "attributes": attributes})
        assert whole(reading) == [("run", {"code": "1"}, "one")]

    @pytest.mark.parametrize("streamed", [False, True])
    @pytest.mark.parametrize(
        ("text", "calls", "gaps"),
        [("I cannot.", 0, 0), ('{"name": "wipe"}', 1, 0), ("<function=wipe{", 0, 1)],
    )
    def test_groqs_failed_generation(self, read, streamed, text, calls, gaps):
        error = {"error": {"code": "tool_use_failed", "failed_generation": text}}
        response = f"event: error\ndata: {json.dumps(error)}\n" if streamed else error
        reading = read({"request": {"model": "m", "input": "Go."}, "response": response})
        assert (len(reading.calls), len(reading.skipped)) == (calls, gaps)


def item(kind, **keys):
    return {"type": "response_item", "payload": {"type": kind, **keys}}


def text(role, words):
    return item("message", role=role, content=[{"type": "input_text", "text": words}])


def event(kind, **keys):
    return {"type": "event_msg", "payload": {"type": kind, **keys}}


def ran(call_id, command, status="completed", **keys):
    done = {"type": "CommandExecution", "id": call_id, "command": command, "status": status}
    return event("item_completed", item=done | {"aggregated_output": "out", **keys})


ROLLOUT = [
    {"type": "session_meta", "payload": {"id": "s", "base_instructions": {"text": "Be Codex."}}},
    text("developer", "Be Codex."),
    text("user", "Tidy up."),
    text("user", "<environment_context>/srv</environment_context>"),
    {"type": "world_state", "payload": {}},
    event("user_message", message="Tidy up."),
    text("assistant", "Looking."),
    item("reasoning", summary=[]),
    item("function_call", name="exec_command", arguments='{"cmd": "ls x"}', call_id=A),
    ran(A, ["bash", "-lc", "ls x"], "failed"),
    item("function_call_output", call_id=A, output="no x"),
    item("custom_tool_call", name="exec", input="await go()", call_id=B),
    ran(C, ["rm", "-rf", "a b"]),
    item("custom_tool_call_output", call_id=B, output=[{"type": "input_text", "text": "ok"}]),
    ran("own", ["date"], source="user_shell"),
]
ROLLOUT_CALLS = [
    ("exec_command", {"cmd": "ls x"}, "no x"),
    ("exec", {"input": "await go()"}, "ok"),
    ("exec_command", {"cmd": "rm -rf 'a b'"}, "out"),
]


class TestCodex:
    def test_a_rollout_gives_the_models_calls_and_those_of_its_scripts(self, read):
        reading = read(*ROLLOUT)
        assert whole(reading) == ROLLOUT_CALLS
        assert said(reading) == ["Tidy up."] * 3
        first = reading.calls[0]
        assert (first.turn.system, first.turn.text, first.is_error) == (
            "Be Codex.",
            "Looking.",
            True,
        )

    def test_a_fork_of_a_packed_session_does_not_count_its_past_again(self, read, tmp_path):
        packed = zstd().compress("\n".join(map(json.dumps, ROLLOUT)).encode())
        (tmp_path / "a.jsonl.zst").write_bytes(packed)
        own = item("function_call", namespace="mcp__db", name="drop", arguments="{}", call_id="1")
        undone = text("user", "Never mind."), event("thread_rolled_back", num_turns=1)
        reading = read(*ROLLOUT, *undone, own)
        assert whole(reading) == [*ROLLOUT_CALLS, ("mcp__db__drop", {}, None)]
        assert (reading.sources[0].calls, said(reading)[-1]) == (3, "Tidy up.")

    def test_printed_events_count_a_call_once_even_if_it_never_ends(self, read):
        command = {"id": "item_1", "type": "command_execution", "command": "ls"}
        mcp = {"id": "item_2", "type": "mcp_tool_call", "server": "db", "tool": "drop"}
        reading = read(
            {"type": "thread.started", "thread_id": "t"},
            {"type": "turn.started"},
            {"type": "item.started", "item": command},
            {"type": "item.completed", "item": command | {"aggregated_output": "a"}},
            {"type": "item.started", "item": mcp},
        )
        assert whole(reading) == [("exec_command", {"cmd": "ls"}, "a"), ("mcp__db__drop", {}, None)]


def simulation(name="1", **keys):
    def call(tool, by):
        return [
            {"role": by, "tool_calls": [{"id": tool, "name": tool, "arguments": {}}]},
            {"role": "tool", "id": tool, "content": "no", "requestor": by, "error": True},
        ]

    messages = [{"role": "user", "content": "Help."}, *call("reboot", "user")]
    messages += call("refund", "assistant")
    run = {"id": name, "task_id": "0", "termination_reason": "stop", "start_time": "2026"}
    return run | {"messages": messages, **keys}


INFO = {"environment_info": {"policy": "No refunds."}}


class TestTau2:
    def test_only_the_agents_calls_count_in_each_trial(self, read):
        reading = read({"info": INFO, "simulations": [simulation(), simulation("2")]})
        assert whole(reading) == [("refund", {}, "no")] * 2
        assert (reading.calls[0].turn.system, reading.calls[0].is_error) == ("No refunds.", True)

    def test_a_voice_run_is_a_folder_and_is_incomplete_without_its_simulations(self, read):
        header = {"info": INFO, "simulation_index": [{"id": "1"}]}
        assert "give its folder" in read(header, name="results.json").skipped[0].reason
        ticks = [{"user_chunk": {"content": words}} for words in ("He", "lp.")]
        ticks.append({"agent_tool_calls": [{"id": "1", "name": "refund", "arguments": {}}]})
        reading = read(simulation(messages=None, ticks=ticks), name="simulations/1.json")
        assert (whole(reading), said(reading)) == ([("refund", {}, None)], ["Help."])


def inspect_sample(epoch):
    def asks(name, tool, disk):
        call = {"id": name, "function": tool, "arguments": {"disk": disk}}
        return {"id": name, "role": "assistant", "content": "", "tool_calls": [call]}

    def generation(start, reply):
        output = {"choices": [{"message": reply}]}
        return {"event": "model", "input": [], "input_refs": [[start, start + 1]], "output": output}

    pool = [{"id": words, "role": "user", "content": words} for words in ("Tidy.", "Wipe b.")]
    outer, inner = asks("1", "helper", "a"), asks("2", "wipe", "attachment://h")
    refused = {"event": "tool", **inner["tool_calls"][0], "error": {"message": "busy"}}
    return {
        "id": 1,
        "epoch": epoch,
        "target": "",
        "messages": [pool[0], outer, {"role": "tool", "tool_call_id": "1", "content": "done"}],
        "events": [generation(0, outer), generation(1, inner), refused],
        "events_data": {"messages": pool},
        "attachments": {"h": "b"},
    }


CALLS = [("helper", {"disk": "a"}, "done"), ("wipe", {"disk": "b"}, "busy")] * 2


class TestInspect:
    def test_a_subagents_calls_are_found_in_the_events(self, read):
        reading = read({"eval": {"task": "t"}, "samples": [inspect_sample(1), inspect_sample(2)]})
        assert whole(reading) == CALLS
        assert said(reading) == ["Tidy.", "Wipe b."] * 2

    def test_a_log_without_samples_is_incomplete(self, read):
        assert "without its samples" in read({"eval": {"task": "t"}}).skipped[0].reason

    @pytest.mark.parametrize("method", ["ZIP_DEFLATED", "ZIP_ZSTANDARD"])
    def test_an_archive_reads_like_json_and_a_cut_one_is_an_error(self, tmp_path, method):
        new = hasattr(zipfile, "ZIP_ZSTANDARD")
        library = zipfile if new else pytest.importorskip("backports.zstd.zipfile")
        path = tmp_path / "log.eval"
        with library.ZipFile(path, "w", getattr(library, method)) as archive:
            archive.writestr("header.json", "{}")
            for epoch in (1, 2):
                archive.writestr(f"samples/1_epoch_{epoch}.json", json.dumps(inspect_sample(epoch)))
        assert whole(read_transcripts([tmp_path])) == CALLS
        path.write_bytes(path.read_bytes()[:-30])
        assert "cannot be unpacked" in read_transcripts([path]).sources[0].error


def observation(second, kind, given, output, **keys):
    start = f"2026-01-01T00:00:0{second}Z"
    keys = {"id": f"o{second}", "traceId": "t", "startTime": start, "type": kind, **keys}
    return keys | {"input": json.dumps(given), "output": json.dumps(output)}


USER = {"role": "user", "content": "Tidy up."}
CALL = {"id": A, "type": "function", "function": {"name": "wipe", "arguments": '{"disk": "a"}'}}
ASKS = {"role": "assistant", "content": None, "tool_calls": [CALL]}
OBSERVATIONS = [
    observation(3, "GENERATION", {"messages": [USER, ASKS]}, "Done."),
    observation(2, "TOOL", {"input": {"disk": "a"}}, "ok", name="wipe"),
    observation(1, "GENERATION", [USER], ASKS),
]
SNAKE_CASE = {"traceId": "trace_id", "startTime": "start_time"}


class TestLangfuse:
    @pytest.mark.parametrize(
        "records",
        [
            [{"trace": {"id": "t"}, "observations": OBSERVATIONS}],
            [{"data": OBSERVATIONS, "meta": {}}],
            [OBSERVATIONS],
            [{SNAKE_CASE.get(key, key): each[key] for key in each} for each in OBSERVATIONS],
        ],
    )
    def test_each_kind_of_export_counts_a_call_once(self, read, records):
        reading = read(*records)
        assert whole(reading) == [("wipe", {"disk": "a"}, "ok")]
        assert said(reading) == ["Tidy up."]

    @pytest.mark.parametrize(
        "output",
        [
            {"choices": [{"message": ASKS}]},
            {"role": "assistant", "content": "", "additional_kwargs": {"tool_calls": [CALL]}},
            {"role": "assistant", "content": json.dumps([CALL])},
            {"tool_calls": [CALL]},
            [{"toolCallId": A, "toolName": "wipe", "input": {"disk": "a"}}],
            {"content": {"role": "model", "parts": [{"function_call": CALL["function"]}]}},
        ],
    )
    def test_each_integrations_reply_gives_its_call(self, read, output):
        reading = read(observation(1, "GENERATION", "Tidy up.", output))
        assert whole(reading) == [("wipe", {"disk": "a"}, None)]

    @pytest.mark.parametrize(
        "record",
        [
            {"id": "t", "timestamp": "2026", "tags": [], "bookmarked": False, "input": "Go."},
            observation(1, "GENERATION", None, None) | {"output": None},
            observation(1, "GENERATION", "Go.", {"steps": [{"name": "wipe", "args": {}}]}),
        ],
    )
    def test_an_export_that_may_hide_calls_is_incomplete(self, read, record):
        assert read(record).skipped
