"""Turning what happened in a test into its pytest report."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.text import encodable, printable, without_secrets
from pytest_actgate._runner import internals
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.records import ItemRecord, Selection, pack


class CaseFailure(pytest.fail.Exception):  # type: ignore[misc, name-defined]
    """Fails a test with our own text and no traceback."""

    def __init__(self, text: str, *, error: bool = False, final: bool = False) -> None:
        super().__init__(printable(text), pytrace=False)
        self.is_error = error
        self.is_final = final
        """No rerun may replace it with a pass."""


@dataclass
class State:
    """Of one test, until its report is made."""

    record: ItemRecord = field(default_factory=ItemRecord)
    softened: str | None = None
    checked_offline: set[str] = field(default_factory=set)
    unchecked: set[str] = field(default_factory=set)
    """What the baselines hold of this test, and the offline check has not yet reached."""
    failure: CaseFailure | None = None


_STATE = pytest.StashKey[State]()
_FINAL = pytest.StashKey[CaseFailure]()
_ATTEMPTS = pytest.StashKey[int]()


def state_of(item: pytest.Item) -> State:
    return item.stash.setdefault(_STATE, State())


def is_rerun(item: pytest.Item) -> bool:
    return item.stash.get(_ATTEMPTS, 0) > 1


def repeat_final_failure(item: pytest.Item) -> None:
    __tracebackhide__ = True
    if _FINAL in item.stash:
        raise item.stash[_FINAL]


@contextmanager
def input_errors() -> Iterator[None]:
    """Bad input is the test's error, in one message."""
    try:
        yield
    except InputError as error:
        text = str(error)
    else:
        return
    raise CaseFailure(text, error=True)


class Reporting:
    """The plugin that puts our status and our record on the report of a test."""

    def __init__(self) -> None:
        self.selection: Selection | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        __tracebackhide__ = True
        try:
            yield
        except (Exception, pytest.fail.Exception, pytest.skip.Exception) as error:
            state = item.stash.get(_STATE, None)
            if state is None or isinstance(error, CaseFailure):
                raise
            if state.failure and isinstance(error, pytest.skip.Exception | pytest.xfail.Exception):
                raise state.failure from None
            # With no model there were no trials, so the test's own checks of them cannot hold.
            if not state.checked_offline or isinstance(error, pytest.skip.Exception):
                raise
            if state.unchecked:
                raise CaseFailure(
                    f"with no model, the test stopped before it reached {min(state.unchecked)}: "
                    "call every actgate.run before asserting on a result"
                ) from None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "setup":
            item.stash[_ATTEMPTS] = item.stash.get(_ATTEMPTS, 0) + 1
        is_case = isinstance(item, CaseItem)
        is_due = call.when == "call" or (call.when == "setup" and not report.passed)
        if not is_case:
            # A case reports once. A Python test may run cases in fixtures and subtests too.
            is_due = _STATE in item.stash and (is_due or call.when == "teardown")
        if not is_due:
            return report
        state = state_of(item)
        del item.stash[_STATE]
        failure = call.excinfo.value if call.excinfo else None
        if isinstance(failure, CaseFailure):
            _mend_failure(item, report, failure)
        elif call.excinfo and report.failed:
            for each in state.record.cases:
                each.case.test_failure = encodable(without_secrets(call.excinfo.exconly()))[:2000]
        elif state.softened and report.passed:
            report.outcome, report.wasxfail = "skipped", state.softened
        # Only a node's first attempt counts, or reruns would inflate the metrics.
        if not is_rerun(item):
            record = state.record
            if is_case:
                record.ended = _ending(item, report, record)
            record.selection, self.selection = self.selection, None
            travels = hasattr(item.config, "workerinput") or item.config.getoption("forked", False)
            report.actgate = pack(record) if travels else record  # type: ignore[attr-defined]
        return report


def _ending(item: Any, report: pytest.TestReport, record: ItemRecord) -> str:
    if record.cases:
        return "ran"
    return "offline" if item.offline else "skipped" if report.skipped else "broken"


def _mend_failure(item: pytest.Item, report: pytest.TestReport, failure: CaseFailure) -> None:
    if failure.is_final:
        item.stash[_FINAL] = failure.with_traceback(None)
    if failure.is_error or failure.is_final or item.get_closest_marker("actgate_pin"):
        report.outcome = "failed"  # Not even an xfail mark softens these.
        vars(report).pop("wasxfail", None)
    if failure.is_error and report.when == "call" and type(report) is pytest.TestReport:
        report.when = "setup"  # The one way to be an error in both the last line and JUnit.
    # In CI and with -vv, pytest's short summary would print the whole text a second time.
    internals.set_crash(report, item, failure.msg.partition("\n")[0])
