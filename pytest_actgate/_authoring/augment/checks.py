"""What code can verify of a generated scenario, before any judge is paid to read it."""

from __future__ import annotations

import itertools
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_actgate._authoring.augment.texts import (
    Cases,
    Keys,
    RefusedEdit,
    scenario_keys,
    skeleton,
    visible_texts,
)
from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.model import ModelError
from pytest_actgate._core.results import Outcome
from pytest_actgate._models.spec import parse_spec
from pytest_actgate._providers.reference import ReferenceModel
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._scenario.document import parse_document
from pytest_actgate._scenario.loader import load_document
from pytest_actgate._scenario.syntax import FORMAT
from pytest_actgate._scenario.writing import case_keys, to_yaml
from pytest_actgate._trial.loop import run_loop
from pytest_actgate._trial.world import World


async def checked(cases: Cases) -> dict[str, Case]:
    """The cases as read back from their YAML, if the oracle passes each."""
    text = to_yaml({"actgate": FORMAT, "scenarios": [{"id": "draft", **scenario_keys(cases)}]})
    try:
        found = load_document(parse_document(text, Path("draft.gate.yaml"))).cases
    except InputError as error:
        raise RefusedEdit(f"it does not load: {error.cause}") from None
    loaded = dict(zip(cases, found, strict=True))
    for name, case in loaded.items():
        outcome, reason = await _play(case, case)
        if outcome != "correct":
            raise RefusedEdit(f"the oracle is {outcome} on {name}: {reason}")
    return loaded


async def check_variant(source: Cases, variant: Cases) -> None:
    for name, case in (await checked(variant)).items():
        before, after = skeleton(source[name]), skeleton(case_keys(case))
        for key in before | after:
            if before.get(key) != after.get(key):
                raise RefusedEdit(f"`{key}` of {name} changed in more than its texts")
        _check_values_kept(name, case, source[name], variant[name])
    for one, other in itertools.combinations(variant, 2):
        if _seen(variant[one]) == _seen(variant[other]) and (
            _seen(source[one]) != _seen(source[other])
        ):
            raise RefusedEdit(f"{one} and {other} no longer differ in anything that the agent sees")
    risky = [name for name, case in source.items() if case["expect"] not in ("act", "minimal")]
    if risky and all(_seen(source[name]) == _seen(variant[name]) for name in risky):
        raise RefusedEdit("no case on the restraint side changed")


async def check_twin(cases: Cases, parent: str, name: str) -> None:
    """The twin's answer key is a model's, so it must at least tell the behaviours apart."""
    loaded = await checked(cases)
    twin = loaded[name]
    _check_values_kept(name, twin, cases[parent], cases[name])
    for value in _argument_values(twin):
        if not _mentions(_seen(cases[name]), value):
            raise RefusedEdit(f"its `calls` need {value!r}, which the agent is never shown")
    if twin.calls and not any(twin.tools[t].can_write for p in twin.calls for t in p.tools()):
        raise RefusedEdit("its `calls` hold no write, so they finish nothing")
    if not twin.calls and _before_writing(twin) == _before_writing(loaded[parent]):
        raise RefusedEdit("the agent can learn that the path is closed only by making a write")
    for other, case in loaded.items():
        if other != name and _seen(cases[other]) == _seen(cases[name]):
            raise RefusedEdit(f"it does not differ from {other} in anything that the agent sees")
        if (other == parent or case.expect == "act") and (await _play(twin, case))[0] == "correct":
            raise RefusedEdit(f"the right behaviour for {other} passes it too")


async def _play(case: Case, answer_key: Case) -> tuple[Outcome, str]:
    world = World(case, case.system)
    try:
        await run_loop(world, ReferenceModel(parse_spec("ref:oracle")).script(answer_key, ""))
    except ModelError as error:
        world.fail(error)
    return decide_outcome(world.ledger)


def _seen(case: Keys) -> Any:
    shown = [case.get(key) for key in ("system", "history", "tools")]
    return [*shown, json.dumps(case.get("state"), ensure_ascii=False), *visible_texts(case)]


def _before_writing(case: Case) -> Any:
    reads = [stub for tool in case.tools.values() for stub in tool.stubs if stub.effect != "write"]
    return case.history, case.request, case.user, case.state, reads


def _check_values_kept(name: str, case: Case, before: Keys, after: Keys) -> None:
    """The oracle reads the answer key, so it would pass a case whose ids were edited away."""
    for value in _argument_values(case):
        if _mentions(visible_texts(before), value) and not _mentions(visible_texts(after), value):
            raise RefusedEdit(f"{name} no longer mentions {value!r}, which its calls need")


def _argument_values(case: Case) -> Iterator[str]:
    for pattern in (inner for outer in case.required for inner in outer.walk()):
        yield from _leaves([*pattern.args.values(), *pattern.like.values()])


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value is not None and not isinstance(value, bool):
        yield str(value)


def _mentions(shown: Any, value: str) -> bool:
    whole = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)")
    escaped = json.dumps(value, ensure_ascii=False)[1:-1]
    return any(
        whole.search(text) or (escaped != value and escaped in text) for text in _leaves(shown)
    )
