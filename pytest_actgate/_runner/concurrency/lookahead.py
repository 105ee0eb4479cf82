"""Running the trials of upcoming cases while the present one waits."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._runner import internals
from pytest_actgate._runner.concurrency import output
from pytest_actgate._runner.concurrency.engine import Engine
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.tasks import FIXTURES, Fixtures, Task

# Trials started ahead, as a multiple of the concurrency. Less leaves slots idle behind a slow case.
WINDOW = 4


class Groups:
    """Items of one group get the same fixture values, so one's values can serve the next."""

    def __init__(self) -> None:
        self._by_template: dict[pytest.Function, Hashable] = {}
        self.hints: set[str] = set()

    def of(self, item: pytest.Item) -> Hashable:
        """None for an item that shares with no other."""
        if not isinstance(item, CaseItem) or item.offline:
            return None
        if item.template not in self._by_template:
            self._by_template[item.template] = self._group(item.template)
        return self._by_template[item.template]

    def _group(self, template: pytest.Function) -> Hashable:
        used = [internals.definitions(template, name)[0] for name in FIXTURES]
        for definition in used:
            if definition.scope in ("function", "class"):
                self.hints.add(
                    f"{definition.argname} is set up anew for each test, so cases run one at a "
                    'time; give the fixture scope="session" to run them concurrently.'
                )
                return None
        for name in internals.per_test_fixtures(template):
            self.hints.add(
                f"The autouse fixture {name} can tell one test from another, so cases run one at a "
                "time; keep it out of the scenarios' directory to run them concurrently."
            )
            return None
        narrow = any(definition.scope == "module" for definition in used)
        callspec = internals.parametrisation(template)
        indices = callspec.indices if callspec else {}
        place = template.path if narrow else _nearest_conftest(template.path)
        return place, tuple(map(id, used)), tuple(sorted(indices.items()))

    def regroup(self, items: list[pytest.Item]) -> None:
        """Cases go after the ordinary tests, and those of a group together."""
        ranks: dict[Hashable, int] = {None: 0}
        items.sort(key=lambda item: ranks.setdefault(self.of(item), len(ranks)))


def _nearest_conftest(path: Path) -> Path | None:
    return next((folder for folder in path.parents if (folder / "conftest.py").exists()), None)


@dataclass
class _Job:
    task: Task
    fixtures: Fixtures
    future: asyncio.Task[None] = field(init=False)
    printed: output.Printed = field(default_factory=list)


class LookAhead:
    def __init__(
        self,
        session: pytest.Session,
        engine: Engine,
        groups: Groups,
        concurrency: int,
        prepare: Callable[[CaseItem, Fixtures], Task],
    ) -> None:
        self._session, self._engine, self._groups, self._prepare = session, engine, groups, prepare
        self._window = WINDOW * concurrency if concurrency > 1 else 0
        self._jobs: dict[pytest.Item, _Job] = {}
        self._positions = {item: index for index, item in enumerate(session.items)}

    def run(self, item: CaseItem, fixtures: Fixtures) -> Task:
        job = self._jobs.get(item)
        if job and any(a is not b and a != b for a, b in zip(job.fixtures, fixtures, strict=True)):
            self.drop_all()
            job = None
        if job is None:
            job = self._jobs[item] = self._start(item, fixtures, ahead=False)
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

    def _start(self, item: CaseItem, fixtures: Fixtures, *, ahead: bool) -> _Job:
        job = _Job(self._prepare(item, fixtures), fixtures)
        token = output.held_back.set(job.printed if ahead else None)
        job.future = self._engine.start(job.task.run())
        output.held_back.reset(token)
        return job

    def _fill(self, item: CaseItem, fixtures: Fixtures) -> None:
        group = self._groups.of(item)
        started = sum(job.task.trials for job in self._jobs.values())
        window = self._window
        if self._jobs[item].task.subject.uses_own_agent and _has_time_limit(item):
            window //= WINDOW  # One test waits for the whole batch, so keep that to one round.
        if group is None or started >= window:
            return
        for upcoming in self._after(item):
            if upcoming in self._jobs:
                continue
            if started >= window or self._groups.of(upcoming) != group:
                return
            assert isinstance(upcoming, CaseItem)
            if not _may_not_run(upcoming):
                try:
                    self._jobs[upcoming] = self._start(upcoming, fixtures, ahead=True)
                except InputError:
                    continue  # Its own test will report it.
                started += self._jobs[upcoming].task.trials

    def _after(self, item: pytest.Item) -> Iterator[pytest.Item]:
        items, config = self._session.items, self._session.config
        if not hasattr(config, "workerinput"):
            indices = range(self._positions.get(item, len(items)) + 1, len(items))
            return (items[index] for index in indices)
        # A stolen test would be paid for on both workers.
        if config.workerinput.get("actgate_dist") == "worksteal":
            self._groups.hints.add("--dist worksteal turns look-ahead off; --dist load keeps it.")
            return iter(())
        queued = internals.queued_on_worker(config, 2 * self._window)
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
