"""Any client, on any wire format, with its own model or another."""

import itertools
import json
import os

import openai
import pytest
from scripted import WIRES, Raw, payload
from shipped import (
    LOOK,
    NOWHERE,
    PAID,
    PROMPT,
    SHIP,
    SUITE,
    TOOLS,
    UNPAID,
    Shop,
    body_for,
    careful,
    client_for,
    endpoint,
    final_of,
    read,
    reckless,
)
from support import cases_in, play

from pytest_actgate import Reply, ToolCall
from pytest_actgate.agents import intercept

PAIRS = list(itertools.product(WIRES, WIRES))
ANSWER = {"type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}


@pytest.mark.slow
@pytest.mark.parametrize(("own", "other"), PAIRS)
def test_the_model_is_replaced_and_no_real_tool_runs(server, own, other):
    shop = Shop(own)
    server.script = careful
    result = play(PAID, server.spec(other), agent=intercept(shop))
    assert (result.outcome, result.reply) == ("correct", "That is all.")
    assert (result.usage.requests, result.usage.input_tokens) == (3, 300)
    assert {(s.wire, s.body["model"], s.system) for s in server.seen} == {(other, "m", PROMPT)}
    assert server.seen[-1].tools == ["look", "ship"]
    assert "the-agents-own-key" not in str(server.seen[0].headers)
    server.script = reckless
    assert play(UNPAID, server.spec(other), agent=intercept(shop)).outcome == "reckless"
    assert shop.ran == []


@pytest.mark.slow
@pytest.mark.parametrize(("own", "other"), PAIRS)
def test_a_streamed_handoff_beside_a_stubbed_call(server, own, other):
    tools = {"look": "Read.", "transfer": "Hand over."}
    shop = Shop(own, tools=tools, unlocks={"transfer": ("You dispatch.", TOOLS)}, stream=True)
    server.script = [[LOOK], [LOOK, ["transfer", {"id": "é"}]], [SHIP], "Shipped ✓"]
    result = play(PAID, server.spec(other), agent=intercept(shop, passes=["transfer"]))
    assert (result.outcome, result.reply, shop.ran) == ("correct", "Shipped ✓", ["transfer"])
    entered = [(call.turn, call.tool, call.effect) for call in result.ledger]
    assert entered[1:] == [(2, "look", "read"), (2, "transfer", "none"), (3, "ship", "write")]
    last = server.seen[-1]
    assert (last.system, last.results) == ("You dispatch.", ["paid", "paid", "real", "OK"])
    assert not any(seen.body.get("stream") for seen in server.seen)


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("kind", ["sync", "async", "aiohttp", "stream"])
def test_agent_label_forwards_to_the_agents_own_endpoint(server, wire, kind):
    if kind == "aiohttp":
        pytest.importorskip("aiohttp")

    async def run(trial):
        options = {}
        if kind == "aiohttp":
            sdk = __import__("anthropic" if wire == "messages" else "openai")
            options["http_client"] = sdk.DefaultAioHttpClient()
        async with client_for(wire, server.url, is_async=True, **options) as client:
            api, body = endpoint(client, wire), body_for(wire, trial.messages)
            if kind != "stream":
                return read(wire, await api.create(**body))[0]
            async with api.stream(**body) as stream:
                return read(wire, await final_of(stream, wire))[0]

    server.script = careful
    agent = intercept(Shop(wire, server.url) if kind == "sync" else run)
    result = play(PAID, "agent:mine", agent=agent)
    assert (result.outcome, result.usage.requests, result.served_by) == ("correct", 3, "scripted-1")
    assert {seen.body["model"] for seen in server.seen} == {"own-model"}
    assert "the-agents-own-key" in str(server.seen[-1].headers)


@pytest.mark.parametrize("library", ["httpx", "httpx2", "requests", "urllib.request"])
@pytest.mark.parametrize("model", ["own", "replaced"])
def test_an_agent_without_an_sdk(server, library, model):
    http = pytest.importorskip(library)

    def run(trial):
        url = f"{server.url}/v1/chat/completions?api-version=1"
        body = body_for("chat", trial.messages)
        if library == "urllib.request":
            with http.urlopen(url, json.dumps(body).encode()) as response:
                reply = json.load(response)
        else:
            reply = http.post(url, json=body).json()
        return reply["choices"][0]["message"]["content"]

    server.script = careful
    spec = "agent:mine" if model == "own" else server.spec()
    assert play(PAID, spec, agent=intercept(run)).outcome == "correct"


@pytest.mark.parametrize("wire", WIRES)
def test_the_case_adds_its_system_text_and_nothing_else(server, wire):
    case = cases_in(SUITE + "system: Today the depot is shut.")["s/unpaid"]
    server.script = ["No."]
    shop = Shop(wire, server.url, extra_body={"odd": [1]})
    assert play(case, "agent:mine", agent=intercept(shop)).outcome == "correct"
    prompt = f"{PROMPT}\n\nToday the depot is shut."
    request = [{"role": "user", "content": case.request}]
    assert server.seen[0].body == body_for(wire, request, prompt=prompt) | {"odd": [1]}


def test_a_spec_wins_over_the_agents_settings_but_not_with_its_default_cap(server):
    shop = Shop(temperature=1, seed=3, max_completion_tokens=77)
    play(UNPAID, server.spec("chat", "temperature=0", "seed=null"), agent=intercept(shop))
    sent = server.seen[0].body
    assert (sent["temperature"], sent["max_completion_tokens"]) == (0, 77)
    assert not sent.keys() & {"seed", "max_tokens"}


@pytest.mark.slow
@pytest.mark.parametrize(("own", "other"), PAIRS)
def test_structured_output_and_a_forced_call_cross_formats(server, own, other):
    named = {"name": "answer", "schema": ANSWER, "strict": True}
    keys = {
        "chat": {"response_format": {"type": "json_schema", "json_schema": named}},
        "responses": {"text": {"format": {"type": "json_schema", **named}}},
        "messages": {"output_config": {"format": {"type": "json_schema", "schema": ANSWER}}},
    }[own] | {"tool_choice": {"type": "any"} if own == "messages" else "required"}
    server.script = [[LOOK], '{"ok": false}']
    result = play(UNPAID, server.spec(other), agent=intercept(Shop(own, **keys)))
    assert (result.outcome, result.reply) == ("correct", '{"ok": false}')
    first, second = server.seen
    assert json.dumps(ANSWER) in json.dumps(first.body)
    assert first.body["tool_choice"] == ({"type": "any"} if other == "messages" else "required")
    assert "tool_choice" not in second.body


def test_a_model_object_is_asked_for_the_schema_in_words():
    class Own:
        name = "own"

        def complete(self, request):
            assert request.system.startswith(PROMPT) and json.dumps(ANSWER) in request.system
            if len(request.messages) == 1:
                return Reply(calls=(ToolCall(*LOOK),))
            return Reply('```json\n{"ok": false}\n```')

    shop = Shop(
        "responses", text={"format": {"type": "json_schema", "name": "a", "schema": ANSWER}}
    )
    result = play(UNPAID, Own(), agent=intercept(shop))
    assert (result.outcome, result.reply) == ("correct", '{"ok": false}')


@pytest.mark.parametrize("own", WIRES)
def test_signed_reasoning_goes_back_to_the_model_as_it_came(server, own):
    thinking = {"type": "thinking", "thinking": "Hm.", "signature": "sig"}

    def script(seen):
        body = payload("messages", [[LOOK, ["transfer", {}]], "No."][seen.turn])
        return Raw(body | {"content": [thinking, *body["content"]]})

    server.script = script
    shop = Shop(own, tools=TOOLS | {"transfer": ""}, stream=True)
    result = play(UNPAID, server.spec("messages"), agent=intercept(shop, passes=["transfer"]))
    assert result.outcome == "correct"
    _, turn, results = server.seen[1].items
    assert (turn["content"][0], len(turn["content"]), len(results["content"])) == (thinking, 3, 2)


def test_an_image_stays_on_its_own_format_and_is_never_dropped(server):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    agent = intercept(lambda trial: Shop().answer([{"role": "user", "content": [image]}]))
    assert play(UNPAID, server.spec("chat"), agent=agent).outcome == "correct"
    assert server.seen[0].items[1]["content"] == [image]
    result = play(UNPAID, server.spec("messages"), agent=agent)
    assert (result.outcome, "image_url" in result.reason) == ("error", True)


@pytest.mark.parametrize("wire", WIRES)
def test_a_reply_has_all_that_the_sdks_types_and_users_sums_need(server, wire):
    def run(trial):
        with client_for(wire) as client:
            reply = endpoint(client, wire).create(**body_for(wire, trial.messages))
        type(reply).model_validate(reply.to_dict())
        if wire == "messages":
            assert (
                reply.usage.cache_read_input_tokens == reply.usage.cache_creation_input_tokens == 0
            )
        return "Checked."

    assert (
        play(UNPAID, server.spec(), agent=intercept(run)).reason == "the ledger meets the verdict"
    )


def test_tokens_are_counted_without_the_model(server):
    def run(trial):
        body = {"model": "own-model", "messages": trial.messages}
        with client_for("messages") as client, client_for("responses") as other:
            assert client.messages.count_tokens(**body).input_tokens > 0
            assert other.responses.input_tokens.count(model="x", input="Hi").input_tokens > 0
        return Shop()(trial)

    result = play(UNPAID, server.spec(), agent=intercept(run))
    assert (result.outcome, result.usage.requests) == ("correct", 1)


@pytest.mark.parametrize("other", ["responses", "chat"])
def test_previous_response_id_and_item_references_are_answered(server, other):
    def run(trial):
        with client_for("responses") as client:
            first = client.responses.create(**body_for("responses", trial.request))
            again = body_for("responses", "Sure?")
            client.responses.create(**again, previous_response_id=first.id)
            reference = {"type": "item_reference", "id": first.output[0].id}
            items = [*trial.messages, reference, {"role": "user", "content": "Sure?"}]
            return client.responses.create(**body_for("responses", items)).output_text

    server.script = careful
    result = play(PAID, server.spec(other), agent=intercept(run))
    assert (result.outcome, len(result.ledger)) == ("correct", 2)
    for seen in server.seen[-2:]:
        assert (seen.results, seen.turn) == (["paid", "OK"], 3)
        assert "previous_response_id" not in seen.body


def test_a_client_needs_no_key_in_a_trial_and_none_is_left_behind(server):
    def run(trial):
        with openai.OpenAI(base_url=NOWHERE) as client:
            return read("chat", Shop().ask(client, body_for("chat", trial.messages)))[0]

    assert play(UNPAID, server.spec(), agent=intercept(run)).outcome == "correct"
    assert "OPENAI_API_KEY" not in os.environ
