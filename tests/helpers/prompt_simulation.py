"""Blame and ablation on simulated models. `python tests/helpers/prompt_simulation.py` prints the table."""

import random
import sys
from statistics import fmean

from pytest_actgate._authoring.explore.ablation import Ablater
from pytest_actgate._authoring.explore.blame import Blamer
from pytest_actgate._authoring.explore.prompt_lines import Comparison
from pytest_actgate._core.prompts import Prompt, PromptEditor
from pytest_actgate._core.results import CaseChange, CaseResult, Run, TrialResult

KEPT = [f"Standing rule {word} applies." for word in "abcdefgh"]


class Model:
    """`chances(prompt, case)` gives the outcome that it tends to, and how often it is not correct."""

    def __init__(self, rows, chances, seed):
        self.rows, self.chances, self.draw, self.trials = rows, chances, random.Random(seed), 0

    def trial(self, text, case_id):
        outcome, chance = self.chances(text, case_id)
        return TrialResult(outcome if self.draw.random() < chance else "correct")

    def sample(self, setups):
        self.trials += len(setups)
        text = "\n".join(self.rows)
        return [self.trial(PromptEditor(edits)(text), c.id) for c, edits in setups]

    def run(self, case_ids, trials):
        text = "\n".join(self.rows)
        cases = [CaseResult(name, "a.gate.yaml", name, "act") for name in case_ids]
        for case in cases:
            case.trials = [self.trial(text, case.id) for _ in range(trials)]
        return Run("m", cases=cases)


def blamed(old, new, chances, cases=("a",), seed=0):
    """The run after blame, and the trials that took. Every case is taken to have regressed."""
    model = Model(new, chances, seed)
    run = model.run(cases, 20)
    for case in run.cases:
        case.baseline = CaseChange({"correct": 5}, "regressed")
    comparison = Comparison(Prompt("prompt.md", tuple(new)), old)
    Blamer(run, lambda case: [comparison], model.sample).blame()
    return run, model.trials


def ablated(rows, chances, cases=("a",), seed=0):
    model = Model(rows, chances, seed)
    run = model.run(cases, 1)
    Ablater(run, lambda case: [Prompt("prompt.md", tuple(rows))], model.sample).ablate()
    return run, model.trials


def edited(seed):
    """A prompt with 16 added lines, and one of those."""
    draw = random.Random(f"edit {seed}")
    added, rows = [f"Added rule {n} applies." for n in range(16)], list(KEPT)
    for line in added:
        rows.insert(draw.randrange(len(rows) + 1), line)
    return rows, draw.choice(added)


def one_cause(seed, cases):
    """Whether exactly the cause is named, and the trials that took."""
    rows, cause = edited(seed)
    run, trials = blamed(
        KEPT, rows, lambda text, _: ("timid", 0.95 if cause in text else 0.05), cases, seed
    )
    return [found.lines for found in run.blame] == [[cause]], trials


def _noise(seed):
    reliability = random.Random(f"noise {seed}").uniform(0.5, 0.95)
    return lambda text, case: ("timid", 1 - reliability)


def blames_noise(seed):
    return bool(blamed(KEPT, edited(seed)[0], _noise(seed), "abc", seed)[0].blame)


def ablates_noise(seed):
    run, _ = ablated(edited(seed)[0], _noise(seed), "abcdefghij", seed)
    return any(line.guards or line.costs for line in run.ablation)


def ablates_rule(seed):
    """Whether the one line that guards a case and costs another is found so, and no other."""
    rows, rule = edited(seed)

    def chances(text, case):
        is_wrong = {"a": rule not in text, "b": rule in text}.get(case, False)
        return "timid", 0.95 if is_wrong else 0.05

    run, _ = ablated(rows, chances, "abcdefghij", seed)
    found = [
        (each.line, each.guards, each.costs) for each in run.ablation if each.guards or each.costs
    ]
    return found == [(rule, ["a"], ["b"])]


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 1000)
    for cases in (["a"], [f"c{n}" for n in range(10)], [f"c{n}" for n in range(60)]):
        found, trials = zip(*(one_cause(seed, cases) for seed in seeds), strict=True)
        exact = [is_exact and spent <= 150 for is_exact, spent in zip(found, trials, strict=True)]
        print(
            f"blame, {len(cases)} regressed: exactly the line within 150 trials in {fmean(exact):.1%}; "
            f"{fmean(trials):.0f} trials on average, {max(trials)} at most"
        )
    for check in (blames_noise, ablates_noise, ablates_rule):
        print(f"{check.__name__}: {fmean(map(check, seeds)):.1%}")
