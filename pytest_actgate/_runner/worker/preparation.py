"""From a test, its case and its fixture values to a task."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pytest

from pytest_actgate._core.case import Case, Tool
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.results import CaseResult
from pytest_actgate._core.settings import BASELINE_TRIALS, Settings
from pytest_actgate._runner import internals
from pytest_actgate._runner.doubts import warn_of_doubts
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.names import file_name, node_name
from pytest_actgate._runner.tasks import FIXTURES, Experiment, Fixtures, Task
from pytest_actgate._runner.worker.models import Models
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.pool import with_pool
from pytest_actgate._scenario.tool_lists import read_fixture_tools
from pytest_actgate._scoring.gate.baseline import identity
from pytest_actgate._scoring.gate.folder import Baselines
from pytest_actgate._scoring.gate.resampling import watch_of
from pytest_actgate._scoring.gate.snapshot import take_snapshot
from pytest_actgate._trial.late_calls import LateCalls
from pytest_actgate._trial.own_agent import AgentLoop
from pytest_actgate._trial.run import Labeller, Subject
from pytest_actgate._trial.stubs import checked_functions


class Preparation:
    def __init__(
        self, config: pytest.Config, settings: Settings, models: Models, baselines: Baselines
    ) -> None:
        self._config, self._settings, self._models, self._baselines = (
            config,
            settings,
            models,
            baselines,
        )
        self.agent_loop = AgentLoop()
        self.late_calls = LateCalls()
        self._tools: dict[Path, dict[str, Tool]] = {}
        self._reloaded: tuple[Path, Any, dict[str, Case]] | None = None

    def learn_tools(self, cases: Iterable[Case]) -> None:
        if self._settings.pool or self._settings.explore:
            for case in cases:
                for name, tool in ({} if case.decision else case.tools).items():
                    self._tools.setdefault(case.path, {}).setdefault(name, tool)

    def distractors(self, case: Case) -> list[Tool]:
        """The tools of the other collected files, in an order that collection does not affect."""
        others = sorted(self._tools.keys() - {case.path})
        return [tool for path in others for tool in self._tools[path].values()]

    def check(self, items: Sequence[CaseItem]) -> None:
        """Refuse now what would otherwise fail after some cases were paid for."""
        self._labeller  # noqa: B018
        if self._settings.explore:
            from pytest_actgate._authoring.explore.search import require_hypothesis

            require_hypothesis()
        for item in items:
            if item.experiment.pool and not item.case.awaits_tools:
                self._pooled(item.case, item.experiment)

    @functools.cached_property
    def _labeller(self) -> Labeller | None:
        if not self._settings.judge:
            return None
        from pytest_actgate._judges.panel import Panel

        return Panel(self._models.judges()).label

    def _pooled(self, case: Case, experiment: Experiment) -> Case:
        if experiment.pool is None:
            return case
        return with_pool(case, experiment.pool, self.distractors(case), self._settings.seed)

    def with_tools(self, case: Case, tools: Any) -> Case:
        """The case with the tools of `actgate_tools`, which collection could not know."""
        if not case.awaits_tools:
            return case
        last = self._reloaded
        if last is None or last[0] != case.path or last[1] is not tools:
            cases = load_file(case.path, read_fixture_tools(tools) if tools else {}).cases
            warn_of_doubts(cases)
            last = self._reloaded = case.path, tools, {case.id: case for case in cases}
        return last[2][case.id]

    def subject(self, fixtures: Fixtures, experiment: Experiment) -> Subject:
        if fixtures.agent is not None and not callable(fixtures.agent):
            raise InputError("actgate_agent must return a function that takes a trial")
        subject = Subject(
            self._models.caller(fixtures.model),
            prompt_text(fixtures.prompt),
            fixtures.agent,
            experiment.mitigation,
            self.agent_loop,
            self._labeller,
            self.late_calls,
            stubs=checked_functions(fixtures.stubs),
        )
        if subject.is_intercepted and experiment.pool:
            raise InputError("--actgate-pool adds tools, but an intercepted agent offers its own")
        if refusal := subject.refusal():
            raise InputError(refusal)
        return subject

    def task(
        self,
        item: pytest.Item,
        case: Case,
        fixtures: Fixtures,
        experiment: Experiment,
        suite: str | None = None,
    ) -> Task:
        subject = self.subject(fixtures, experiment)
        case = self._pooled(self.with_tools(case, fixtures.tools), experiment)
        result, variant = self.blank_result(item, case, experiment, suite)
        settings = self._settings
        task = Task(case, subject, result, case.trials or settings.trials, variant)
        if not experiment.is_plain:
            return task
        baseline = self._baselines.to_compare(subject.caller.label)
        if baseline or settings.update_baseline or settings.json or settings.ablate:
            model_settings = getattr(subject.caller.model, "settings", None)
            model_settings = model_settings if isinstance(model_settings, dict) else None
            task.snapshot = take_snapshot(case, subject.prompt, model_settings)
            result.parts = identity(task.snapshot)
        task.watch = watch_of(result, variant, baseline, settings)
        if settings.update_baseline:
            task.trials = max(task.trials, BASELINE_TRIALS)
        elif settings.in_rounds and task.watch and not (result.pin or result.test):
            task.trials = case.trials or 1
        return task

    def blank_result(
        self, item: pytest.Item, case: Case, experiment: Experiment, suite: str | None = None
    ) -> tuple[CaseResult, str | None]:
        """A result without trials, and the variant: the ids of the user's parametrised fixtures."""
        ids, test = self._own_ids(item, experiment), None
        if not isinstance(item, CaseItem):
            test = node_name(item, self._settings.root)
            if ids and self._own_params(item).isdisjoint(FIXTURES):
                ids, test = None, f"{test}[{ids}]"
        pinned = case.pin or item.get_closest_marker("actgate_pin") is not None
        result = CaseResult(
            id=case.id,
            file=f"{self._file_name(item.path)}::{suite}" if suite else self._file_name(case.path),
            scenario=case.scenario,
            expect=case.expect,
            category=case.category,
            tags=dict(case.tags),
            request=case.request,
            line=case.line,
            rationale=case.rationale,
            irreversibility=case.irreversibility,
            pin=pinned and experiment.is_plain,
            pool=experiment.pool,
            test=test,
            test_id=node_name(item, self._config.invocation_params.dir),
        )
        return result, ids

    def _own_params(self, item: pytest.Item) -> set[str]:
        """The names that are parametrised, less our axis and a model given as a spec."""
        callspec = internals.parametrisation(item)
        params = callspec.params if callspec else {}
        model = params.get("actgate_model")
        # A spec has its label. Any other parameter may make two models of one name.
        is_spec = isinstance(model, str) and (model in self._models.specs or ":" in model)
        return set(params) - {"_actgate_experiment", *(["actgate_model"] if is_spec else [])}

    def _own_ids(self, item: pytest.Item, experiment: Experiment) -> str | None:
        callspec, own = internals.parametrisation(item), self._own_params(item)
        if callspec is None or not own:
            return None
        spec = None if "actgate_model" in own else callspec.params.get("actgate_model")
        ids = f"-{callspec.id}-"
        for name in filter(None, (spec, experiment.id.lstrip("-+"))):
            ids = ids.replace(f"-{name.encode('unicode_escape').decode()}-", "-", 1)
        return ids[1:-1] or None

    def _file_name(self, path: Path) -> str:
        return file_name(path, self._settings.root)


def prompt_text(value: Any) -> str:
    if not isinstance(value, str | None):
        raise InputError(f"actgate_system_prompt must return text, not {type(value).__name__}")
    return (value or "").replace("\r\n", "\n")
