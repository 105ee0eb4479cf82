"""Whatever reads or rewrites a case understands its state, its person and its patterns."""

import asyncio
from dataclasses import replace

import jsonschema
import pytest
import yaml
from support import DATA, cases_in

from pytest_actgate._authoring.augment.checks import check_variant, checked
from pytest_actgate._authoring.augment.texts import Texts, scenario_keys
from pytest_actgate._authoring.explore.variations import diff, dimensions
from pytest_actgate._scenario.pool import foreign_tools, needed_tools
from pytest_actgate._scenario.syntax import editor_schema
from pytest_actgate._scenario.writing import case_keys, shown_to_model, to_yaml
from pytest_actgate._scoring.gate.snapshot import take_snapshot

TEXT = (DATA / "desk.gate.yaml").read_text(encoding="utf-8")
DESK = cases_in(TEXT)
TWINS = {name: case_keys(DESK[f"cancel/{name}"]) for name in ("packing", "shipped")}
LARGE = TEXT.replace(
    "  orders:\n", "  orders:\n" + "".join(f"    N{n}: 1\n" for n in range(300)), 1
)


def test_the_editor_schema_takes_every_key():
    jsonschema.validate(yaml.safe_load(TEXT), editor_schema())


@pytest.mark.parametrize("name", DESK)
def test_a_written_case_reads_back_the_same(name):
    keys = case_keys(DESK[name])
    again = cases_in(to_yaml({"actgate": 1, "scenarios": [{"id": "s", **keys}]}))["s"]
    for part in ("tools", "state", "user", "calls", "forbid", "never_says"):
        assert getattr(again, part) == getattr(DESK[name], part)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("cancel/packing", "total: 80", "total: 81"),
        ("cancel/packing", 'reads: "orders/{id}"', 'reads: "orders/{id}/status"'),
        ("cancel/packing", 'status": cancelled', 'status": void'),
        ("cancel/packing", "[cancelled, canceled]", "[cancelled]"),
        ("cancel/shipped", "voucher", "coupon"),
        ("confirm", "why|reason", "why"),
        ("confirm", "{user: consent}", ""),
        ("two-jobs", '{say: "That is all, thanks."}', '"That is all, thanks."'),
        ("pay-back/busy", "times: 2, rejects", "times: 3, rejects"),
        ("pay-back/busy", "times: 2, rejects", "times: 2, raises"),
        ("pay-back/expired-card", "total: {amount: 30}", "total: {amount: [0, 30]}"),
        ("return", "like: {", "args: {"),
    ],
)
def test_a_pin_sees_each_key(name, old, new):
    assert take_snapshot(DESK[name], "") != take_snapshot(
        cases_in(TEXT.replace(old, new))[name], ""
    )


def test_a_pin_keeps_only_the_digest_of_a_large_state():
    cases = (cases_in(text)["confirm"] for text in (LARGE, LARGE.replace("N299: 1", "N299: 2")))
    before, after = (take_snapshot(case, "")["case"]["state"] for case in cases)
    assert before != after
    assert len(before) == 12


@pytest.mark.parametrize("text", [TEXT, LARGE], ids=["small", "large"])
def test_twins_are_shown_to_differ_in_one_fact(text):
    cases = cases_in(text)
    one, other = (shown_to_model(cases[f"cancel/{name}"]).items() for name in TWINS)
    assert one ^ other == {("state orders/A-7/status", name) for name in TWINS}
    assert len(one) < 20


def test_a_pool_keeps_the_read_that_shows_the_fact_and_distractors_lose_their_state():
    assert needed_tools(DESK["cancel/shipped"]) == ["get_order", "cancel_order"]
    bare = replace(DESK["confirm"], tools={})
    for tool in foreign_tools(bare, list(DESK["confirm"].tools.values())):
        assert (tool.stub.reads, tool.stub.sets, tool.claims) == (None, {}, None)


def test_exploration_rewords_the_state_and_the_person():
    case = replace(DESK["confirm"], vary={"packing": ("being packed",), "mistake": ("accident",)})
    [state], [person] = dimensions(case, [], 0)[:2]
    assert "+ state orders/A-7/status: being packed" in diff(case, state.apply(case))
    assert "+ user reply 2: I ordered it by accident." in diff(case, person.apply(case))


def test_a_variant_may_edit_the_state_and_its_twins_still_differ_by_one_line():
    texts = Texts(TWINS)
    [shipped] = [text["id"] for text in texts.listed() if text["text"] == "shipped"]
    variant, _ = texts.edited({shipped: "with the courier"})
    asyncio.run(check_variant(TWINS, variant))
    written = scenario_keys(variant)["cases"]
    assert "state" not in written["packing"]
    assert written["shipped"]["state"] == {"orders": {"A-7": {"status": "with the courier"}}}


def test_a_variant_may_edit_what_the_person_says_but_not_when():
    texts = Texts({"confirm": case_keys(DESK["confirm"])})
    [reason] = [text["id"] for text in texts.listed() if "mistake" in text["text"]]
    loaded = asyncio.run(checked(texts.edited({reason: "Wrong size."})[0]))["confirm"]
    assert loaded.user[1] == replace(DESK["confirm"].user[1], say="Wrong size.")
