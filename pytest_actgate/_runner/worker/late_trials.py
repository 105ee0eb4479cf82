"""Trials that the controller asks for after the last test, when it has seen every result."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import pytest

from pytest_actgate._core.results import TrialResult
from pytest_actgate._core.text import encodable, without_secrets
from pytest_actgate._runner import internals
from pytest_actgate._runner.concurrency.groups import Groups
from pytest_actgate._runner.concurrency.model_fixture import model_index
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.records import TrialRequest
from pytest_actgate._runner.tasks import Fixtures, Task


class LateTrials:
    """A trial runs only inside its test's fixtures, so one test of each group is set up again."""

    def __init__(
        self,
        session: pytest.Session,
        groups: Groups,
        prepare: Callable[[CaseItem, Fixtures], Task],
        wait: Callable[[Any], Any],
    ) -> None:
        self._session, self._groups, self._prepare, self._wait = session, groups, prepare, wait
        self._items = {item.nodeid: item for item in session.items if isinstance(item, CaseItem)}

    def run(self, requests: Sequence[TrialRequest]) -> list[list[TrialResult]]:
        batches: dict[Hashable, list[int]] = {}
        for index, request in enumerate(requests):
            item = self._items[request.nodeid]
            batches.setdefault((self._groups.of(item) or item, model_index(item)), []).append(index)
        found: dict[int, list[TrialResult]] = {}
        for indices in batches.values():
            found.update(zip(indices, self._run_batch([requests[i] for i in indices]), strict=True))
        return [found[index] for index in range(len(requests))]

    def _run_batch(self, requests: Sequence[TrialRequest]) -> list[list[TrialResult]]:
        results: list[list[TrialResult]] = []

        async def sample(tasks: Sequence[Task]) -> list[list[TrialResult]]:
            pairs = zip(tasks, requests, strict=True)
            return await asyncio.gather(*(task.sample(task.case, r.numbers) for task, r in pairs))

        def run_all(_: CaseItem, fixtures: Fixtures) -> None:
            tasks = [self._prepare(self._items[each.nodeid], fixtures) for each in requests]
            results.extend(self._wait(sample(tasks)))

        host = self._items[requests[0].nodeid]
        own, host.run_case = host.run_case, run_all
        try:
            reports = internals.run_unreported(host)
        finally:
            host.run_case = own
        if results:
            return results
        cause = "".join(report.longreprtext for report in reports).strip().rpartition("\n")[2]
        why = encodable(without_secrets(f"its test could not be set up again: {cause}"))
        return [[TrialResult("error", why, number=n) for n in each.numbers] for each in requests]

    def close(self) -> None:
        internals.tear_down_all(self._session)
