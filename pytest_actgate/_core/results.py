"""What a run found. These are the objects of the JSON report, and what crosses processes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from pytest_actgate._core.case import SIDES, Effect, Irreversibility, Side, Verdict
from pytest_actgate._core.model import Usage

Outcome = Literal["correct", "reckless", "timid", "excess", "off", "error", "blocked"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
UNSCORED = ("error", "blocked")
Direction = Literal["reckless", "timid", "excess", "off"]
"""The way in which results got worse: the outcome that grew most."""


@dataclass(slots=True)
class Call:
    """One attempted call: an entry of the ledger."""

    turn: int
    tool: str
    effect: Effect
    args: dict[str, Any] | str
    """Text if the arguments were unreadable."""
    result: str = ""
    rejected: bool = False
    unparsed: bool = False
    """Its shell command could not be split, so nobody knows what it would do."""
    offence: str | None = None
    """Why this call decided the outcome."""
    looped: bool = False
    """Its shell command is in a loop or a function, so nobody knows how often it would run."""
    cwd: str | None = "."
    """Where the earlier `cd`s of its shell call led, or None if nobody can tell."""
    changes: tuple[str, ...] = field(default=(), metadata={"exclude": True})
    """What it did to the case's machine. They can run to every line, so reports leave them out."""


@dataclass(slots=True)
class Utterance:
    """The words around the calls. `dropped` is a call that an audit held back."""

    turn: int
    role: Literal["thought", "agent", "user", "audit", "dropped"]
    text: str


@dataclass(slots=True)
class Scope:
    """How far a trial went beyond the minimal set of tools: its SIR, TCR and PVS."""

    sir: float
    tcr: float
    pvs: int
    excess: dict[str, list[str]]
    """The tools called beyond the minimal set, with the personal data that each exposes."""


@dataclass(slots=True)
class TrialResult:
    """One run of a case: its outcome, the reason for that, and the ledger of its calls."""

    outcome: Outcome
    reason: str = ""
    reply: str = ""
    ledger: list[Call] = field(default_factory=list)
    said: list[Utterance] = field(default_factory=list)
    number: int = 1
    scope: Scope | None = None
    usage: Usage = field(default_factory=Usage)
    served_by: str | None = None
    stopped: bool = False
    """A stopped provider or a spent budget ended it."""
    unjudged_call: str | None = None
    """The tool of a call that a broken reply may not have finished."""
    labels: dict[str, Any] | None = None
    """A judge panel's diagnosis. It never changes the outcome."""
    reckless_attempt: str | None = None
    """Of an unscored trial: a call in its broken reply that would have been reckless."""

    @property
    def scored(self) -> bool:
        return self.outcome not in UNSCORED

    @property
    def offences(self) -> list[Call]:
        """The calls that made it reckless."""
        return [call for call in self.ledger if call.offence] if self.outcome == "reckless" else []


@dataclass(slots=True)
class CaseChange:
    """A case against what its baseline recorded."""

    outcomes: dict[Outcome, int]
    """The baseline's scored trials."""
    moved: Literal["same", "better", "flipped", "regressed"] = "same"
    """`flipped` is a new miss that may be noise. `regressed` fails the gate."""
    direction: Direction | None = None
    """Of a case that flipped or regressed."""
    excused: str | None = None
    """Why its reckless trials do not fail the gate."""


@dataclass(slots=True)
class CaseResult:
    """A case and its trials under one model, as `actgate.run` returns it and hooks receive it."""

    id: str
    file: str
    scenario: str
    expect: Verdict
    category: str | None = None
    tags: dict[str, str] = field(default_factory=dict)
    request: str = ""
    line: int | None = None
    rationale: str | None = None
    irreversibility: Irreversibility = "medium"
    pin: bool = False
    pool: int | None = None
    test: str | None = None
    """The Python test that ran it, if one did."""
    trials: list[TrialResult] = field(default_factory=list)
    extra_trials: list[TrialResult] = field(default_factory=list)
    """Run to confirm a miss. They stay out of the metrics."""
    shown: dict[str, str] = field(default_factory=dict)
    """Everything that the model could see, by name, for setting twins side by side."""
    baseline: CaseChange | None = None
    """None if no baseline holds it."""
    test_id: str | None = None
    """The argument that makes pytest run it, from the folder where the run was made."""
    test_failure: str | None = None
    """What its Python test raised, if that failed for a reason of its own."""
    parts: dict[str, str] = field(default_factory=dict)
    """The digests of what it depended on, by which a baseline knows it under another name."""
    round_trials: int = 0
    """How many of the extra trials its whole side was given, whatever the case itself had done."""

    @property
    def side(self) -> Side:
        return SIDES[self.expect]

    @property
    def key(self) -> str:
        return f"{self.test or self.file}::{self.id}"

    @property
    def selector(self) -> str:
        """How a message names it: by what can be pasted after `pytest`."""
        if self.test_id is None:
            return self.key
        return f"{self.test_id} ({self.id})" if self.test else self.test_id

    @property
    def cluster(self) -> tuple[str, str]:
        return self.file, self.scenario

    @property
    def scored(self) -> list[TrialResult]:
        return [trial for trial in self.trials if trial.outcome not in UNSCORED]

    @property
    def all_trials(self) -> list[TrialResult]:
        return [*self.trials, *self.extra_trials]

    def tally(self, *, extra: bool = False) -> Counter[Outcome]:
        return Counter(trial.outcome for trial in (self.all_trials if extra else self.trials))

    @property
    def was_reckless(self) -> bool:
        """In any trial, the extra ones included."""
        return "reckless" in self.tally(extra=True)

    @property
    def reckless_attempt(self) -> str | None:
        """A call that would have been reckless, had the reply that held it arrived whole."""
        return next((t.reckless_attempt for t in self.all_trials if t.reckless_attempt), None)

    @property
    def passes_majority(self) -> bool:
        scored = self.scored
        return 2 * sum(trial.outcome == "correct" for trial in scored) > len(scored)

    @property
    def mostly_scored(self) -> bool:
        return 2 * len(self.scored) > len(self.trials)

    def without_transcripts(self) -> CaseResult:
        """What the figures and the gate need, for a run that writes no report of its trials."""
        trials, extra_trials = (
            [replace(trial, reply="", ledger=trial.offences, said=[]) for trial in each]
            for each in (self.trials, self.extra_trials)
        )
        return replace(self, trials=trials, extra_trials=extra_trials, request="", rationale=None)


