"""A case as a pytest item."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import pytest

from pytest_actgate._core.case import Case
from pytest_actgate._runner.tasks import Experiment, Fixtures


class CaseItem(pytest.Function):
    """One case of a scenario file, for one model and one experiment."""

    case: Case
    suite: str | None
    experiment: Experiment
    offline: bool
    has_agent: bool
    """The user has defined `actgate_agent`, though an offline item may not set it up."""
    template: pytest.Function
    run_case: Callable[[CaseItem, Fixtures], None]

    def runtest(self) -> None:
        __tracebackhide__ = True
        self.run_case(self, Fixtures.among(self.funcargs))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0 if self.suite else self.case.line - 1, self.name
