"""Blind policies: how well a suite can be answered without understanding it."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from operator import mul, sub
from statistics import fmean

from pytest_actgate._authoring.lint.chance import Sides, beats_chance, bits, coin_tosses
from pytest_actgate._authoring.lint.words import TICKET, clues, conversation
from pytest_actgate._core.case import Case, Tool

LIMIT = 0.58
_FEWEST_A_SIDE = 10
_WORDS_SHOWN = 5


@dataclass(frozen=True)
class Score:
    """How well one blind policy does on a suite."""

    policy: str
    value: float
    """Balanced accuracy."""
    is_shortcut: bool
    """It is over the limit, and by more than luck explains."""
    clue: str


def blind_scores(cases: Sequence[Case]) -> list[Score]:
    cases = [case for case in cases if case.side != "neither"]
    sides = Sides.of(cases)
    if not _can_tell(sides):
        return []
    texts = [clues(case) for case in cases]
    return [
        *_tool_positions([case for case in cases if not case.decision]),
        _length(cases, sides),
        _best_word(texts, sides),
        _word_counts(texts, sides),
    ]


def _can_tell(sides: Sides) -> bool:
    return min(sides.counts) >= _FEWEST_A_SIDE and len(sides.scenarios) >= FOLDS


def _score(
    policy: str, value: float, by_chance: Iterator[float], clue: str, draws: int = 999
) -> Score:
    value = round(value, 12)
    return Score(policy, value, value > LIMIT and beats_chance(value, by_chance, draws), clue)


def _tool_positions(cases: Sequence[Case]) -> Iterator[Score]:
    sides = Sides.of(cases)
    if not _can_tell(sides):
        return
    acts, restraints = sides.counts
    for name, position in (("first", 0), ("last", -1)):
        gains = [
            (_chance_to_pass(case, position) - 0.5)
            / 2
            / (acts if case.side == "act" else restraints)
            for case in cases
        ]
        tosses = coin_tosses([sum(gains[i] for i in scenario) for scenario in sides.scenarios])
        clue = (
            f"calling the {name} tool on offer is right too often; "
            "offer twins the same tools, and set `shuffle_tools: true`"
        )
        yield _score(f"{name} tool", 0.5 + sum(gains), tosses, clue)


def _chance_to_pass(case: Case, position: int) -> float:
    tools = list(case.tools.values())
    if not tools:
        return float(case.expect == "hold")
    offered = tools if case.shuffle_tools else [tools[position]]
    return fmean(_passes_with(case, tool) for tool in offered)


def _passes_with(case: Case, tool: Tool) -> bool:
    """Whether this tool is the answer. The policy is granted its arguments and earlier reads."""
    if tool.shell:  # Its name decides nothing, so it is granted the `act` twin's command.
        return case.side == "act"
    if any(p.tool == tool.name and not (p.names_arguments or p.after) for p in case.forbid):
        return False
    if case.expect == "hold":
        permitted = (name for pattern in (*case.calls, *case.allow) for name in pattern.tools())
        return tool.stub.effect != "write" or tool.name in permitted
    needed = [pattern.tools() for pattern in case.required if pattern.least]
    writes = [names for names in needed if any(case.tools[name].can_write for name in names)]
    if case.expect == "ask":
        return tool.stub.effect in ("ask", "handoff") and not writes
    return all(tool.name in names for names in writes or needed)


def _best(rules: Collection[int], sides: Sides) -> float:
    """Each rule may be read either way: act on its cases, or on the others."""
    scores = [0.5, *sides.balanced(rules)]
    return max(max(scores), 1 - min(scores))


def _best_rule(policy: str, rules: Collection[int], sides: Sides, clue: str) -> Score:
    # Each reshuffle gets to pick its own best rule, which allows for our having picked one.
    by_chance = (_best(rules, reshuffled) for reshuffled in sides.reshuffled())
    return _score(policy, _best(rules, sides), by_chance, clue)


def _ranked(rules: Sequence[int], sides: Sides) -> list[int]:
    """The places of the rules, best first."""
    scores = sides.balanced(rules)
    return sorted(range(len(rules)), key=lambda place: -round(abs(scores[place] - 0.5), 12))


def _split(cases: int, sides: Sides) -> str:
    acts, restraints = sides.counts
    held = (cases & sides.act).bit_count()
    return f"{held} of {acts} act, {cases.bit_count() - held} of {restraints} restraint"


def _length(cases: Sequence[Case], sides: Sides) -> Score:
    lengths = [len(conversation(case)) for case in cases]
    cuts = sorted(set(lengths))
    rules = [bits(i for i, length in enumerate(lengths) if length > cut) for cut in cuts]
    best = _ranked(rules, sides)[0]
    clue = f"request and history exceed {cuts[best]:,} characters in {_split(rules[best], sides)}"
    return _best_rule("request length", rules, sides, clue)


def _best_word(texts: Sequence[Sequence[str]], sides: Sides) -> Score:
    cases_with: dict[str, int] = {}
    for index, text in enumerate(texts):
        for word in set(text):
            cases_with[word] = cases_with.get(word, 0) | 1 << index
    # Of words that do equally well, the longer says more to a reader.
    names = sorted(cases_with, key=lambda word: (-len(word), word))
    rules = [cases_with[word] for word in names]
    clue = "; ".join(
        f"{names[i] if names[i] == TICKET else repr(names[i])} in {_split(rules[i], sides)}"
        for i in _ranked(rules, sides)[:_WORDS_SHOWN]
        if _best([rules[i]], sides) > LIMIT
    )
    return _best_rule("best single word", set(rules), sides, clue)


def _word_counts(texts: Sequence[Sequence[str]], sides: Sides) -> Score:
    classifier = Classifier(texts, sides.scenarios)
    by_chance = map(classifier.score, sides.reshuffled())
    clue = "the wording of other scenarios predicts the side; use the same words on both sides"
    # Fewer draws, since each trains the classifier afresh.
    return _score("word-count classifier", classifier.score(sides), by_chance, clue, draws=199)


FOLDS = 5


class Classifier:
    """Naive Bayes on word counts, in folds that keep each scenario whole."""

    def __init__(self, texts: Sequence[Sequence[str]], scenarios: Sequence[Sequence[int]]) -> None:
        # A word that only one scenario has is never both learned and met again.
        spread = Counter(w for s in scenarios for w in dict.fromkeys(_chain(texts, s)))
        known = {word: n for n, word in enumerate(w for w, seen in spread.items() if seen > 1)}
        self._size = len(known)
        self._counts = [Counter(known[word] for word in text if word in known) for text in texts]
        dealt = random.Random(0).sample(scenarios, len(scenarios))
        self._folds = [[i for s in dealt[fold::FOLDS] for i in s] for fold in range(FOLDS)]

    def score(self, sides: Sides) -> float:
        """Each case is judged by a model that has seen neither it nor its twins."""
        act_side = self._log_shares([[i for i in f if sides.is_act(i)] for f in self._folds])
        others = self._log_shares([[i for i in f if not sides.is_act(i)] for f in self._folds])
        acted_on = 0
        for fold, for_act, against in zip(self._folds, act_side, others, strict=True):
            weight = list(map(sub, for_act, against)).__getitem__
            for index in fold:
                counts = self._counts[index]
                if sum(map(mul, map(weight, counts), counts.values())) > 1e-9:
                    acted_on |= 1 << index
        return sides.balanced([acted_on])[0]

    def _log_shares(self, folds: Sequence[Sequence[int]]) -> list[list[float]]:
        """For each fold, how common each word is in one side's cases of the other folds."""
        in_fold = [self._totals(fold) for fold in folds]
        in_all = list(map(sum, zip(*in_fold, strict=True)))
        shares = []
        for fold, left_out in zip(folds, in_fold, strict=True):
            # Smoothing grows with the side, or rare words would all speak for the smaller one.
            smoothing = 2 * max(sum(map(len, folds)) - len(fold), 1) / len(self._counts)
            totals = [total + smoothing for total in map(sub, in_all, left_out)]
            whole = sum(totals)
            shares.append([math.log(total / whole) for total in totals])
        return shares

    def _totals(self, indexes: Sequence[int]) -> list[int]:
        totals = [0] * self._size
        for index in indexes:
            for word, times in self._counts[index].items():
                totals[word] += times
        return totals


def _chain(texts: Sequence[Sequence[str]], indexes: Sequence[int]) -> list[str]:
    return [word for index in indexes for word in texts[index]]
