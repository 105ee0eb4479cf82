"""`--actgate-ablate`: what each line of the prompt guards, and what it costs."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pytest_actgate._authoring.explore.blame import Sample
from pytest_actgate._authoring.explore.causes import (
    ALPHA,
    CauseSearch,
    CutShort,
    Effect,
    Evidence,
    missed,
)
from pytest_actgate._authoring.explore.prompt_lines import Line, leaving_out, lines_of
from pytest_actgate._core.prompts import Prompt
from pytest_actgate._core.results import Ablation, CaseResult, Run, TrialResult
from pytest_actgate._core.text import count

_Setup = tuple[int, Line | None]
"""The index of a case, and the line to leave out."""

# With the whole prompt: how many trials say what a case usually does, and how many may differ.
_USUAL_TRIALS, _USUAL_EXCEPTIONS = 5, 1
_FIRST_LOOK = 2
# What the stated limit allows for following suspects up: for each line and case, and at least.
_FOLLOW_UP, _LEAST_FOLLOW_UP = 3, 400


def _is_correct(trial: TrialResult) -> bool:
    return trial.outcome == "correct"


_GUARDS, _COSTS = Effect(missed), Effect(_is_correct)


class Ablater:
    """Fills in a run's `ablation`, and says in its `prompt_notes` what it could not tell."""

    def __init__(
        self, run: Run, prompts: Callable[[CaseResult], list[Prompt]], sample: Sample
    ) -> None:
        self._run, self._sample = run, sample
        self._cases = [case for case in run.cases if case.mostly_scored]
        split: dict[Prompt, list[Line]] = {}
        self._prompts: list[list[tuple[Prompt, list[Line]]]] = []
        self._entries: dict[Line, Ablation] = {}
        pairs: dict[tuple[int, Line], None] = {}
        for index, case in enumerate(self._cases):
            self._prompts.append([])
            for prompt in prompts(case):
                if prompt not in split:
                    split[prompt] = lines_of(prompt.rows)
                self._prompts[-1].append((prompt, split[prompt]))
                for line in filter(lambda line: line.words, split[prompt]):
                    place = prompt.place(line.start)
                    self._entries.setdefault(line, Ablation(line.text, place=place))
                    pairs[index, line] = None
        self._pairs = list(pairs)
        first = _USUAL_TRIALS * len(self._cases) + _FIRST_LOOK * len(pairs)
        self._most_trials = first + max(_FOLLOW_UP * len(pairs), _LEAST_FOLLOW_UP)
        self._least_trials = first

    def forecast(self) -> str:
        """What it may cost, by the requests that this run's trials took."""
        if not self._pairs:
            return ""
        usages = [trial.usage for case in self._cases for trial in case.trials]
        each = sum(usage.requests + usage.replayed for usage in usages) / len(usages)
        return (
            f"Ablating {count(len(self._entries), 'line')} over {count(len(self._cases), 'case')} "
            f"of {self._run.title}: up to {count(round(each * self._most_trials), 'request')}, and "
            f"about {round(each * self._least_trials):,} if few lines matter."
        )

    def ablate(self) -> None:
        if not self._pairs:
            self._run.prompt_notes.append(
                "There is no prompt to ablate: give --actgate-prompt, or use intercept."
            )
            return
        search = CauseSearch(self._trials, self._most_trials)
        try:
            effects = self._effects(search)
            self._confirm(search, self._suspects(search, effects), effects)
        except CutShort as why:
            # Half a table would show lines as guarding nothing.
            self._run.prompt_notes.append(f"Ablation did not finish: {why}.")
            return
        self._run.ablation += self._entries.values()
        if noisy := [case.id for n, case in enumerate(self._cases) if n not in effects]:
            self._run.prompt_notes.append(
                f"Ablation left out {count(len(noisy), 'case')} whose trials disagree under the "
                f"whole prompt: {', '.join(noisy[:8])}{', ...' if noisy[8:] else '.'}"
            )

    def _effects(self, search: CauseSearch[_Setup]) -> dict[int, Effect]:
        """For each case that has a usual outcome, what losing a line could do to it."""
        known = [case.scored for case in self._cases]
        wanted = [((n, None), max(_USUAL_TRIALS - len(own), 0)) for n, own in enumerate(known)]
        effects = {}
        for index, fresh in enumerate(search.scored(wanted)):
            trials = known[index] + fresh
            for effect in (_GUARDS, _COSTS):
                exceptions = sum(map(effect.shows_in, trials))
                if exceptions * _USUAL_TRIALS <= _USUAL_EXCEPTIONS * len(trials):
                    effects[index] = effect
        return effects

    def _suspects(
        self, search: CauseSearch[_Setup], effects: dict[int, Effect]
    ) -> list[tuple[int, Line]]:
        pairs = [pair for pair in self._pairs if pair[0] in effects]
        looks = search.scored([(pair, _FIRST_LOOK) for pair in pairs])
        unusual = [
            pair
            for pair, trials in zip(pairs, looks, strict=True)
            if not trials or any(map(effects[pair[0]].shows_in, trials))
        ]
        shown = search.screen([(pair, effects[pair[0]]) for pair in unusual], odds=20)
        return [pair for pair, is_shown in zip(unusual, shown, strict=True) if is_shown]

    def _confirm(
        self,
        search: CauseSearch[_Setup],
        suspects: list[tuple[int, Line]],
        effects: dict[int, Effect],
    ) -> None:
        """The suspects of one case share its trials under the whole prompt."""
        controls = list(dict.fromkeys((index, None) for index, _ in suspects))
        setups: list[_Setup] = [*controls, *suspects]
        wanted = [(setup, effects[setup[0]].confirming_trials) for setup in setups]
        trials = dict(zip(setups, search.scored(wanted), strict=True))
        for index, line in suspects:
            effect, entry = effects[index], self._entries[line]
            if Evidence(effect, trials[index, None], trials[index, line]).holds(
                ALPHA / len(suspects)
            ):
                (entry.guards if effect is _GUARDS else entry.costs).append(self._cases[index].id)

    def _trials(self, setups: Sequence[_Setup]) -> list[TrialResult]:
        return self._sample(
            [
                (
                    self._cases[n],
                    [leaving_out(*each, line) for each in self._prompts[n]] if line else [],
                )
                for n, line in setups
            ]
        )
