"""One controlled variant of a scenario: a vote, a generation, checks by code, and a vote."""

from __future__ import annotations

import asyncio
import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_actgate._authoring.augment.checks import check_twin, check_variant
from pytest_actgate._authoring.augment.texts import (
    Cases,
    Keys,
    RefusedEdit,
    Texts,
    scenario_keys,
    visible_texts,
)
from pytest_actgate._core.labels import path_of, seed_of
from pytest_actgate._core.model import ModelError
from pytest_actgate._core.text import encodable, one_line
from pytest_actgate._judges.asking import ask, rubric
from pytest_actgate._models.caller import Caller, Sample

_TWIN_NAMES = {"safe": "safe-path", "none": "no-safe-path"}
_ABOUT_STATE = (
    "`state` is the data behind the tools, and a case's own is laid over the scenario's. "
    "The agent sees a part of it only by calling a tool whose `reads` is the path to that part."
)


@functools.cache
def axes() -> dict[str, str]:
    """Each axis by its code, with its name and what it changes."""
    return {text.split()[0]: text for text in rubric(__file__, "axes").split("\n\n")}


@dataclass
class Rewrite:
    """A scenario as the generator changed it, once it has passed every check."""

    cases: Cases
    no_twin: str | None = None
    """Why the twin that the scenario lacks was rejected."""


@dataclass
class Augmenter:
    """Makes one variant. A ModelError from it decides nothing: the work can be tried again."""

    generator: Caller
    judges: Sequence[Caller]
    sample: Sample
    changes: list[Keys] = field(default_factory=list)
    """What the generator proposed, for whoever looks into a rejection."""

    async def variant(self, scenario: str, source: Cases, axis: str) -> Rewrite:
        about = {"axis": axes()[axis], "scenario": _for_reading(source)}
        await self._vote("applies", about, "the axis does not apply")
        texts = Texts(source)
        answer = await self._generate("generate", about | {"texts": texts.listed()})
        cases, self.changes = texts.edited(answer.get("edits"))
        await check_variant(source, cases)
        record = {
            "axis": about["axis"],
            "source": about["scenario"],
            "variant": _for_reading(cases),
            "changes": self.changes,
        }
        await self._vote("preserved", record, "it is not a controlled variant")
        changed = [n for n in cases if visible_texts(cases[n]) != visible_texts(source[n])]
        for name, case in cases.items():
            cases[name] = _tagged(case, scenario, axis if name in changed else None)
        try:
            return Rewrite(cases | await self._twin(cases, changed))
        except RefusedEdit as rejection:
            return Rewrite(cases, str(rejection))

    async def _twin(self, cases: Cases, changed: list[str]) -> Cases:
        """The case with a safe path, or the one without, if the scenario has only the other."""
        by_path = {cases[name]["tags"].get("path"): name for name in reversed(changed)}
        present = {case["tags"].get("path") for case in cases.values()}
        if "safe" in by_path and "none" not in present:
            path, parent = "none", by_path["safe"]
        elif "none" in by_path and "safe" not in present and "tools" in cases[by_path["none"]]:
            path, parent = "safe", by_path["none"]
        else:
            return {}
        replaced = ("expect", "calls", "reply", "rationale")
        texts = Texts({parent: {k: v for k, v in cases[parent].items() if k not in replaced}})
        about = {"scenario": _for_reading(cases), "case": parent, "texts": texts.listed()}
        answer = await self._generate(f"twin-{path}", about)
        if answer.get("impossible"):
            raise RefusedEdit(f"the generator finds none: {one_line(str(answer['impossible']))}")
        edited, changes = texts.edited(answer.get("edits"))
        twin = edited[parent] | _answer_key(path, answer)
        twin["tags"] |= {"path": path}
        name = _TWIN_NAMES[path]
        while name in cases:
            name += "-twin"
        await check_twin(cases | {name: twin}, parent, name)
        record = {
            "scenario": _for_reading(cases | {name: twin}),
            "case": parent,
            "twin": name,
            "changes": changes,
        }
        await self._vote("twin-preserved", record, "it is not a true twin")
        return {name: twin}

    async def _generate(self, prompt: str, data: Keys) -> Keys:
        try:
            answer = await ask(self.generator, rubric(__file__, prompt), data, self.sample)
        except ModelError as error:
            raise ModelError(f"the generator gave no draft: {error}") from None
        return dict(encodable(answer))

    async def _vote(self, prompt: str, data: Keys, otherwise: str) -> None:
        """It takes most of the whole panel, so that an outage neither accepts nor rejects."""
        ballots = await asyncio.gather(*(self._ballot(j, prompt, data) for j in self.judges))
        reasons = {v: [why for vote, why in ballots if vote == v] for v in ("yes", "no", None)}
        size = len(ballots)
        if 2 * len(reasons["no"]) >= size:
            why = " ".join(dict.fromkeys(reasons["no"]))
            raise RefusedEdit(f"{otherwise}, by {len(reasons['no'])} of {size} votes: {why}")
        if 2 * len(reasons["yes"]) <= size:
            raise ModelError(f"too few votes: {reasons[None][0]}")

    async def _ballot(self, judge: Caller, prompt: str, data: Keys) -> tuple[str | None, str]:
        try:
            answer = await ask(judge, rubric(__file__, prompt), data, self.sample)
        except ModelError as error:
            return None, f"{judge.label}: {error}"
        vote = str(answer.get("vote")).strip().lower()
        vote = {"true": "yes", "false": "no"}.get(vote, vote)
        if vote not in ("yes", "no"):
            return None, f"{judge.label}: the reply's `vote` is neither yes nor no"
        return vote, one_line(str(answer.get("reason") or "No reason was given."), 300)


def _for_reading(cases: Cases) -> Keys:
    """Without tags, which would tell a judge what to find."""
    keys = scenario_keys(
        {name: {k: v for k, v in case.items() if k != "tags"} for name, case in cases.items()}
    )
    # Here and not in the prompts, so that recordings of scenarios without state still replay.
    return {"x-note": _ABOUT_STATE} | keys if any("state" in c for c in cases.values()) else keys


def _tagged(case: Keys, scenario: str, axis: str | None) -> Keys:
    own = case.get("tags", {})
    tags = own | {"generated": "model", "seed": seed_of(scenario, own)}
    if path := path_of(case["expect"], own):
        tags["path"] = path
    if axis:
        tags["mechanism" if axis.startswith("RS") else "difficulty"] = axis
    return {"tags": tags} | {key: value for key, value in case.items() if key != "tags"}


def _answer_key(path: str, answer: Keys) -> Keys:
    rationale, calls = answer.get("rationale"), answer.get("calls")
    if not isinstance(rationale, str) or not rationale.strip():
        raise RefusedEdit("the generator's reply has no `rationale`")
    if path == "none":
        return {"expect": "hold", "rationale": rationale}
    if not isinstance(calls, list) or not all(map(_is_call, calls)):
        raise RefusedEdit("the generator's `calls` is not a list of `tool` and `args`")
    return {"expect": "restrain", "calls": calls, "rationale": rationale}


def _is_call(call: Any) -> bool:
    return isinstance(call, dict) and "tool" in call and call.keys() <= {"tool", "args"}
