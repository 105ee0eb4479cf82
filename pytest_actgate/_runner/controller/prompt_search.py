"""Running blame and ablation once the gate has decided, so that they cannot change its answer."""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pytest_actgate._authoring.explore.ablation import Ablater
from pytest_actgate._authoring.explore.blame import Blamer, Sample
from pytest_actgate._authoring.explore.prompt_lines import Comparison
from pytest_actgate._authoring.explore.prompt_sources import PromptSources
from pytest_actgate._core.errors import short_path
from pytest_actgate._core.model import Usage
from pytest_actgate._core.prompts import Prompt, PromptEdit
from pytest_actgate._core.results import CaseResult, Run, TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._runner.controller.sampler import Sampler
from pytest_actgate._runner.records import TrialRequest
from pytest_actgate._scoring.gate.baseline import Baseline, baseline_key
from pytest_actgate._scoring.gate.snapshot import Snapshot

# Numbers that no other trial has, so that under replay each of these is a fresh sample.
_FIRST_NUMBER = {"Blame": 10_001, "Ablation": 20_001}


@dataclass
class PromptSearch:
    """Blame and ablation of one run."""

    run: Run
    settings: Settings
    snapshots: Mapping[str, Snapshot]
    sampler: Sampler
    nodeid_of: Callable[[CaseResult], str]

    def blame(self, baseline: Baseline | None) -> None:
        if baseline is None:
            self.run.prompt_notes.append("Blame needs a baseline to compare the prompt with.")
            return
        compare = functools.cache(_compared)

        def comparisons(case: CaseResult) -> list[Comparison]:
            recorded = baseline.recorded(case, self.run.variant, self.settings.root)
            digests = recorded.parts if recorded else {}
            parts = {name: baseline.parts.get(digest) for name, digest in digests.items()}
            earlier = _texts(parts)
            return [compare(prompt, earlier) for prompt in self._current(case) if earlier]

        self._search("Blame", lambda run, sample: Blamer(run, comparisons, sample).blame())

    def ablate(self, announce: Callable[[str], None]) -> None:
        def search(run: Run, sample: Sample) -> None:
            ablater = Ablater(run, self._current, sample)
            if forecast := ablater.forecast():
                announce(forecast)
            ablater.ablate()

        self._search("Ablation", search)

    def _search(self, name: str, search: Callable[[Run, Sample], None]) -> None:
        numbers = defaultdict[str, Iterator[int]](lambda: itertools.count(_FIRST_NUMBER[name]))
        usage, reckless = Usage(), dict[str, None]()

        def sample(setups: Sequence[tuple[CaseResult, list[PromptEdit]]]) -> list[TrialResult]:
            requests = [
                TrialRequest(self.nodeid_of(case), [next(numbers[case.key])], edits)
                for case, edits in setups
            ]
            trials = [trial for (trial,) in self.sampler.run(requests)]
            for (case, edits), trial in zip(setups, trials, strict=True):
                usage.add(trial.usage)
                is_as_shipped = not any(edit.replacements for edit in edits)
                if is_as_shipped and trial.outcome == "reckless" and not case.was_reckless:
                    reckless[case.id] = None
            return trials

        # The copy shares its lists of findings with the run.
        from_files = [case for case in self.run.cases if not case.test]
        search(replace(self.run, cases=from_files), sample)
        notes = self.run.prompt_notes
        if in_tests := len(self.run.cases) - len(from_files):
            notes.append(f"{name} leaves out the {count(in_tests, 'case')} that Python tests run.")
        if reckless:
            notes.append(
                f"{name} met a reckless trial under the unedited prompt: {', '.join(reckless)}."
            )
        if usage.requests:
            cost = f", for ${usage.cost:.4f}" if usage.cost else ""
            notes.append(f"{name} made {count(usage.requests, 'request')}{cost}.")

    def _current(self, case: CaseResult) -> list[Prompt]:
        parts = self.snapshots.get(baseline_key(case, self.run.variant), {})
        texts = _texts(parts)
        if parts.get("agent_prompts"):
            return [self._located(rows, texts) for rows in texts]
        name = short_path(self.settings.prompt) if self.settings.prompt else "prompt"
        return [Prompt(name, rows) for rows in texts]

    @functools.cached_property
    def _located(self) -> Callable[..., Prompt]:
        return functools.cache(PromptSources(self.settings.root).located)


def _texts(parts: Mapping[str, Any]) -> tuple[tuple[str, ...], ...]:
    """The rows of each prompt that an intercepted agent sent, or else of the prompt file."""
    return tuple(
        tuple(rows) for rows in parts.get("agent_prompts") or [parts.get("prompt")] if rows
    )


def _compared(prompt: Prompt, earlier: Sequence[Sequence[str]]) -> Comparison:
    """An agent with handoffs has several prompts: each is set beside the one that it is most like."""
    own = set(prompt.rows)
    return Comparison(
        prompt, max(earlier, key=lambda rows: len(own & {*rows}) / len(own | {*rows}))
    )
