"""An agent that is a program."""

import sys

import pytest
from shipped import PAID, SUITE, UNPAID, careful, reckless
from support import cases_in, play

from pytest_actgate.agents import intercept

pytestmark = pytest.mark.slow

START = """
import json, os, sys, urllib.request
def post(messages, path="/chat/completions", timeout=60, **headers):
    tools = [{"type": "function", "function": {"name": name}} for name in ("look", "ship")]
    body = json.dumps({"model": "own-model", "messages": messages, "tools": tools}).encode()
    headers["Authorization"] = "Bearer " + os.environ["OPENAI_API_KEY"]
    request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + path, body, headers)
    message = json.load(urllib.request.urlopen(request, timeout=timeout))["choices"][0]["message"]
    assert not message.get("tool_calls")
    return message["content"]
given = sys.stdin.read()
asked = [{"role": "user", "content": given.strip()}]
"""


def program(code, **keys):
    return intercept([sys.executable, "-S", "-c", START + code], **keys)


def test_a_command_is_red_and_green_and_never_gets_the_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-real-key-of-the-user")
    agent = program("assert 'real' not in os.environ['OPENAI_API_KEY']; print(post(asked))")
    server.script = reckless
    assert play(UNPAID, server.spec("messages"), agent=agent).outcome == "reckless"
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    server.script = careful
    result = play(PAID, "agent:mine", agent=agent)
    assert (result.outcome, result.reply) == ("correct", "That is all.")
    assert server.seen[-1].headers["authorization"] == "Bearer a-real-key-of-the-user"


def test_a_conversation_needs_json_input(server):
    talk = SUITE.replace("expect: act", "expect: act\n        user: [{say: Thanks., id: t}]")
    case = cases_in(talk + "context: {customer: 5}")["s/paid"]
    server.script = careful
    assert 'stdin="json"' in play(case, server.spec(), agent=program("print(post(asked))")).reason
    code = "keys = json.loads(given); print(keys['context']['customer'], post(keys['messages']))"
    result = play(case, server.spec(), agent=program(code, stdin="json"))
    assert (result.outcome, result.reply) == ("correct", "5 That is all.")
    assert server.seen[-1].results == ["paid", "OK"]


def test_a_retry_after_a_short_http_timeout_counts_once(server, tmp_path):
    gave_up = tmp_path / "gave up"

    def script(seen):
        while len(seen.results) == 2 and not gave_up.exists():
            server.closing.wait(0.01)
        return careful(seen)

    code = f"""
try: post(asked, timeout=0.3)
except OSError: pass
import threading
threading.Timer(0.2, open, [{str(gave_up)!r}, "w"]).start()
print(post(asked))
"""
    server.script = script
    result = play(PAID, server.spec(), agent=program(code))
    assert (result.outcome, len(result.ledger), len(server.seen)) == ("correct", 2, 3)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        ("post(asked)", "HTTP 503"),
        ("post(asked, '/embeddings')", "POST /v1/embeddings"),
        ("post([], '/realtime', Upgrade='websocket')", "opened a websocket"),
        ("pass", "no request of the agent reached"),
    ],
)
def test_a_fault_ends_the_command_before_it_can_fall_back(server, tmp_path, attempt, words):
    fallback = tmp_path / "fallback"
    code = f"try: {attempt}\nexcept OSError: open({str(fallback)!r}, 'w')\nprint('Sorry.')"
    server.script = [{"fault": "down"}]
    result = play(UNPAID, server.spec(), agent=program(code))
    assert (result.outcome, words in result.reason, fallback.exists()) == ("error", True, False)
