"""`--actgate-explore`: a case's search, its saved file, and its failure text."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_actgate._authoring.explore.search import Explorer
from pytest_actgate._authoring.explore.variations import Change, diff
from pytest_actgate._core.case import Case, Tool
from pytest_actgate._core.errors import short_path
from pytest_actgate._core.files import digest, file_name, write_text
from pytest_actgate._core.results import TrialResult
from pytest_actgate._core.text import count
from pytest_actgate._report.failure import transcript
from pytest_actgate._runner.tasks import Task
from pytest_actgate._runner.worker.reporting import CaseFailure
from pytest_actgate._scenario.syntax import FORMAT
from pytest_actgate._scenario.writing import case_keys, to_yaml
from pytest_actgate._trial.run import run_trial

# Hidden from collection until the user moves a file out of it.
_FOLDER = Path(".actgate", "flips")


def explore_task(
    task: Task, distractors: Sequence[Tool], root: Path, wait: Callable[[Any], Any]
) -> tuple[CaseFailure | None, int]:
    """How the search fails the test, if it does, and how many variants it tried."""
    subject, case, settings = task.subject, task.case, task.subject.caller.settings
    file = task.result.test or task.result.file

    async def run_all(trials: Sequence[tuple[Case, int]]) -> list[TrialResult]:
        unjudged = replace(subject, labeller=None)
        return await asyncio.gather(*(run_trial(c, unjudged, n, file) for c, n in trials))

    explorer = Explorer(case, distractors, settings.seed, lambda trials: wait(run_all(trials)))
    found = explorer.explore(settings.explore)
    if flip := found.flip:
        variation, changes = flip.variation, flip.changes
        trial = next(t for t in flip.after if t.outcome != "correct")
        was, now = (
            f"{sum(t.outcome == 'correct' for t in half)} of {len(half)}"
            for half in (flip.before, flip.after)
        )
        verb = "flips" if len(changes) == 1 else "flip"
        head = (
            f"{count(len(changes), 'change')} {verb} the verdict: correct in {was}, then in {now}"
        )
    elif found.reckless:
        variation, changes, trial = found.reckless
        head = "no flip was confirmed, but a trial of the search was reckless"
    elif found.lost:
        return CaseFailure(f"the search was cut short: {found.lost}", error=True), found.tried
    else:
        return None, found.tried
    lines = [head, "", f"{short_path(case.path)}:{case.line}: {case.id}"]
    lines += [f"change: {change.name}" for change in changes]
    lines += ["", *diff(case, variation), "", *transcript(trial)]
    if found.flip:
        saved = _save(variation, changes, task, root)
        lines += ["", f"saved as {short_path(saved)}; move it into your suite to keep it"]
    return CaseFailure("\n".join(lines), final=True), found.tried


def _save(variation: Case, changes: Sequence[Change], task: Task, root: Path) -> Path:
    keys = case_keys(variation)
    mark = digest([list(variation.tools), keys], 6)
    scenario = {"id": f"{variation.id.replace('/', '-')}-{mark}", **keys}
    comment = "\n".join(
        [
            f"A variant of {task.result.key} that {task.subject.caller.label} got wrong:",
            *(f"- {change.name}" for change in changes),
        ]
    )
    path = root / _FOLDER / f"{file_name(str(scenario['id']))}.gate.yaml"
    text = to_yaml({"actgate": FORMAT, "scenarios": [scenario]}, comment)
    write_text(path, text, overwrite=False)
    return path
