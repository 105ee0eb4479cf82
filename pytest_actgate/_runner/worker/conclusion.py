"""How a test ends: skipped, checked offline, passed, softened, failed or in error."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Callable
from typing import Any

import pytest

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.results import CaseResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import printable
from pytest_actgate._core.volatile import volatile_advice
from pytest_actgate._report.failure import describe
from pytest_actgate._runner import internals
from pytest_actgate._runner.hooks import call_hook
from pytest_actgate._runner.records import CaseRecord
from pytest_actgate._runner.tasks import NO_MODEL, Experiment, Fixtures, Task
from pytest_actgate._runner.worker.preparation import Preparation, prompt_text
from pytest_actgate._runner.worker.reporting import CaseFailure, is_rerun, state_of
from pytest_actgate._runner.worker.wire_pins import UNSEEN, Rerun, wire_parts
from pytest_actgate._scenario.writing import shown_to_model
from pytest_actgate._scoring.gate.baseline import baseline_key, file_of, identity
from pytest_actgate._scoring.gate.folder import Baselines
from pytest_actgate._scoring.gate.inventory import Inventory, Listing
from pytest_actgate._scoring.gate.pins import check_pin
from pytest_actgate._scoring.gate.snapshot import take_snapshot
from pytest_actgate._scoring.gate.status import CaseStatus, case_status


class Conclusion:
    """Decides how a test ends, and leaves its record for the controller."""

    def __init__(
        self,
        config: pytest.Config,
        settings: Settings,
        baselines: Baselines,
        preparation: Preparation,
        wait: Callable[[Any], Any],
    ) -> None:
        self._config, self._settings, self._baselines = config, settings, baselines
        self._preparation, self._wait = preparation, wait

    def can_run(self, item: pytest.Item, case: Case, fixtures: Fixtures) -> bool:
        """False for a pin that passed offline. Skips or fails a test that can do neither."""
        __tracebackhide__ = True
        settings = self._settings
        if fixtures.model is None:
            if settings.require_model:
                raise CaseFailure(
                    "--actgate-require-model is set, but no model is named", error=True
                )
            self._check_offline(item, self._preparation.with_tools(case, fixtures.tools), fixtures)
            return False
        if (
            settings.missing_key == "skip"
            and not settings.require_model
            and settings.replay != "only"
        ):
            caller = self._preparation.subject(fixtures, Experiment()).caller
            if missing := getattr(caller.model, "missing_key", None):
                state_of(item).record.notes.append(f"{caller.label} was skipped: {missing}.")
                _skip(f"{caller.label} was not tested: {missing}")
        return True

    def reruns_agent(self, file: str) -> bool:
        """Whether the offline pins of this file, or of one that it may have been, run the agent."""
        try:
            baselines = self._baselines.all().values()
        except InputError:  # Each pin will report it.
            return False
        files = {
            file_of(key)
            for baseline in baselines
            for key, recorded in baseline.cases.items()
            if "replies" in recorded.parts
        }
        return file in files or not all((self._settings.root / old).exists() for old in files)

    def _check_offline(self, item: pytest.Item, case: Case, fixtures: Fixtures) -> None:
        __tracebackhide__ = True
        suite = getattr(item, "suite", None)
        result, variant = self._preparation.blank_result(item, case, Experiment(), suite)
        if not result.pin and not result.test:
            _skip(NO_MODEL)
        settings, state = self._settings, state_of(item)
        snapshot = take_snapshot(case, prompt_text(fixtures.prompt))
        result.parts = identity(snapshot)
        state.record.inventory = state.record.inventory or Inventory()
        state.record.inventory.cases[result.key] = Listing(result.pin, result.parts)
        if not result.pin:
            _skip(NO_MODEL)
        rerun = Rerun(case, result.file, fixtures, self._preparation, settings, self._wait)
        if fixtures.agent is not None or getattr(item, "has_agent", False):
            rerun.note = UNSEEN
        check = check_pin(
            self._baselines.all().values(), result, variant, snapshot, settings, rerun
        )
        the_pin = f"{result.file}:{case.line}: the pin {case.id}"
        advice = "run a model with --actgate-update-baseline"
        if check.name == "fails":
            raise CaseFailure(f"{the_pin} fails: {check.why}\n\nOnce that is mended, {advice}.")
        if check.name == "unverified":
            if settings.strict:
                raise CaseFailure(f"{the_pin} is not verified by any baseline: {advice}")
            _skip(f"no baseline has verified this pin: {advice}")
        if check.name == "stale":
            text = f"{the_pin} is stale: {check.why}\n\nTo verify it again, {advice}."
            text = f"{text}\n{volatile_advice(check.why)}".rstrip()
            if settings.stale_pins == "fail":
                raise CaseFailure(text)
            warnings.warn_explicit(printable(text), pytest.PytestWarning, str(case.path), case.line)
            _skip("the pin is stale, and --actgate-stale-pins=warn")
        if rerun.note:
            state.record.notes.append(rerun.note)
        state.checked_offline.add(baseline_key(result, variant))
        if result.test:
            state.unchecked = self._baselines.keys_of(result.test, variant) - state.checked_offline

    def conclude(self, item: pytest.Item, task: Task) -> None:
        __tracebackhide__ = True
        result, state = task.result, state_of(item)
        state.record.cases.append(self._case_record(task))
        state.record.notes += sorted(task.subject.notes)
        plain = task.subject.mitigation is None and result.pool is None
        has_both_sides = {"act", "restraint"} <= task.case.scenario_sides
        status = case_status(
            result, task.watch, self._settings, plain=plain, twinned=has_both_sides
        )
        if status.name == "xfailed" and is_rerun(item):
            status = CaseStatus(
                "failed", "the gate does not count a rerun, so it cannot excuse its miss"
            )
        if status.name in ("failed", "error"):
            text = describe(task.case, result, status.why, self._config.get_verbosity() > 1)
            stopped = {t.reason for t in result.trials if t.stopped}
            if status.name == "error" and stopped:
                text, state.record.stopped = min(stopped), True
            final = result.pin or result.was_reckless or task.watch is not None
            error = status.name == "error"
            final = result.reckless_attempt is not None if error else final
            state.failure = CaseFailure(text, error=error, final=final)
        elif status.name == "xfailed":
            state.softened = printable(status.why)
        elif self._settings.explore:
            from pytest_actgate._runner.worker.exploration import explore_task

            distractors, root = self._preparation.distractors(task.case), self._config.rootpath
            state.failure, tried = explore_task(task, distractors, root, self._wait)
            state.record.variations_tried += tried
        if self._settings.explore and status.name != "passed":
            state.record.not_explored += 1
        self._tell_observers(item, result)
        if state.failure:
            raise state.failure

    def _case_record(self, task: Task) -> CaseRecord:
        settings, subject, result = self._settings, task.subject, task.result
        label, mitigation = subject.caller.label, subject.mitigation
        record = CaseRecord(label, mitigation.name if mitigation else None, task.variant, result)
        if task.snapshot and (
            settings.update_baseline or settings.ablate or task.watch is not None
        ):
            record.snapshot = task.snapshot | wire_parts(task, settings)
        if settings.json or settings.html:
            result.shown = shown_to_model(task.case)
        elif not self._config.hook.pytest_actgate_metrics.get_hookimpls():
            record.case = result.without_transcripts()
        return record

    def _tell_observers(self, item: pytest.Item, result: CaseResult) -> None:
        """Whatever an observer raises, even a skip, it cannot replace a failure."""
        if not self._config.hook.pytest_actgate_trial_finished.get_hookimpls():
            return
        result, state = copy.deepcopy(result), state_of(item)
        try:
            for trial in (*result.trials, *result.extra_trials):
                call_hook(item.ihook.pytest_actgate_trial_finished, case=result, trial=trial)
        except InputError as error:
            ruled = state.failure or CaseFailure("", error=True)
            text = f"{ruled.msg}\n\n{error}".strip()
            state.failure = CaseFailure(text, error=ruled.is_error, final=ruled.is_final)


def _skip(reason: str) -> None:
    __tracebackhide__ = True
    internals.skip_at_item(printable(reason))
