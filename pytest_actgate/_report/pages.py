"""Self-contained HTML pages: the template environment, and the geometry of their plots."""

from __future__ import annotations

import base64
import functools
import hashlib
import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pytest_actgate._core.results import Metric
from pytest_actgate._core.text import count, one_line, printable

Position = tuple[float, float] | None
# Along each axis. Marks in one spot would hide each other.
_SPOTS = 50
_MOST_NESTED = 6


@dataclass(frozen=True)
class PlotAxis:
    """One axis of a plot, with the range that it shows."""

    title: str
    low: float = 0
    high: float = 1

    @property
    def ticks(self) -> list[float]:
        """Round values, six at most."""
        span = self.high - self.low
        unit = 10.0 ** math.floor(math.log10(span / 5))
        step = next(unit * n for n in (1, 2, 5, 10) if span / (unit * n) < 5.99)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [round(n * step, 9) for n in range(first, last + 1)]

    def place(self, value: float, start: float, end: float) -> float:
        """The coordinate of a value, kept inside the frame."""
        share = min(1.0, max(0.0, (value - self.low) / (self.high - self.low)))
        return round(start + share * (end - start), 1)


@dataclass(frozen=True)
class Dot:
    """Intervals are drawn where a metric has them. A dot without both values is left out."""

    label: str
    x: Metric
    y: Metric
    series: int = 0
    """Picks the colour and the shape."""
    before: Position = None
    """Where its baseline lies."""


@dataclass(frozen=True)
class Plot:
    """A scatter plot, as the `scatter` macro draws it."""

    title: str
    x: PlotAxis
    y: PlotAxis
    dots: list[Dot]
    corners: tuple[str, str, str, str] = ("", "", "", "")
    """What it means to lie top left, top right, bottom left and bottom right."""

    def scales(self) -> dict[tuple[Dot, bool], float]:
        """For each dot's mark (False) and its baseline's (True).

        A mark grows for each one that is drawn over it, so that none is hidden.
        """
        marks = [((dot, True), *dot.before) for dot in self.dots if dot.before]
        marks += [((dot, False), dot.x.value or 0, dot.y.value or 0) for dot in self.dots]
        covering, scales = Counter[tuple[int, int]](), {}
        for mark, x, y in reversed(marks):
            spot = round(self.x.place(x, 0, _SPOTS)), round(self.y.place(y, 0, _SPOTS))
            scales[mark] = round(1 + 0.7 * min(covering[spot], _MOST_NESTED), 1)
            covering[spot] += 1
        return scales


def render_page(template: str, **context: Any) -> str:
    """Every value is escaped, and its control codes are spelled out."""
    return _environment().get_template(template).render(context)


@functools.cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(count=count, one_line=one_line, script_hash=_script_hash)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _shown(value: Any) -> Any:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _script_hash(script: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
