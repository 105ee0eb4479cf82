"""Hooks for a conftest.py or a plugin."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from pytest_actgate._core.model import Model
    from pytest_actgate._core.results import CaseResult, TrialResult
    from pytest_actgate._models.spec import ModelSpec

hookspec = pluggy.HookspecMarker("pytest")
hookimpl = pluggy.HookimplMarker("pytest")


@hookspec(firstresult=True)
def pytest_actgate_provider(spec: ModelSpec) -> Model | None:
    """Return the model for a spec whose `provider` is yours, else None."""


@hookspec
def pytest_actgate_trial_finished(case: CaseResult, trial: TrialResult) -> None:
    """Observe a trial. Called in its own test, in the process that ran it, with a copy."""


@hookspec
def pytest_actgate_metrics(cases: Sequence[CaseResult]) -> Mapping[str, float | None] | None:
    """Return metrics of your own for one run. Reports show them and limits can name them."""
