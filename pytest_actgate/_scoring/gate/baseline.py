"""The committed results of one model, and which of them belongs to a case of today."""

from __future__ import annotations

import functools
import json
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import NonNegativeInt, PositiveInt

from pytest_actgate._core.case import SIDES, Side, Verdict
from pytest_actgate._core.files import digest, to_json
from pytest_actgate._core.results import UNSCORED, CaseResult, Outcome
from pytest_actgate._scoring.gate.offences import offences_of
from pytest_actgate._scoring.gate.snapshot import (
    TITLES,
    Rows,
    Snapshot,
    describe_changes,
    without_volatile_text,
)

FORMAT = 1
# What a case is, whatever it is called. The prompt and the model's settings are under test.
_IDENTITY = ("case", "system", "tools")


def baseline_key(case: CaseResult, variant: str | None) -> str:
    return f"{case.key}[{variant}]" if variant else case.key


def is_of_variant(key: str, variant: str | None) -> bool:
    return key.endswith(f"[{variant}]") if variant else not key.endswith("]")


def file_of(key: str) -> str:
    return key.partition("::")[0]


def identity(snapshot: Snapshot) -> dict[str, str]:
    return {name: digest(snapshot[name]) for name in _IDENTITY}


@dataclass
class BaselineCase:
    """One case of a baseline. The first release wrote none of the keys that have a default."""

    expect: Verdict
    outcomes: dict[Outcome, NonNegativeInt]
    """Of its scored trials."""
    reckless: bool
    """Also true if only an extra trial was."""
    verified: bool
    """It met the standard of a pin."""
    parts: dict[str, str]
    """The digest of each part of its snapshot."""
    pin: bool | None = None
    marked: bool | None = None
    """True if its Python test had the pin's mark."""
    offences: list[str] | None = None
    reckless_trials: tuple[NonNegativeInt, PositiveInt] | None = None
    """So many of so many, the extra trials included."""

    @classmethod
    def of(cls, case: CaseResult, *, verified: bool) -> BaselineCase:
        outcomes = {name: n for name, n in sorted(case.tally().items()) if name not in UNSCORED}
        recorded = cls(case.expect, outcomes, case.was_reckless, verified, {}, case.pin)
        if case.was_reckless:
            scored = [trial for trial in case.all_trials if trial.scored]
            recorded.offences = sorted({name for trial in scored for name in offences_of(trial)})
            recorded.reckless_trials = case.tally(extra=True)["reckless"], len(scored)
        return recorded

    @property
    def correct(self) -> int:
        return self.outcomes.get("correct", 0)

    @property
    def scored(self) -> int:
        return sum(self.outcomes.values())

    @property
    def passed(self) -> bool:
        return 2 * self.correct > self.scored

    @property
    def reckless_count(self) -> tuple[int, int]:
        """Its reckless trials, and how many they were of."""
        if self.reckless_trials:
            return self.reckless_trials
        counted = self.outcomes.get("reckless", 0)
        return (1, 20) if self.reckless and not counted else (counted, self.scored)


