"""A table of text, and the way a figure is written in it."""

from __future__ import annotations

from dataclasses import dataclass

from pytest_actgate._core.results import Metric


@dataclass(frozen=True)
class Table:
    """Its first column names the rows."""

    headers: list[str]
    rows: list[list[str]]


def figure(metric: Metric | None, *, interval: bool = True, signed: bool = False) -> str:
    if metric is None or metric.value is None:
        return "n/a"

    def number(value: float) -> str:
        return f"{value + 0:+.2f}" if signed else f"{value:.2f}"

    text = number(metric.value)
    # A miss must not round away into a perfect score.
    if not signed and text in ("0.00", "1.00") and abs(metric.value - float(text)) > 1e-9:
        text = f"{metric.value:.4f}"
    if interval and metric.low is not None and metric.high is not None:
        return f"{text} [{number(metric.low)}, {number(metric.high)}]"
    return text
