"""What the loader found suspect, as pytest warnings."""

from __future__ import annotations

import warnings
from collections.abc import Iterable

import pytest

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.text import printable


class ScenarioWarning(pytest.PytestWarning):
    """A line of a scenario file that probably does not do what was meant."""


def warn_of_doubts(cases: Iterable[Case]) -> None:
    for case in cases:
        for line, cause in case.doubts:
            try:
                warnings.warn_explicit(printable(cause), ScenarioWarning, str(case.path), line)
            except ScenarioWarning:  # The user has made warnings errors.
                raise InputError(cause, case.path, line) from None
