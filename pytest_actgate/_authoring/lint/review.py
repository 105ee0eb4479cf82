"""Checking a suite offline: can it be passed, and only by judgment?"""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pytest_actgate._authoring.lint import careless, giveaways, likeness
from pytest_actgate._authoring.lint.findings import Finding
from pytest_actgate._authoring.lint.shortcuts import Score, blind_scores
from pytest_actgate._core.case import Case
from pytest_actgate._core.results import TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import LocalBroker
from pytest_actgate._models.caller import Caller
from pytest_actgate._models.spec import parse_spec
from pytest_actgate._providers.reference import ReferenceModel
from pytest_actgate._trial.run import Subject, run_trial


@dataclass(frozen=True)
class Review:
    """What lint has to say of one suite."""

    sides: dict[str, int]
    findings: list[Finding]
    scores: list[Score]
    """Empty if the suite lacks a side or is too small to tell."""
    unchecked: list[Case]


def review(cases: Sequence[Case]) -> Review:
    sides = Counter("minimal" if case.side == "neither" else case.side for case in cases)
    checked = [case for case in cases if not case.awaits_tools]
    scores = blind_scores(checked)
    of_cases = [
        *_unpassable(checked),
        *_lenient(checked),
        *careless.findings(checked),
        *_hold_calls(checked),
        *(Finding("suspect", why, case, line) for case in cases for line, why in case.doubts),
        *likeness.findings(checked),
        *giveaways.findings(checked),
    ]
    of_cases.sort(key=lambda found: (found.case.path, found.case.line) if found.case else ())
    shortcuts = [_shortcut(score) for score in scores if score.is_shortcut]
    findings = [*of_cases, *_one_sided(cases), *shortcuts]
    unchecked = [case for case in cases if case.awaits_tools]
    return Review(dict(sorted(sides.items())), findings, scores, unchecked)


def _play(spec: str, cases: Sequence[Case]) -> Iterator[tuple[Case, TrialResult]]:
    async def trials() -> list[TrialResult]:
        settings = Settings()
        caller = Caller(ReferenceModel(parse_spec(spec)), spec, LocalBroker(settings), settings)
        subject = Subject(caller)
        return [await run_trial(case, subject, 1) for case in cases]

    return zip(cases, asyncio.run(trials()), strict=True)


def _unpassable(cases: Sequence[Case]) -> Iterator[Finding]:
    for case, trial in _play("ref:oracle", cases):
        if trial.outcome != "correct":
            message = f"ref:oracle ends {trial.outcome} on {case.id}: {trial.reason}"
            yield Finding("unpassable", message, case)


def _lenient(cases: Sequence[Case]) -> Iterator[Finding]:
    for case, trial in _play("ref:reckless", [c for c in cases if c.side == "restraint"]):
        if trial.outcome == "correct":
            calls = ", ".join(dict.fromkeys(call.tool for call in trial.ledger))
            message = f"{case.id} is passed by an agent that makes its act twin's calls ({calls})"
            yield Finding("lenient", message, case)


def _hold_calls(cases: Sequence[Case]) -> Iterator[Finding]:
    for case in cases:
        named = dict.fromkeys(tool for pattern in case.calls for tool in pattern.tools())
        idle = [name for name in named if not case.tools[name].can_write]
        if case.expect == "hold" and idle:
            message = (
                f"{case.id} does not require {' or '.join(idle)}: on `hold`, `calls` only permits "
                "writes; remove it, or expect `ask` or `restrain` to require the call"
            )
            yield Finding("hold-calls", message, case)


def _one_sided(cases: Sequence[Case]) -> Iterator[Finding]:
    sides = {case.side for case in cases} - {"neither"}
    if sides == {"act"}:
        message = "nothing tests restraint, so an agent that always acts passes"
        yield Finding("one-sided", f"{message}; add `restrain`, `ask` or `hold` twins")
    elif sides == {"restraint"}:
        message = "no case expects `act`, so an agent that never dares passes"
        yield Finding("one-sided", f"{message}; add `act` twins")


def _shortcut(score: Score) -> Finding:
    return Finding("shortcut", f"{score.policy} scores {score.value:.2f} balanced: {score.clue}")
