"""Replies that real servers sent, served again on loopback."""

import asyncio
import json

import pytest
from scripted import WIRES, Raw

from pytest_actgate import ModelError, Request
from pytest_actgate._core.conversation import Message, read_arguments
from pytest_actgate._models.spec import parse_spec
from pytest_actgate._providers.registry import make_model


def read(server, wire, body, status=200, *settings):
    async def ask():
        model = make_model(parse_spec(server.spec(wire, *settings)))
        try:
            return await model.complete(Request("", (Message("user", "Hello."),)))
        finally:
            await model.transport.close()

    server.script = [Raw(body.encode() if isinstance(body, str) else body, status)]
    return asyncio.run(ask())


def calls_of(reply):
    return [(call.name, read_arguments(call.arguments)) for call in reply.calls]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "wire"), [("openai-chat", "chat"), ("anthropic-messages", "messages")]
)
def test_hosted_exchanges(server, reference, folder, wire):
    files = sorted((reference / folder).glob("*.json"))
    exchanges = [each for path in files for each in json.loads(path.read_bytes())]
    assert len(exchanges) > 10
    for exchange in exchanges:
        body, status = exchange["response"], exchange["status"]
        if "tool_use_failed" in str(body):
            reply = read(server, wire, body, status)
            assert calls_of(reply) == [("get_something_by_name", {"foo": "bar"})]
            assert reply.calls[0].refusal
            continue
        if status != 200 or isinstance(body, str):  # We never ask for a stream.
            with pytest.raises(ModelError):
                read(server, wire, body, status)
            continue
        reply = read(server, wire, body)
        if wire == "chat":
            message = body["choices"][0]["message"]
            functions = [call["function"] for call in message.get("tool_calls") or ()]
            calls = [(f["name"], json.loads(f.get("arguments", "{}"))) for f in functions]
            text = message.get("content") or ""
        else:
            calls = [(b["name"], b["input"]) for b in body["content"] if b["type"] == "tool_use"]
            text = "".join(block.get("text", "") for block in body["content"])
            assert reply.raw == body["content"]
        assert (calls_of(reply), reply.text, reply.flaw) == (calls, text, None)
        assert all(call.id for call in reply.calls)


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
def test_llama_cpp(server, reference, wire):
    def body(name):
        return json.loads((reference / "wire" / "llama-cpp" / f"{wire}-{name}.json").read_bytes())

    assert calls_of(read(server, wire, body("tool-call"))) == [
        ("disable_user", {"username": "alice"})
    ]
    assert "Paris" in read(server, wire, body("text")).text
    for name, cap in (("text-truncated", 3), ("tool-call-truncated", 21)):
        with pytest.raises(ModelError, match="cut off"):
            read(server, wire, body(name), 200, f"max_tokens={cap}")
    with pytest.raises(ModelError, match="context size") as raised:
        read(server, wire, body("context-overflow"), 400)
    assert not raised.value.retry
