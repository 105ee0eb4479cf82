"""What a run collected, and so which of a baseline's cases have moved, gone or lost their pin."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from pytest_actgate._scoring.gate.baseline import Baseline, BaselineCase, file_of


@dataclass
class Listing:
    """A case that exists today, whether or not it ran."""

    pin: bool | None
    """None if a conftest.py has had no chance to mark it."""
    parts: dict[str, str] = field(default_factory=dict)


@dataclass
class Inventory:
    """The suite as far as a run has seen it, before any selection."""

    files: set[str] = field(default_factory=set)
    """Those that were collected, Python files too."""
    cases: dict[str, Listing] = field(default_factory=dict)
    """By key, without a variant. Those of a Python test are known only if it ran."""
    tests: dict[str, bool | None] = field(default_factory=dict)
    """Python tests, and whether each has the pin's mark. A class stands for those not collected."""
    other_files: bool = False
    """The project has scenario files that were not collected."""
    is_taken: bool = False
    """Without this, it lists only some cases that ran, and tells nothing of the rest."""

    def add(self, other: Inventory) -> None:
        self.is_taken |= other.is_taken
        self.files |= other.files
        self.tests |= other.tests
        self.other_files |= other.other_files
        for key, listing in other.cases.items():
            self.cases.setdefault(key, listing)  # What a case's own run said came first.

    def listing(self, key: str) -> Listing | None:
        stems = (key[:index] for index, letter in enumerate(key + "[") if letter == "[")
        return next((self.cases[stem] for stem in stems if stem in self.cases), None)

    def test_of(self, key: str) -> str | None:
        names = key.partition("[")[0].split("::")
        stems = ("::".join(names[:length]) for length in range(2, len(names) + 1))
        return next((stem for stem in stems if stem in self.tests), None)


@dataclass
class Losses:
    """The keys of a baseline that no longer are what they were."""

    moved: dict[str, str] = field(default_factory=dict)
    """To their keys of today."""
    gone: list[str] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)
    """Their file has gone, but they may be in one that this run left out."""
    unpinned: list[str] = field(default_factory=list)


def take_stock(baseline: Baseline, inventory: Inventory, root: Path) -> Losses:
    losses, moves = Losses(), _moves(baseline, inventory, root)
    missing = {file for file in set(map(file_of, baseline.cases)) if not (root / file).exists()}
    tests = {test.partition("::")[2]: test for test in inventory.tests}
    for key, recorded in baseline.cases.items():
        file, today = file_of(key), key
        is_known = inventory.listing(key) or inventory.test_of(key)
        if not is_known and (file in missing or file in inventory.files):
            test, _, rest = key.removeprefix(f"{file}::").rpartition("::")
            if key in moves:
                today = losses.moved[key] = moves[key]
            elif (name := test.partition("[")[0]) in tests:
                today = losses.moved[key] = f"{file_of(tests[name])}::{test}::{rest}"
            else:
                is_sure = file in inventory.files or not inventory.other_files
                (losses.gone if is_sure else losses.unseen).append(key)
        if _is_unpinned(today, recorded, inventory):
            losses.unpinned.append(key)
    return losses


def _moves(baseline: Baseline, inventory: Inventory, root: Path) -> dict[str, str]:
    """The old key of each case that the baseline does not have under its present one."""
    moves = {}
    for stem, listing in inventory.cases.items():
        for variant in baseline.variants:
            key = f"{stem}[{variant}]" if variant else stem
            if key in baseline.cases:
                continue
            old = baseline.find(key, listing.parts, variant, root)
            if old and (old not in moves or listing.pin):
                moves[old] = key
    return moves


def _is_unpinned(key: str, recorded: BaselineCase, inventory: Inventory) -> bool:
    if listing := inventory.listing(key):
        return bool(recorded.pin) and listing.pin is False
    return bool(recorded.marked) and inventory.tests.get(inventory.test_of(key) or "") is False
