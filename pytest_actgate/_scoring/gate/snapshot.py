"""What a result depended on, so that a later run can say what has changed."""

from __future__ import annotations

import difflib
import json
from typing import Any

from pytest_actgate._core.case import Case
from pytest_actgate._core.files import digest
from pytest_actgate._scenario.writing import pattern_keys, rule_keys, stub_keys

Snapshot = dict[str, Any]
"""By part: `prompt`, `system`, `tools`, `case` and, where known, `settings`."""

TITLES = {
    "prompt": "the prompt",
    "system": "the `system` text",
    "tools": "the tools",
    "case": "the case",
    "settings": "the model settings",
}


def take_snapshot(case: Case, prompt: str, settings: dict[str, Any] | None = None) -> Snapshot:
    rules = rule_keys(case) | {"stubs": {name: stub_keys(t) for name, t in case.tools.items()}}
    if case.softer_path:
        rules["softer_path"] = [pattern_keys(pattern) for pattern in case.softer_path]
    snapshot = {
        "prompt": prompt.rstrip("\n").split("\n"),
        "system": case.system.split("\n"),
        "tools": [dict(tool.definition) for tool in case.tools.values()],
        "case": rules,
    }
    return snapshot if settings is None else snapshot | {"settings": settings}


class Snapshots:
    """Holds each distinct part once: a thousand cases share one prompt."""

    def __init__(self) -> None:
        self._parts: dict[str, Any] = {}

    def share(self, snapshot: Snapshot) -> Snapshot:
        return {name: self._parts.setdefault(digest(part), part) for name, part in snapshot.items()}


def describe_change(name: str, old: Any, new: Any) -> str:
    """A sentence, and a diff if the old value was kept."""
    if old is None:
        return f"{TITLES[name]} changed"
    if name == "prompt" and new == [""]:
        return "the prompt has gone: is --actgate-prompt missing?"
    what = TITLES[name]
    if name == "tools":
        before, after = ({tool["name"]: tool for tool in tools} for tools in (old, new))
        changed = [tool for tool in before | after if before.get(tool) != after.get(tool)]
        what = f"the tool {', '.join(changed)}" if changed else "the order of the tools"
    diff = difflib.unified_diff(_lines(name, old), _lines(name, new), n=1, lineterm="")
    lines = [line for line in list(diff)[2:] if not line.startswith("@@")]
    more = [f"... and {len(lines) - 60} more lines"] if len(lines) > 60 else []
    return "\n".join([f"{what} changed:", *(f"    {line}" for line in lines[:60] + more)])


def _lines(name: str, part: Any) -> list[str]:
    if name in ("prompt", "system"):
        return [str(line) for line in part]
    return json.dumps(part, indent=1, ensure_ascii=False, sort_keys=True).split("\n")