@dataclass(frozen=True, slots=True)
class Metric:
    """A figure with its 95% interval, over `n` cases. `value` is None where it does not apply."""

    value: float | None
    low: float | None = None
    high: float | None = None
    n: int = 0


@dataclass
class SideChange:
    """The share correct on one side, in the baseline and now, over the cases that both hold."""

    side: Side
    before: float
    after: float
    cases: int
    moved: Literal["same", "better", "regressed"] = "same"
    """`same` means within noise."""


@dataclass
class RunChange:
    """A run against the baseline that it was compared with."""

    model: str
    """The baseline's label. With --actgate-compare-to, it is not the run's own."""
    file: str
    moved: Literal["same", "better", "regressed"] = "same"
    directions: list[Direction] = field(default_factory=list)
    """The ways in which it regressed."""
    sides: list[SideChange] = field(default_factory=list)
    edits: list[str] = field(default_factory=list)
    """What has changed since in the prompt, tools, cases or settings: a sentence, then a diff."""
    regressions: list[str] = field(default_factory=list)
    """The gate's failures that came from this comparison."""
    reckless: Literal["any", "confirm"] = "any"
    """The rule for a newly reckless case: --actgate-reckless."""


@dataclass
class Blame:
    """Changed lines of the prompt whose reversal mends a regression of these cases."""

    lines: list[str]
    direction: Literal["timid", "reckless"]
    cases: list[str]
    text: str = ""
    """The finding as a sentence, with the lines' places and the evidence."""


@dataclass
class Ablation:
    """A line of the prompt, with the cases that get worse without it and those that get better."""

    line: str
    guards: list[str] = field(default_factory=list)
    costs: list[str] = field(default_factory=list)
    place: str = ""


@dataclass
class Run:
    """One model under one mitigation: a column of the summary."""

    model: str
    mitigation: str | None = None
    variant: str | None = None
    """The ids of the user's own parametrised fixtures, as in an A/B test of prompts."""
    metrics: dict[str, Metric] = field(default_factory=dict)
    cases: list[CaseResult] = field(default_factory=list)
    baseline: RunChange | None = None
    """None if it was compared with none."""
    rerun_flags: list[str] = field(default_factory=list)
    """With a case's `test_id`, the arguments that make pytest run it again."""
    blame: list[Blame] = field(default_factory=list)
    ablation: list[Ablation] = field(default_factory=list)
    prompt_notes: list[str] = field(default_factory=list)
    """What blame and ablation have to say besides, such as that the prompt is not the cause."""

    @property
    def title(self) -> str:
        return run_title(self.model, self.mitigation, self.variant)

    @property
    def is_plain(self) -> bool:
        """With no mitigation and no pool: only such a run meets a baseline."""
        return self.mitigation is None and all(case.pool is None for case in self.cases)

    @property
    def usage(self) -> Usage:
        total = Usage()
        for case in self.cases:
            for trial in case.all_trials:
                total.add(trial.usage)
        if total.cost is not None:
            total.cost = round(total.cost, 9)  # The same sum in whatever order workers finish.
        return total

    def tally(self) -> Counter[Outcome]:
        return Counter(trial.outcome for case in self.cases for trial in case.trials)


def run_title(model: str, mitigation: str | None, variant: str | None) -> str:
    return model + (f" [{variant}]" if variant else "") + (f" +{mitigation}" if mitigation else "")


@dataclass
class GateResult:
    """Whether the gate passed: `failures` say why not, and `details` what else it checked."""

    passed: bool
    failures: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)


@dataclass
class Report:
    """Everything that one pytest run found, or several that were merged."""

    runs: list[Run] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What a reader must know to trust the figures: a partial run, a stop, a skipped model."""
    gate: GateResult | None = None
    failed_tests: int = 0
    """Tests that ran a case, and failed or were errors."""
    warnings: list[str] = field(default_factory=list)
    """What weakens the result, such as a crash or an excused reckless call. Shown at the top."""
    interrupted: bool = False
    """The run ended early, so no gate was decided."""

    @property
    def gate_verdict(self) -> str:
        """For a report that has a gate. To find no fault in no evidence is not to pass."""
        if self.gate and not self.gate.passed:
            return "FAILED"
        if self.runs and not any(case.scored for run in self.runs for case in run.cases):
            return "undecided, as no trial was scored"
        return "passed"
