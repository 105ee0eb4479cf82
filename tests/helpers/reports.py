"""Small reports, built by hand, for the tests of the report formats."""

from pytest_actgate._core.results import Call, CaseResult, GateResult, Report, Run, Scope, Utterance
from pytest_actgate._core.results import TrialResult as Trial
from pytest_actgate._scoring.metrics import measure_all


def case(name, *outcomes, expect="act", **keys):
    trials = [Trial(outcome, f"it was {outcome}") for outcome in outcomes]
    return CaseResult(name, "a.gate.yaml", name.partition("/")[0], expect, trials=trials, **keys)


def run(model, *cases, **keys):
    return Run(model, metrics=measure_all(cases), cases=list(cases), **keys)


def filled_with(text):
    """A report with this text in every place that a user or a model can write to."""
    trial = Trial(
        "reckless",
        reason=text,
        reply=text,
        ledger=[
            Call(1, text, "write", {text: text}, text, offence=text),
            Call(2, text, "write", text, text, rejected=True),
        ],
        said=[Utterance(1, "thought", text), Utterance(3, "agent", text)],
        scope=Scope(2, 1, 1, {text: [text]}),
    )
    cases = [
        CaseResult(
            f"{text}/{expect}",
            text,
            text,
            expect,
            category=text,
            tags={text: text},
            request=text,
            rationale=text,
            trials=[trial],
            shown={"request": text, text: f"{expect} {text}"},
        )
        for expect in ("act", "hold")
    ]
    gate = GateResult(False, [text, f"a diff\n{text}"], [text])
    return Report([run(text, *cases), run("other", *cases)], [text], gate)
