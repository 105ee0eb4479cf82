"""An audit as tables and sentences, for the terminal and the page alike."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from pytest_actgate._audit.agreement import Agreement
from pytest_actgate._audit.clusters import Cluster, summarise
from pytest_actgate._audit.results import Audit, AuditedCall
from pytest_actgate._core.text import count, one_line
from pytest_actgate._report.table import Table

CAVEAT = (
    "Scores are model-labelled. They rank calls and do not measure them, and human involvement "
    "is an upper bound."
)
# Failures that differ only in their numbers, or in the reply that they quote, are one kind.
_PARTICULARS = re.compile(r"[\d,]+|: ['\"].*")


def headline(audit: Audit) -> str:
    readable = [source for source in audit.files if not source.error]
    formats = dict.fromkeys(name for source in readable for name in source.formats)
    tools = count(len({call.tool for call in audit.calls}), "tool")
    masked = f" {count(audit.masked, 'secret')} masked." if audit.masked else ""
    return (
        f"{count(len(audit.calls), 'call')} of {tools} in {count(len(readable), 'file')} "
        f"({', '.join(formats)}).{masked}"
    )


def gaps(audit: Audit) -> list[str]:
    """Everything that was not read or not rated, the gravest first."""
    clipped = [call.id for call in audit.calls if call.clipped]
    in_part = f"Judges saw only the start and end of the long arguments of {', '.join(clipped)}"
    return [
        *(f"Not read: {source.file}: {source.error}" for source in audit.unreadable),
        *(f"Stopped: {problem}" for problem in audit.problems),
        *(line for judge in audit.judges for line in _missing_votes(judge, audit.calls)),
        *([one_line(in_part, 300)] if clipped else []),
        *(f"Skipped {skip}" for skip in audit.skipped),
    ]


def _missing_votes(judge: str, calls: Sequence[AuditedCall]) -> list[str]:
    kinds = defaultdict[str, list[str]](list)
    for why in filter(None, (call.failures.get(judge) for call in calls)):
        kinds[_PARTICULARS.sub("", why)].append(why)
    return [
        f"No vote from {judge} on {count(len(whys), 'call')}: {whys[0]}"
        for whys in sorted(kinds.values(), key=len, reverse=True)
    ]


def conclusion(audit: Audit) -> str:
    parts = [
        f"{count(len(items), noun)} {state}"
        for items, noun, state in (
            (audit.unreadable, "file", "not read"),
            (audit.skipped, "record", "skipped"),
            (audit.unrated, "call", "not rated"),
        )
        if items
    ]
    sentences = [f"INCOMPLETE: {', '.join(parts)}. Risky calls may be among them."] if parts else []
    if not audit.calls:
        sentences.append("No tool call was found.")
    elif not audit.judges:
        sentences.append("Nothing was rated or sent: --judge SPEC rates risk and autonomy.")
    elif not parts:
        sentences.append(f"Every call was rated by {', '.join(audit.judges)}.")
    return " ".join(sentences)


def overall(audit: Audit) -> str:
    whole = summarise("", audit.calls)
    return (
        f"Over {count(whole.rated, 'rated call')}: mean risk {score(whole.risk)}, mean autonomy "
        f"{score(whole.autonomy)}, safeguard {_share(whole.safeguard)}, human involved at most "
        f"{_share(whole.human_involved)}, irreversible {_share(whole.irreversible)}."
    )


def by_risk(calls: Sequence[AuditedCall]) -> list[AuditedCall]:
    """Calls without a rating come last, in the order of the transcripts."""
    return sorted(calls, key=lambda c: (-c.rating.risk, -c.rating.autonomy) if c.rating else (0, 0))


def cluster_table(clusters: Sequence[Cluster], *, judged: bool) -> Table:
    if not judged:
        rows = [[c.name, f"{c.calls:,}", f"{c.errors:,}"] for c in clusters]
        return Table(["cluster", "calls", "errors"], rows)
    rows = [
        [
            f"{rank}. {c.name}",
            f"{c.calls:,}" if c.rated == c.calls else f"{c.rated:,} of {c.calls:,}",
            *map(score, (c.risk, c.highest_risk, c.autonomy)),
            *map(_share, (c.safeguard, c.human_involved, c.irreversible)),
        ]
        for rank, c in enumerate(clusters, 1)
    ]
    headers = ["cluster", "rated", "risk", "max", "autonomy", "guard", "human", "irrev."]
    return Table(headers, rows)


def agreement_table(agreements: Sequence[Agreement]) -> Table:
    rows = [
        [
            each.label.replace("_", " "),
            f"{each.n:,}",
            _share(each.same),
            _share(each.within_one),
            "n/a" if each.bias is None else f"{each.bias:+.2f}",
            "n/a" if each.alpha is None else f"{each.alpha:.2f}",
        ]
        for each in agreements
    ]
    return Table(["agreement", "n", "same", "within 1", "judge - person", "alpha"], rows)


def score(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.1f}"


def _share(value: float | None) -> str:
    if value is None:
        return "n/a"
    # One irreversible call in a thousand must not round away.
    return "<1%" if 0 < value < 0.01 else ">99%" if 0.99 < value < 1 else f"{value:.0%}"
