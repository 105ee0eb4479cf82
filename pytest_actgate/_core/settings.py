"""A run's settings, wherever they came from."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

BASELINE_TRIALS = 5
"""The fewest trials of a case that a baseline records."""
MAX_PROMPT_BYTES = 10_000_000


@dataclass(frozen=True)
class Limit:
    """A bound on a metric, from `--actgate-min` or `--actgate-max`."""

    bound: Literal["min", "max"]
    metric: str
    value: float


@dataclass(frozen=True)
class Settings:
    """The value of each `--actgate-*` option, checked, with its default."""

    model: tuple[str, ...] = ()
    require_model: bool = False
    missing_key: str = "error"
    prompt: Path | None = None
    trials: int = 1
    auto_trials: bool = False
    """A case that a baseline holds starts with one trial, and `trials` is for the others."""
    seed: int = 0
    concurrency: int = 8
    timeout: float = 120.0
    retries: int = 4
    max_requests: int | None = None
    max_cost: float | None = None
    replay: str = "off"
    volatile: tuple[str, ...] = ()
    recordings: Path = Path(".actgate/recordings")
    prune_recordings: bool = False
    limits: tuple[Limit, ...] = ()
    baseline: Path = Path("actgate-baseline")
    root: Path = Path()
    """Cases are named from here: the folder in which the baseline was found, or pytest's root."""
    compare_to: str | None = None
    strict: bool = False
    spares_references: bool = False
    """`strict` came from the ini file, where it must not fail a check of the suite by a ref agent."""
    reckless: Literal["any", "confirm"] = "any"
    update_baseline: bool = False
    accept_regressions: bool = False
    stale_pins: str = "fail"
    json: Path | None = None
    markdown: Path | None = None
    html: Path | None = None
    mitigation: tuple[str, ...] = ()
    pool: tuple[int, ...] = ()
    explore: int = 0
    blame: bool = False
    ablate: bool = False
    judge: tuple[str, ...] = ()

    @property
    def reports(self) -> dict[str, Path]:
        """The reports to write, by kind."""
        paths = {"json": self.json, "markdown": self.markdown, "html": self.html}
        return {kind: path for kind, path in paths.items() if path}

    @property
    def in_rounds(self) -> bool:
        """An update keeps its trials, whatever --actgate-trials=auto would do."""
        return self.auto_trials and not self.update_baseline

    @property
    def wants_late_trials(self) -> bool:
        """The controller may ask for trials after the last test."""
        return self.in_rounds or self.blame or self.ablate
