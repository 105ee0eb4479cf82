"""Running the trials of upcoming cases while the present one waits."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._runner import internals
from pytest_actgate._runner.concurrency import output
from pytest_actgate._runner.concurrency.engine import Engine
from pytest_actgate._runner.concurrency.groups import Groups
from pytest_actgate._runner.concurrency.model_fixture import ModelFixture
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.tasks import Fixtures, Task

# Trials started ahead for each model, as a multiple of the concurrency. Less leaves slots idle
# behind a slow case.
WINDOW = 4


@dataclass
class _Job:
    """A case whose trials have been started, with what they have printed."""

    task: Task
    fixtures: Fixtures
    future: asyncio.Task[None] = field(init=False)
    printed: output.Printed = field(default_factory=list)


class LookAhead:
    """Runs the present case, and starts those after it that its fixture values can serve."""

    def __init__(
        self,
        session: pytest.Session,
        engine: Engine,
        groups: Groups,
        models: ModelFixture,
        concurrency: int,
        prepare: Callable[[CaseItem, Fixtures], Task],
    ) -> None:
        self._session, self._engine, self._groups, self._prepare = session, engine, groups, prepare
        self._models = models
        self._window = WINDOW * concurrency if concurrency > 1 else 0
        self._jobs: dict[pytest.Item, _Job] = {}
        self._positions = {item: index for index, item in enumerate(session.items)}

    def run(self, item: CaseItem, fixtures: Fixtures) -> Task:
        job = self._jobs.get(item)
        if job and any(a is not b and a != b for a, b in zip(job.fixtures, fixtures, strict=True)):
            self.drop_all()
            job = None
        if job is None:
            job = self._jobs[item] = self._start(
                self._prepare(item, fixtures), fixtures, ahead=False
            )
        # The user's agent runs in threads, which cannot be paused between tests. So its trials go
        # in batches, each finished within the test that starts it.
        in_batches = job.task.subject.uses_own_agent
        if not (in_batches and job.future.done()):
            self._fill(item, fixtures)
        waited_for = self._jobs.values() if in_batches else [job]
        try:
            with output.routed():
                self._engine.wait([each.future for each in waited_for])
        except BaseException:
            self.drop_all()
            raise
        del self._jobs[item]
        output.release(job.printed)
        job.future.result()
        return job.task

    def _start(self, task: Task, fixtures: Fixtures, *, ahead: bool) -> _Job:
        job = _Job(task, fixtures)
        token = output.held_back.set(job.printed if ahead else None)
        job.future = self._engine.start(job.task.run())
        output.held_back.reset(token)
        return job

    def _fill(self, item: CaseItem, fixtures: Fixtures) -> None:
        group = self._groups.of(item)
        started = sum(job.task.trials for job in self._jobs.values())
        window = self._window * self._groups.model_count(item)
        if self._jobs[item].task.subject.uses_own_agent and _has_time_limit(item):
            window //= WINDOW  # One test waits for the whole batch, so keep that to one round.
        if group is None or started >= window:
            return
        if self._fixtures_for(item, item, fixtures) is None:
            # pytest set this model up itself, and will replace it when the next test begins.
            self._groups.hints.add(
                "actgate_model does more than pass its parameter on, so cases run one at a time; "
                "parametrise it with the specs themselves to run them concurrently."
            )
            return
        for upcoming in self._after(item, 2 * window):
            if upcoming in self._jobs:
                continue
            if started >= window or self._groups.of(upcoming) != group:
                return
            assert isinstance(upcoming, CaseItem)
            if job := self._start_ahead(upcoming, item, fixtures):
                self._jobs[upcoming] = job
                started += job.task.trials

    def _start_ahead(self, upcoming: CaseItem, present: CaseItem, values: Fixtures) -> _Job | None:
        fixtures = None if _may_not_run(upcoming) else self._fixtures_for(upcoming, present, values)
        if fixtures is None:
            return None
        try:
            task = self._prepare(upcoming, fixtures)
        except InputError:
            return None  # Its own test will report it.
        # Another model's test may skip for want of a key, and a reference agent waits for nothing.
        lacks_key = getattr(task.subject.caller.model, "missing_key", None)
        if task.subject.is_instant or (lacks_key and fixtures.model is not values.model):
            return None
        return self._start(task, fixtures, ahead=True)

    def _fixtures_for(self, item: CaseItem, present: CaseItem, values: Fixtures) -> Fixtures | None:
        """The present test's values, with the model of this item if that can be had."""
        if self._groups.model_count(item) == 1:
            return values
        model = self._models.value(item, present.funcargs.__getitem__)
        return None if model is None else values._replace(model=model)

    def _after(self, item: pytest.Item, most: int) -> Iterator[pytest.Item]:
        items, config = self._session.items, self._session.config
        if not hasattr(config, "workerinput"):
            indices = range(self._positions.get(item, len(items)) + 1, len(items))
            return (items[index] for index in indices)
        # A stolen test would be paid for on both workers.
        if config.workerinput.get("actgate_dist") == "worksteal":
            self._groups.hints.add("--dist worksteal turns look-ahead off; --dist load keeps it.")
            return iter(())
        queued = internals.queued_on_worker(config, most)
        return (items[index] for index in queued or ())

    def drop(self, item: pytest.Item) -> None:
        """For an item that ended without taking its result, such as one that a fixture skipped."""
        if job := self._jobs.pop(item, None):
            self._engine.cancel([job.future])

    def drop_all(self) -> None:
        jobs, self._jobs = self._jobs, {}
        self._engine.cancel([job.future for job in jobs.values()])


def _has_time_limit(item: pytest.Item) -> bool:
    config = item.config
    return config.pluginmanager.has_plugin("timeout") and bool(
        config.getoption("timeout")
        or config.getini("timeout")
        or os.environ.get("PYTEST_TIMEOUT")
        or item.get_closest_marker("timeout")
    )


def _may_not_run(item: pytest.Item) -> bool:
    return any(
        mark.name == "skip"
        or (mark.name == "skipif" and (any(mark.args) or not mark.args))
        or (mark.name == "xfail" and not mark.kwargs.get("run", True))
        for mark in item.iter_markers()
    )
