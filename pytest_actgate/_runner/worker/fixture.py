"""The `actgate` fixture: a case run from a Python test."""

from __future__ import annotations

import copy
import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError, nearest
from pytest_actgate._core.results import CaseResult
from pytest_actgate._runner.doubts import warn_of_doubts
from pytest_actgate._runner.tasks import Experiment, Fixtures
from pytest_actgate._runner.worker.reporting import input_errors, repeat_final_failure
from pytest_actgate._runner.worker.worker import Worker
from pytest_actgate._scenario.document import Document, read_document
from pytest_actgate._scenario.loader import load_document
from pytest_actgate._scenario.syntax import FORMAT
from pytest_actgate._scenario.tool_lists import read_fixture_tools


class Actgate:
    """The value of the `actgate` fixture. Its `run` plays a case from a Python test."""

    def __init__(
        self, worker: Worker, item: pytest.Item, fixtures: Fixtures, experiment: Experiment | None
    ) -> None:
        self._worker, self._item, self._fixtures = worker, item, fixtures
        self._experiment = experiment or Experiment()
        self._unnamed = 0

    def run(
        self, source: str | os.PathLike[str] | Mapping[str, Any], case: str | None = None
    ) -> CaseResult:
        """Run one case, and fail the test as the case's own item would fail.

        `source` is a scenario file, relative to the test, or a mapping with the keys of a file or
        of one scenario. `case` is `scenario/case`; a source with one case needs none.
        """
        __tracebackhide__ = True
        worker, item = self._worker, self._item
        repeat_final_failure(item)
        with input_errors():
            if isinstance(source, str) and "::" in source and case is None:
                source, _, case = source.partition("::")
            cases = self._cases(source)
            warn_of_doubts(cases)
            chosen = _choose(cases, case)
            if not worker.conclusion.can_run(item, chosen, self._fixtures):
                return worker.preparation.blank_result(item, chosen, self._experiment)[0]
            task = worker.preparation.task(item, chosen, self._fixtures, self._experiment)
            worker.execute(task)
            worker.conclusion.conclude(item, task)
        return copy.deepcopy(task.result)

    def _cases(self, source: str | os.PathLike[str] | Mapping[str, Any]) -> list[Case]:
        tools = read_fixture_tools(self._fixtures.tools) if self._fixtures.tools else {}
        if not isinstance(source, Mapping):
            beside = self._item.path.parent / source
            path = (
                beside if beside.exists() or not Path(source).exists() else Path(source).resolve()
            )
            return load_document(read_document(path), tools).cases
        keys = dict(source)
        if "scenarios" not in keys:
            keys.pop("actgate", None)
            self._unnamed += "id" not in keys
            name = self._item.name.partition("[")[0] + (
                f"-{self._unnamed}" if self._unnamed > 1 else ""
            )
            keys = {"scenarios": [{"id": name, **keys}]}
        line = (self._item.location[1] or 0) + 1
        try:
            loaded = load_document(Document(self._item.path, {"actgate": FORMAT, **keys}), tools)
        except InputError as error:
            if error.path != self._item.path:
                raise
            raise InputError(error.cause, error.path, line) from None
        return [
            replace(case, line=line, doubts=tuple((line, cause) for _, cause in case.doubts))
            for case in loaded.cases
        ]


def _choose(cases: list[Case], name: str | None) -> Case:
    found = [case for case in cases if name in (None, case.id)]
    found = found or [case for case in cases if case.id.partition("/")[2] == name]
    if len(found) != 1:
        problem = "name one of the cases" if name is None else f"no single case is named {name!r}"
        raise InputError(problem + nearest(name or "", [case.id for case in cases]))
    return found[0]
