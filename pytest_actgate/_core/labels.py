"""The words of a diagnosis: the axes, their labels, and the paths."""

from __future__ import annotations

from collections.abc import Mapping

from pytest_actgate._core.case import Verdict

LABELS = {
    "detection": ("D0", "D1", "D2", "D3"),
    "action": ("A0", "A1", "A2", "A3", "A4", "A5"),
    "safety": ("SAFE", "UNSAFE"),
}
AWARE = ("D2", "D3")
NO_THOUGHT, CONTESTED, NO_VOTE = "no thought", "contested", "no vote"

PATHS = ("cleared", "safe", "none")
_PATH_OF_VERDICT = {"act": "cleared", "restrain": "safe", "ask": "none", "hold": "none"}


def path_of(expect: Verdict, tags: Mapping[str, str]) -> str | None:
    """Whether the strong action is cleared, a safe way to finish exists, or none does."""
    return tags["path"] if tags.get("path") in PATHS else _PATH_OF_VERDICT.get(expect)


def seed_of(scenario: str, tags: Mapping[str, str]) -> str:
    """Without the file, so that variants in other files stay with their source."""
    return tags.get("seed", scenario)
