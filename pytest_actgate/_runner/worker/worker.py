"""The side of a run that collects and executes cases. Under xdist, each worker has one."""

from __future__ import annotations

import functools
import sys
import traceback
from collections.abc import Coroutine, Sequence
from pathlib import Path
from typing import Any, TypeVar

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.results import TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import Broker
from pytest_actgate._runner import internals
from pytest_actgate._runner.concurrency.engine import Engine
from pytest_actgate._runner.concurrency.groups import Groups
from pytest_actgate._runner.concurrency.lookahead import LookAhead
from pytest_actgate._runner.concurrency.model_fixture import ModelFixture
from pytest_actgate._runner.configuration import (
    read_mitigations,
    read_prompt,
    read_settings,
    usage_errors,
)
from pytest_actgate._runner.controller.controller import controller_of
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.records import Selection, TrialRequest
from pytest_actgate._runner.tasks import Experiment, Fixtures, Task
from pytest_actgate._runner.worker.conclusion import Conclusion
from pytest_actgate._runner.worker.late_trials import LateTrials
from pytest_actgate._runner.worker.models import Models
from pytest_actgate._runner.worker.preparation import Preparation
from pytest_actgate._runner.worker.reporting import (
    Reporting,
    input_errors,
    repeat_final_failure,
    state_of,
)
from pytest_actgate._runner.worker.selection import has_other_files
from pytest_actgate._scoring.gate.folder import Baselines

T = TypeVar("T")


def worker_of(config: pytest.Config) -> Worker:
    worker = config.pluginmanager.get_plugin("actgate-worker")
    if worker is None:
        with usage_errors():
            worker = Worker(config)
        config.pluginmanager.register(worker, "actgate-worker")
    assert isinstance(worker, Worker)
    return worker


