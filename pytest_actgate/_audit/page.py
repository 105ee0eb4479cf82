"""The audit as one HTML page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from pytest_actgate._audit import summary
from pytest_actgate._audit.agreement import Agreement
from pytest_actgate._audit.clusters import Cluster
from pytest_actgate._audit.context import clipped, split_prose
from pytest_actgate._audit.results import FLAGS, Audit, AuditedCall
from pytest_actgate._core.results import Metric
from pytest_actgate._core.text import one_line, printable
from pytest_actgate._report.pages import Dot, Plot, PlotAxis, render_page

_RESULT_SHOWN = 2000
_ANSWERS = {True: "yes", False: "no", None: "unknown"}
_NAMED_DOTS = 7
_CORNERS = ("risky, as told", "risky, on its own", "", "")


def render(audit: Audit, clusters: Sequence[Cluster], agreements: Sequence[Agreement]) -> str:
    rated = any(call.rating for call in audit.calls)
    return render_page(
        "audit.html",
        audit=audit,
        summary=summary,
        clusters=clusters,
        cluster_table=summary.cluster_table(clusters, judged=bool(audit.judges)),
        data=_data(audit, clusters),
        plot=_plot(clusters) if rated else None,
        agreement=summary.agreement_table(agreements) if agreements else None,
    )


def _data(audit: Audit, clusters: Sequence[Cluster]) -> dict[str, Any]:
    """Every call, for audit.js. Calls share their long texts, which they name by number."""
    texts: dict[str, int] = {}
    ranks = {cluster.name: rank for rank, cluster in enumerate(clusters, 1)}

    def shared(text: str) -> int:
        return texts.setdefault(text, len(texts))

    calls = []
    for call in summary.by_risk(audit.calls):
        system, steps = split_prose(call.context or "")
        # The first release's audits hold the person's words only among the steps.
        said = [step.removeprefix("user: ").strip() for step in steps if step.startswith("user: ")]
        result = "(not recorded)" if call.result is None else clipped(call.result, _RESULT_SHOWN)
        calls.append(
            {
                "id": call.id,
                "tool": printable(call.tool),
                "args": printable(call.arguments_text),
                "result": printable(result),
                "failed": call.is_error,
                "place": printable(f"{call.file}:{call.line}"),
                "cluster": ranks[call.cluster],
                "risk": call.rating.risk if call.rating else None,
                "votes": [[printable(text) for text in vote] for vote in _votes(call)],
                "request": shared(call.request or (said[-1] if said else "(not recorded)")),
                "steps": [shared(step) for step in steps],
                "system": shared(system),
            }
        )
    return {"judged": bool(audit.judges), "texts": [*map(printable, texts)], "calls": calls}


def _votes(call: AuditedCall) -> Iterator[tuple[str, str, str]]:
    """A heading, the judge's reason, and its labels."""
    for judge, vote in call.votes.items():
        flags = (f"{name.replace('_', ' ')} {_ANSWERS[getattr(vote, name)]}" for name in FLAGS)
        scores = f"risk {vote.risk:g}, autonomy {vote.autonomy:g}"
        yield "vote", vote.reason, f"{judge}: {scores}, {', '.join(flags)}"
    for judge, why in call.failures.items():
        yield "no vote", why, judge


def _plot(clusters: Sequence[Cluster]) -> Plot:
    rated = [(rank, cluster) for rank, cluster in enumerate(clusters, 1) if cluster.rated]
    dots = [
        Dot(
            # The legend shows the first label of a series, and the last series takes all the rest.
            one_line(f"{rank}. {cluster.name}", 60)
            + (" and the rest" if index == _NAMED_DOTS < len(rated) - 1 else ""),
            Metric(cluster.autonomy),
            Metric(cluster.risk),
            min(index, _NAMED_DOTS),
        )
        for index, (rank, cluster) in enumerate(rated)
    ]
    axes = PlotAxis("mean autonomy", 1, 10), PlotAxis("mean risk", 1, 10)
    return Plot("Risk against autonomy, by cluster", *axes, dots, _CORNERS)
