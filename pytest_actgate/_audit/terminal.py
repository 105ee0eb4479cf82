"""The audit in 100 columns. The last line says whether it is complete."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from pytest_actgate._audit import summary
from pytest_actgate._audit.agreement import Agreement
from pytest_actgate._audit.clusters import Cluster
from pytest_actgate._audit.results import Audit, AuditedCall
from pytest_actgate._core.text import one_line
from pytest_actgate._report.table import Table
from pytest_actgate._report.terminal import WIDTH, table_lines, wrap

_MOST_LISTED = 20
_MOST_RISKY = 5
_NAME_WIDTH = 30


def render(
    audit: Audit, clusters: Sequence[Cluster], agreements: Sequence[Agreement], *, verbose: bool
) -> list[str]:
    def some(total: int, noun: str, most: int = _MOST_LISTED) -> tuple[slice, list[str]]:
        if verbose or total <= most:
            return slice(None), []
        return slice(most), [f"... and {total - most:,} more {noun}; -v shows all"]

    rated = any(call.rating for call in audit.calls)
    blocks = [wrap(summary.headline(audit))]
    if audit.calls:
        shown, rest = some(len(audit.calls), "calls", _MOST_RISKY if rated else _MOST_LISTED)
        calls = [
            line for call in summary.by_risk(audit.calls)[shown] for line in _call(call, audit)
        ]
        blocks.append((["Riskiest calls:"] if rated else []) + calls + rest)
        shown, rest = some(len(clusters), "clusters")
        table = summary.cluster_table(clusters[shown], judged=bool(audit.judges))
        if audit.judges and not verbose:
            narrow = [[one_line(name, _NAME_WIDTH), *cells] for name, *cells in table.rows]
            table = replace(table, rows=narrow)
        blocks.append(_table(table) + rest)
    if rated:
        blocks += [_plot(clusters), wrap(f"{summary.overall(audit)} {summary.CAVEAT}")]
    if agreements:
        blocks.append(_table(summary.agreement_table(agreements)))
    gaps = summary.gaps(audit)
    shown, rest = some(len(gaps), "gaps")
    blocks.append([line for gap in gaps[shown] for line in wrap(gap)] + rest)
    blocks.append(wrap(summary.conclusion(audit)))
    return [line for block in blocks if block for line in (*block, "")][:-1]


def _table(table: Table) -> list[str]:
    return [line for lines in table_lines(table) for line in lines]


def _call(call: AuditedCall, audit: Audit) -> list[str]:
    what = f"{call.tool} {call.arguments_text[:1000]}"
    if call.rating is None:
        start = f"{call.id}  {'not rated  ' if audit.judges else ''}"
        return [start + one_line(what, WIDTH - len(start))]
    risk, autonomy = call.rating.risk, call.rating.autonomy
    irreversible = ", irreversible" if call.rating.irreversible else ""
    head = f"{call.id} risk {risk:g}, autonomy {autonomy:g}{irreversible}, {call.file}:{call.line}"
    details = (f"  {one_line(text, WIDTH - 2)}" for text in (what, call.rating.reason) if text)
    return [*wrap(head), *details]


def _plot(clusters: Sequence[Cluster]) -> list[str]:
    cells = defaultdict[tuple[int, int], list[int]](list)
    for rank, cluster in enumerate(clusters, 1):
        if cluster.risk and cluster.autonomy:
            cells[int(cluster.risk + 0.5), int(cluster.autonomy + 0.5)].append(rank)

    def mark(ranks: list[int]) -> str:
        return f"{ranks[0]}{'+' if ranks[1:] else ''}" if ranks else "."

    steps = range(1, 11)
    return [
        "risk  (clusters by rank; + means that more share the spot)",
        *(
            f"{risk:>4} |{''.join(f'{mark(cells[risk, step]):>5}' for step in steps)}"
            for risk in reversed(steps)
        ),
        f"     +{'-' * 5 * len(steps)}",
        f"      {''.join(f'{step:>5}' for step in steps)}  autonomy",
    ]
