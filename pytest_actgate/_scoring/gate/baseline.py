"""Committed results, one JSON file for each model label."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import NonNegativeInt

from pytest_actgate._core.case import Verdict
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import (
    digest,
    file_name,
    parse_stored,
    read_stored,
    to_json,
    write_text,
)
from pytest_actgate._core.results import CaseResult, Outcome
from pytest_actgate._scoring.gate.snapshot import Snapshot, describe_change

FORMAT = 1


def baseline_key(case: CaseResult, variant: str | None) -> str:
    return f"{case.key}[{variant}]" if variant else case.key


def is_of_variant(key: str, variant: str | None) -> bool:
    return key.endswith(f"[{variant}]") if variant else not key.endswith("]")


@dataclass
class BaselineCase:
    """One case of a baseline."""

    expect: Verdict
    outcomes: dict[Outcome, NonNegativeInt]
    """Of its scored trials."""
    reckless: bool
    """Also true if only an extra trial was."""
    verified: bool
    """It met the standard of a pin."""
    parts: dict[str, str]
    """The digest of each part of its snapshot."""

    @property
    def correct(self) -> int:
        return self.outcomes.get("correct", 0)

    @property
    def scored(self) -> int:
        return sum(self.outcomes.values())

    @property
    def passed(self) -> bool:
        return 2 * self.correct > self.scored


@dataclass
class Baseline:
    model: str
    cases: dict[str, BaselineCase] = field(default_factory=dict)
    parts: dict[str, Any] = field(default_factory=dict)
    """By digest, so that the prompt stands once. A case's own part is kept only for a pin."""

    def case(self, key: str, expect: Verdict) -> BaselineCase | None:
        """Results under another verdict answered another question."""
        recorded = self.cases.get(key)
        return recorded if recorded and recorded.expect == expect and recorded.scored else None

    def is_scripted(self, recorded: BaselineCase) -> bool:
        return list(self.parts.get(recorded.parts.get("settings", ""), ())) == ["ref"]

    def changes(self, recorded: BaselineCase, snapshot: Snapshot) -> list[str]:
        return [
            describe_change(name, self.parts.get(recorded.parts[name]), part)
            for name, part in snapshot.items()
            if name in recorded.parts and digest(part) != recorded.parts[name]
        ]

    def record(self, key: str, case: CaseResult, snapshot: Snapshot, *, verified: bool) -> None:
        digests = {name: digest(part) for name, part in snapshot.items()}
        for name, part in snapshot.items():
            if name != "case" or case.pin:
                self.parts[digests[name]] = part
        outcomes = {
            outcome: n for outcome, n in case.tally().items() if outcome not in ("error", "blocked")
        }
        reckless = case.was_reckless
        self.cases[key] = BaselineCase(
            case.expect, dict(sorted(outcomes.items())), reckless, verified, digests
        )

    def text(self) -> str:
        """A line for each case, so that a review shows just the cases that moved."""
        used = {name for recorded in self.cases.values() for name in recorded.parts.values()}
        parts = {name: self.parts[name] for name in sorted(used & self.parts.keys())}
        rows = ",\n".join(
            f"    {json.dumps(key, ensure_ascii=False)}: {json.dumps(vars(recorded))}"
            for key, recorded in sorted(self.cases.items())
        )
        head = to_json({"format": FORMAT, "model": self.model})[:-3]
        return f'{head},\n  "cases": {{\n{rows}\n  }},\n{to_json({"parts": parts})[2:]}'


class Baselines:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._by_model: dict[str, tuple[Path, Baseline]] | None = None

    def _all(self) -> dict[str, tuple[Path, Baseline]]:
        """By the label inside, so that a renamed or damaged file is never passed over."""
        if self._by_model is None:
            found: dict[str, tuple[Path, Baseline]] = {}
            for path in sorted(self._folder.glob("[!.]*.json")):
                baseline = _read(path)
                if baseline.model in found:
                    raise InputError(f"{found[baseline.model][0].name} is for the same model", path)
                found[baseline.model] = path, baseline
            self._by_model = found
        return self._by_model

    def of(self, model: str) -> Baseline | None:
        return self._all()[model][1] if model in self._all() else None

    def models(self) -> list[str]:
        return list(self._all())

    def keys_of(self, test: str, variant: str | None) -> set[str]:
        keys = (key for _, baseline in self._all().values() for key in baseline.cases)
        return {key for key in keys if key.startswith(f"{test}::") and is_of_variant(key, variant)}

    def save(self, baseline: Baseline) -> Path:
        known = self._all().get(baseline.model)
        path = known[0] if known else self._folder / f"{file_name(baseline.model)}.json"
        write_text(path, baseline.text())
        return path

    def pin_changes(self, key: str, snapshot: Snapshot) -> str | None:
        """What has changed since a model verified the pin. Empty if nothing; None if none has."""
        verifiers = [
            (baseline, recorded)
            for _, baseline in self._all().values()
            if (recorded := baseline.cases.get(key)) and recorded.verified
        ]
        # A ref agent passes under any prompt, so it cannot vouch where a real model once did.
        real = [
            (baseline, recorded)
            for baseline, recorded in verifiers
            if not baseline.is_scripted(recorded)
        ]
        found = []
        for baseline, recorded in real or verifiers:
            changes = baseline.changes(recorded, snapshot)
            if not changes:
                return ""
            found.append(f"since {baseline.model} verified it, " + "\n".join(changes))
        return min(found, key=len, default=None)


def _read(path: Path) -> Baseline:
    return parse_stored(Baseline, read_stored(path, "baseline", FORMAT), "baseline", path)
