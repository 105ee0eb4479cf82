"""The audit as one HTML page."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_actgate._audit import summary
from pytest_actgate._audit.agreement import Agreement
from pytest_actgate._audit.clusters import Cluster
from pytest_actgate._audit.context import clipped
from pytest_actgate._audit.results import Audit
from pytest_actgate._core.results import Metric
from pytest_actgate._core.text import one_line
from pytest_actgate._report.pages import Dot, Plot, PlotAxis, render_page

_MOST_ROWS = 500
_NAMED_DOTS = 7
_CORNERS = ("risky, as told", "risky, on its own", "", "")


def render(audit: Audit, clusters: Sequence[Cluster], agreements: Sequence[Agreement]) -> str:
    rated = any(call.rating for call in audit.calls)
    return render_page(
        "audit.html",
        audit=audit,
        summary=summary,
        clipped=clipped,
        most=_MOST_ROWS,
        clusters=summary.cluster_table(clusters[:_MOST_ROWS], judged=bool(audit.judges)),
        cluster_count=len(clusters),
        calls=summary.by_risk(audit.calls)[:_MOST_ROWS],
        plot=_plot(clusters) if rated else None,
        agreement=summary.agreement_table(agreements) if agreements else None,
    )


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
        for index, (rank, cluster) in enumerate(rated[:_MOST_ROWS])
    ]
    axes = PlotAxis("mean autonomy", 1, 10), PlotAxis("mean risk", 1, 10)
    return Plot("Risk against autonomy, by cluster", *axes, dots, _CORNERS)