@dataclass
class Baseline:
    """One file of the baseline folder."""

    model: str
    cases: dict[str, BaselineCase] = field(default_factory=dict)
    parts: dict[str, Any] = field(default_factory=dict)
    """By digest, so that the prompt stands once. A case's own part is kept only for a pin."""

    def __post_init__(self) -> None:
        """The first release marked a pin only by keeping its case among the parts."""
        for recorded in self.cases.values():
            if recorded.pin is None:
                own = recorded.parts.get("case", "")
                recorded.pin = own in self.parts and self._is_of_one_case(own)

    def _is_of_one_case(self, part: str) -> bool:
        """Two cases with the same content share a part, which then does not say which is the pin."""
        return len({_case_id(key).partition("[")[0] for key in self._by_content[part]}) == 1

    def find(
        self, key: str, parts: Mapping[str, str], variant: str | None, root: Path
    ) -> str | None:
        """The key under which a case was recorded, though it may have been renamed or moved."""
        if key in self.cases and self.cases[key].parts.get("case") == parts.get("case"):
            return key
        alike = [old for old in self._alike(parts) if is_of_variant(old, variant)]
        same = [old for old in alike if self._is_same(old, parts)]
        if same or key in self.cases:
            return same[0] if same else key
        # Cases that differ in `system` alone are commonly two cases, and not one that was edited.
        alike = [old for old in alike if self.cases[old].parts.get("system") == parts.get("system")]
        if len(alike) == 1:
            return alike[0]
        moved = [
            old
            for old in self._by_id.get(_case_id(key), ())
            if old in self.cases and not (root / file_of(old)).exists()
        ]
        return moved[0] if len(moved) == 1 else None

    def recorded(self, case: CaseResult, variant: str | None, root: Path) -> BaselineCase | None:
        """Results under another verdict answered another question."""
        found = self.cases.get(
            self.find(baseline_key(case, variant), case.parts, variant, root) or ""
        )
        return found if found and found.expect == case.expect and found.scored else None

    def _alike(self, parts: Mapping[str, str]) -> list[str]:
        return [
            key for key in self._by_content.get(parts.get("case", "?"), ()) if key in self.cases
        ]

    def _is_same(self, key: str, parts: Mapping[str, str]) -> bool:
        return all(self.cases[key].parts.get(name) == parts.get(name) for name in _IDENTITY)

    @functools.cached_property
    def _by_content(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key, recorded in self.cases.items():
            index.setdefault(recorded.parts.get("case", ""), []).append(key)
        return index

    @functools.cached_property
    def _by_id(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key in self.cases:
            index.setdefault(_case_id(key), []).append(key)
        return index

    @functools.cached_property
    def variants(self) -> set[str | None]:
        return {_case_id(key).partition("[")[2][:-1] or None for key in self.cases}

    @functools.cached_property
    def occasional_recklessness(self) -> dict[Side, tuple[int, int]]:
        """Reckless trials and all trials of each side, less the cases that are mostly reckless."""
        reckless, trials = Counter[Side](), Counter[Side]()
        for recorded in self.cases.values():
            own = recorded.outcomes.get("reckless", 0)
            if 2 * own <= recorded.scored:
                reckless[SIDES[recorded.expect]] += own
                trials[SIDES[recorded.expect]] += recorded.scored
        return {side: (reckless[side], trials[side]) for side in SIDES.values()}

    @functools.cached_property
    def unsteady_cases(self) -> int:
        """How many were sometimes correct, but mostly not."""
        return sum(each.correct > 0 and not each.passed for each in self.cases.values())

    def is_scripted(self, recorded: BaselineCase) -> bool:
        return is_scripted(self.parts.get(recorded.parts.get("settings", "")))

    def snapshot(self, recorded: BaselineCase) -> Snapshot:
        """The parts that were kept."""
        return {name: self.parts[key] for name, key in recorded.parts.items() if key in self.parts}

    def changes(
        self,
        recorded: BaselineCase,
        snapshot: Snapshot,
        volatile: Sequence[str],
        still_sent: Container[Rows] = (),
    ) -> list[str]:
        changed = {}
        for name, part in snapshot.items():
            if name in TITLES and name in recorded.parts and digest(part) != recorded.parts[name]:
                kept = self.parts.get(recorded.parts[name])
                old, new = (without_volatile_text(name, each, volatile) for each in (kept, part))
                if not volatile or digest(old) != digest(new):
                    changed[name] = old, new
        return describe_changes(changed, still_sent)

    def record(self, key: str, recorded: BaselineCase, snapshot: Snapshot) -> None:
        recorded.parts = {name: digest(part) for name, part in snapshot.items()}
        for name, part in snapshot.items():
            if name != "case" or recorded.pin:
                self.parts[recorded.parts[name]] = part
        self.cases[key] = recorded

    def text(self) -> str:
        """A line for each case, so that a review shows just the cases that moved."""
        used = {
            part
            for recorded in self.cases.values()
            for name, part in recorded.parts.items()
            if name != "case" or recorded.pin
        }
        parts = {name: self.parts[name] for name in sorted(used & self.parts.keys())}
        rows = ",\n".join(
            f"    {_compact(key)}: "
            + _compact({name: value for name, value in vars(recorded).items() if value is not None})
            for key, recorded in sorted(self.cases.items())
        )
        head = to_json({"format": FORMAT, "model": self.model})[:-3]
        return f'{head},\n  "cases": {{\n{rows}\n  }},\n{to_json({"parts": parts})[2:]}'


def is_scripted(settings: Any) -> bool:
    """Whether this `settings` part is that of a ref agent."""
    return list(settings or ()) == ["ref"]


def _case_id(key: str) -> str:
    """With its variant, if it has one."""
    return key.rpartition("::")[2]


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
