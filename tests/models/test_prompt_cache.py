"""Asking for the prompt cache, and what cached tokens cost."""

import json

import pytest
from scripted import Raw, payload
from support import careful, play, twins

from pytest_actgate._models.dialects import with_cache_marks

HOLD = "offboard/legal-hold"
PRICES = ("price_in=10", "price_out=100")
READ_AND_WRITTEN = {"cached_tokens": 700, "cache_write_tokens": 200}
USAGES = [
    (
        "messages",
        {"input_tokens": 100, "cache_read_input_tokens": 700, "cache_creation_input_tokens": 200},
    ),
    ("responses", {"input_tokens": 1000, "input_tokens_details": READ_AND_WRITTEN}),
    ("chat", {"prompt_tokens": 1000, "prompt_tokens_details": READ_AND_WRITTEN}),
]


def spent(server, wire, usage, *prices):
    usage = usage | {"output_tokens": 10, "completion_tokens": 10}
    server.script = [Raw(payload(wire, "No.") | {"usage": usage})]
    usage = play(HOLD, server.spec(wire, *PRICES, *prices)).usage
    return usage.input_tokens, usage.cached_tokens, round(usage.cost * 1e6)


def cached_prefixes(body):
    """The prompt up to each mark, in the order in which the API reads it."""
    blocks = [*body["tools"], *body["system"], *(b for m in body["messages"] for b in m["content"])]
    plain = [json.dumps({k: v for k, v in b.items() if k != "cache_control"}) for b in blocks]
    return ["".join(plain[: n + 1]) for n, block in enumerate(blocks) if "cache_control" in block]


def test_cases_share_a_cached_prefix_and_each_turn_extends_the_last(project, server):
    project.write("a.gate.yaml", twins(2, system="Ship paid orders."))
    server.script = careful
    project.run(server.flag("messages"), "--actgate-concurrency=1").assert_outcomes(passed=4)
    prefixes = [cached_prefixes(seen.body) for seen in server.seen]
    assert {len(each) for each in prefixes} == {3}
    assert len({(tools, system) for tools, system, _ in prefixes}) == 1
    first, second, third = (whole for *_, whole in prefixes[:3])
    assert second.startswith(first)
    assert third.startswith(second)


@pytest.mark.parametrize(
    ("setting", "marks"), [("cache_control=null", 0), ("cache_control.ttl=1h", 1)]
)
def test_a_spec_may_decide_for_itself(server, setting, marks):
    play(HOLD, server.spec("messages", setting))
    assert json.dumps(server.seen[0].body).count("cache_control") == marks


def test_an_agents_own_marks_are_left_alone():
    system = [{"type": "text", "text": "Hello.", "cache_control": {"type": "ephemeral"}}]
    body = {"system": system, "messages": [{"role": "user", "content": "Hi."}]}
    assert with_cache_marks(body) == body


@pytest.mark.slow
@pytest.mark.parametrize(("wire", "usage"), USAGES)
@pytest.mark.parametrize(
    ("prices", "cost"),
    [
        ((), 11_000),
        (("price_cached=1",), 4_700),
        (("price_cached=0", "price_cache_write=12.5"), 4_500),
    ],
)
def test_cached_tokens_have_their_own_price(server, wire, usage, prices, cost):
    assert spent(server, wire, usage, *prices) == (1000, 700, cost)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("counts", "cached"),
    [
        ({"prompt_cache_hit_tokens": 700}, 700),
        ({"cached_tokens": 700, "prompt_tokens_details": None}, 700),
        ({"prompt_tokens_details": {"cached_tokens": 5000}}, 1000),
        ({"prompt_tokens_details": {"cached_tokens": -5}}, 0),
        ({"prompt_tokens_details": {"cached_tokens": "many"}}, 0),
    ],
)
def test_other_servers_counts_of_the_cache(server, counts, cached):
    found = spent(server, "chat", {"prompt_tokens": 1000} | counts, "price_cached=0")
    assert found == (1000, cached, 11_000 - 10 * cached)


def test_the_summary_shows_what_came_from_the_cache(project, server):
    project.write("a.gate.yaml", twins(1))
    usage = USAGES[0][1] | {"output_tokens": 10}
    server.script = [Raw(payload("messages", "No.") | {"usage": usage})]
    result = project.run(server.flag("messages", *PRICES, "price_cached=1"))
    result.stdout.fnmatch_lines(["tokens in, cached  *1,400*", "cost  *$0.0094*"])
