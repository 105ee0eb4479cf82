"""Trials that the controller asks for after the last test, when it has seen every result."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

import pytest

from pytest_actgate._core.prompts import PromptEditor
from pytest_actgate._core.results import TrialResult
from pytest_actgate._core.text import encodable, without_secrets
from pytest_actgate._runner import internals
from pytest_actgate._runner.concurrency.groups import Groups
from pytest_actgate._runner.concurrency.model_fixture import model_index
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.records import TrialRequest
from pytest_actgate._runner.tasks import Fixtures, Task
from pytest_actgate.agents._adapter import Adapter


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
            return await asyncio.gather(*(_sample(task, request) for task, request in pairs))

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


async def _sample(task: Task, request: TrialRequest) -> list[TrialResult]:
    """An edit that does not reach the model is an error, or its lines would seem not to matter."""
    if not request.edits:
        return await task.sample(task.case, request.numbers)
    if isinstance(task.subject.agent, Adapter):
        why = "an adapter cannot edit the agent's own instructions; use intercept"
    else:
        editor = PromptEditor(request.edits, task.subject.caller.settings.volatile)
        subject = replace(task.subject, edit_system=editor, labeller=None)
        trials = await replace(task, subject=subject).sample(task.case, request.numbers)
        if editor.has_matched or not any(trial.scored for trial in trials):
            return trials
        why = "the prompt differs from trial to trial; list what varies in actgate_volatile"
    return [TrialResult("error", why, number=number) for number in request.numbers]
