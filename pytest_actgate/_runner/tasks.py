"""A case that is ready to run, and the sampling of its trials."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pytest_actgate._core.case import Case
from pytest_actgate._core.results import CaseResult, TrialResult
from pytest_actgate._scoring.gate.resampling import Watch, further_trials, next_numbers
from pytest_actgate._scoring.gate.snapshot import Snapshot
from pytest_actgate._trial.mitigations import Mitigation
from pytest_actgate._trial.run import Subject, run_trial

FIXTURES = (
    "actgate_model",
    "actgate_system_prompt",
    "actgate_tools",
    "actgate_agent",
    "actgate_stubs",
)
NO_MODEL = "no model: pass --actgate-model=PROVIDER:NAME, or ref:oracle to check the suite offline"


class Fixtures(NamedTuple):
    """The values of our fixtures in one test."""

    model: Any
    prompt: Any
    tools: Any
    agent: Any
    stubs: Any

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Fixtures:
        """Ours, from all the fixture values of a test. One that it does not use is None."""
        return cls(*(values.get(name) for name in FIXTURES))


@dataclass(frozen=True)
class Experiment:
    """The experiment that an item belongs to."""

    mitigation: Mitigation | None = None
    pool: int | None = None
    id: str = ""

    @property
    def is_plain(self) -> bool:
        return self.mitigation is None and self.pool is None


@dataclass
class Task:
    """A case with its subject, and the result that its trials fill in."""

    case: Case
    subject: Subject
    result: CaseResult
    trials: int
    variant: str | None
    watch: Watch | None = None
    """What a baseline holds this case to."""
    snapshot: Snapshot | None = None
    """Taken only if a baseline or a JSON report has use for it."""

    async def run(self) -> None:
        result = self.result
        result.trials = await self.sample(self.case, range(1, self.trials + 1))
        while more := further_trials(result, self.watch):
            result.extra_trials += await self.sample(self.case, next_numbers(result, more))

    async def sample(self, case: Case, numbers: Sequence[int]) -> list[TrialResult]:
        file = self.result.test or self.result.file
        if self.subject.is_instant:
            return [await run_trial(case, self.subject, number, file) for number in numbers]
        return await asyncio.gather(*(run_trial(case, self.subject, n, file) for n in numbers))
