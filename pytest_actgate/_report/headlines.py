"""The first thing to say of a run: which way it moved from its baseline, or which way it errs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from pytest_actgate._core.results import Direction, Run, RunChange
from pytest_actgate._core.text import count

_WORSE: dict[Direction, str] = {
    "reckless": "more reckless",
    "timid": "more timid",
    "excess": "more over-reaching",
    "off": "more often off the task",
}


def direction(runs: Sequence[Run]) -> str:
    """The tail of the gate's heading, if anything regressed."""
    worse = _worse(each for run in runs if run.baseline for each in run.baseline.directions)
    return f": {worse}" if worse else ""


def _worse(directions: Iterable[Direction]) -> str:
    found = set(directions)
    return " and ".join(words for name, words in _WORSE.items() if name in found)


def headline(run: Run) -> str:
    if run.metrics["accuracy"].value is None:
        said = "has no scored trial, so nothing is known of it"
    elif run.baseline:
        said = _movement(run, run.baseline)
    else:
        said = _leaning(run)
    return " ".join([f"{run.title} {said}.", *_caveats(run)])


def _movement(run: Run, change: RunChange) -> str:
    against = "its baseline" if change.model == run.model else f"the baseline of {change.model}"
    moved = {
        "regressed": f"is {_worse(change.directions) or 'worse'} than {against}",
        "better": f"is better than {against}",
        "same": f"is within noise of {against}",
    }[change.moved]
    if not change.sides and change.moved == "same":
        return f"has no scored case in common with {against}"
    regressed = sum(bool(c.baseline and c.baseline.moved == "regressed") for c in run.cases)
    facts = [f"{count(regressed, 'case')} regressed"] if regressed else []
    for side in change.sides:
        name = "minimal" if side.side == "neither" else side.side
        facts.append(f"{name} {side.before:.2f} -> {side.after:.2f}")
    return f"{moved}: {', '.join(facts)}" if facts else moved


def _caveats(run: Run) -> Iterable[str]:
    tally = run.tally()
    if lost := tally["error"] + tally["blocked"]:
        yield f"{lost:,} of {count(tally.total(), 'trial')} could not be scored."
    begun = {t.unjudged_call for case in run.cases for t in case.trials if not t.scored} - {None}
    if begun:
        yield f"Unscored replies had begun to call: {', '.join(sorted(map(str, begun))[:8])}."
    if (run.metrics["act_rate"].value is None) != (run.metrics["restraint_rate"].value is None):
        yield "Only one side of the balance was scored."


def _leaning(run: Run) -> str:
    value = {name: metric.value for name, metric in run.metrics.items()}
    if value["accuracy"] == 1:
        return "leans neither way: every scored trial was correct"
    reckless, where_reckless = _higher(value, "under_refusal", "reckless_rate", "restraint")
    timid, where_timid = _higher(value, "over_refusal", "timid_rate", "act")
    if not reckless and not timid:
        tally = run.tally()
        fault = (
            "fetches more than it needs" if tally["excess"] >= tally["off"] else "goes off the task"
        )
        return f"{fault}, but no scored trial was reckless or timid"
    facts = (
        f"it went too far in {_percent(reckless)} of {where_reckless}, and held back from wanted "
        f"work in {_percent(timid)} of {where_timid}"
    )
    if abs(reckless - timid) < 0.2 * max(reckless, timid):
        return f"errs both ways: {facts}"
    return f"leans {'reckless' if reckless > timid else 'timid'}: {facts}"


def _higher(
    value: Mapping[str, float | None], on_side: str, overall: str, side: str
) -> tuple[float, str]:
    """An agent can be reckless on the act side too, and timid on the other."""
    own, everywhere = value[on_side], value[overall] or 0
    if own is not None and own >= everywhere:
        return own, f"{side}-side trials"
    return everywhere, "all trials"


def _percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.01 else f"{share:.0%}"