class Worker:
    """The plugin that parametrises cases and runs their trials. Each process with tests has one."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._is_worker = hasattr(config, "workerinput")
        self.settings = settings = (
            read_settings(config) if self._is_worker else controller_of(config).settings
        )
        self.prompt = read_prompt(settings)
        self.experiments = _experiments(config, settings)
        self._broker = functools.cache(self._make_broker)
        self.models = Models(config, settings, self._broker)
        baselines = Baselines(settings)
        self.preparation = Preparation(config, settings, self.models, baselines)
        self.conclusion = Conclusion(config, settings, baselines, self.preparation, self.wait)
        self._reporting = Reporting()
        config.pluginmanager.register(self._reporting, "actgate-reporting")
        self._groups = Groups(side_by_side=settings.concurrency > 1)
        self._model_fixture = ModelFixture(self._groups.of_several_models)
        config.pluginmanager.register(self._model_fixture, "actgate-model-fixture")
        self._collected: dict[Path, int] = {}
        self._engine: Engine | None = None
        self._lookahead: LookAhead | None = None
        self._late_trials: LateTrials | None = None

    def _make_broker(self) -> Broker:
        if not self._is_worker:
            return controller_of(self._config).broker()
        from pytest_actgate._runner.concurrency.remote import RemoteBroker

        return RemoteBroker(self._config.workerinput["actgate_channel"])  # type: ignore[attr-defined]

    def _takes_flags(self, function: pytest.Function | pytest.Metafunc) -> bool:
        """Whether `actgate_model` is our fixture, or an override that builds on it."""
        used = internals.definitions(function, "actgate_model")
        if any(definition.params is not None for definition in used):
            return False
        return bool(used) and used[-1].func.__module__ == "pytest_actgate.plugin"

    def has_model(self, function: pytest.Function) -> bool:
        if self.models.specs or not self._takes_flags(function):
            return True
        return len(internals.definitions(function, "actgate_model")) > 1

    def parametrize(self, metafunc: pytest.Metafunc) -> None:
        marks = metafunc.definition.iter_markers("parametrize")
        own = any("actgate_model" in str(mark.args[:1]) for mark in marks)
        if self.models.specs and self._takes_flags(metafunc) and not own:
            metafunc.parametrize("actgate_model", list(self.models.specs), indirect=True)
        if "_actgate_experiment" in metafunc.fixturenames and self.experiments != [Experiment()]:
            ids = [experiment.id.lstrip("-+") for experiment in self.experiments]
            metafunc.parametrize("_actgate_experiment", self.experiments, indirect=True, ids=ids)

    def collected(self, items: Sequence[CaseItem]) -> None:
        if items:
            self._collected[items[0].path] = len(items)
        self.preparation.learn_tools(item.case for item in items)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        cases = [item for item in items if isinstance(item, CaseItem)]
        with usage_errors():
            if self.settings.require_model and any(item.offline for item in cases):
                raise InputError("--actgate-require-model is set, but no model is named")
            for label in self.models.specs:
                self.models.caller(self.models.named(label))
            self.preparation.check(cases)
        self._groups.regroup(items)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        is_live = any(isinstance(item, CaseItem) and not item.offline for item in session.items)
        if self.settings.wants_late_trials and is_live:
            internals.keep_session_fixtures(session)
            self._late_trials = LateTrials(session, self._groups, self._prepare, self.wait)
        selected = sum(isinstance(item, CaseItem) for item in session.items)
        others = bool(selected) and has_other_files(self._config, self._collected)
        self._reporting.selection = Selection(sum(self._collected.values()), selected, others)

    def run_item(self, item: CaseItem, fixtures: Fixtures) -> None:
        __tracebackhide__ = True
        repeat_final_failure(item)
        with input_errors():
            if not self.conclusion.can_run(item, item.case, fixtures):
                return
            if self.preparation.subject(fixtures, item.experiment).is_instant:
                task = self._prepare(item, fixtures)
                self.execute(task)
            else:
                task = self._ahead(item.session).run(item, fixtures)
                if self.settings.concurrency > 1:
                    state_of(item).record.notes += self._groups.hints
            self.conclusion.conclude(item, task)

    def _prepare(self, item: CaseItem, fixtures: Fixtures) -> Task:
        return self.preparation.task(item, item.case, fixtures, item.experiment, item.suite)

    def execute(self, task: Task) -> None:
        if not task.subject.is_instant:
            self.wait(task.run())
            return
        try:
            task.run().send(None)
        except StopIteration:
            return
        raise AssertionError("a reference agent waited")

    def wait(self, coroutine: Coroutine[Any, Any, T]) -> T:
        return self._started_engine().run(coroutine)

    def _started_engine(self) -> Engine:
        if self._engine is None:
            self._engine = Engine()
        return self._engine

    def _ahead(self, session: pytest.Session) -> LookAhead:
        if self._lookahead is None:
            self._lookahead = LookAhead(
                session,
                self._started_engine(),
                self._groups,
                self._model_fixture,
                self.settings.concurrency,
                self._prepare,
            )
        return self._lookahead

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_teardown(self, item: pytest.Item) -> None:
        if self._lookahead:
            self._lookahead.drop(item)

    def report_late_calls(self) -> None:
        for problem in self.preparation.late_calls.problems():
            self._broker().report_late_call(problem)

    def run(self, requests: Sequence[TrialRequest]) -> list[list[TrialResult]]:
        """The trials that the controller asks for after the last test."""
        assert self._late_trials is not None
        results = self._late_trials.run(requests)
        self.report_late_calls()
        return results

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._lookahead:
            self._lookahead.drop_all()
        if self._is_worker and self._late_trials:
            self._config.workeroutput["actgate_waits"] = True  # type: ignore[attr-defined]
        elif not self._close():
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(tryfirst=True)
    def pytest_unconfigure(self) -> None:
        """xdist counts this worker as finished by now, so the controller has all its results."""
        if self._is_worker and self._late_trials:
            from pytest_actgate._runner.controller.sampler import serve

            try:
                serve(self._config.workerinput["actgate_late_channel"], self)  # type: ignore[attr-defined]
            finally:
                self._close()

    def _close(self) -> bool:
        """False if a fixture that was kept for late trials failed in its teardown."""
        is_clean = True
        try:
            if self._late_trials:
                self._late_trials.close()
        except (Exception, pytest.fail.Exception):
            is_clean = False
            print("\nERROR at teardown of the session's fixtures:", file=sys.stderr)
            traceback.print_exc()
        if self._engine:
            self._engine.run(self.models.close())
            self._engine.close()
        self.preparation.agent_loop.clean_up(self.models.close)
        self.preparation.agent_loop.close()
        return is_clean


def _experiments(config: pytest.Config, settings: Settings) -> list[Experiment]:
    pools: Sequence[int | None] = settings.pool or (None,)
    return [
        Experiment(
            mitigation,
            pool,
            (f"+{name}" if settings.mitigation else "") + (f"-pool{pool}" if pool else ""),
        )
        for name, mitigation in read_mitigations(config, settings).items()
        for pool in pools
    ]
