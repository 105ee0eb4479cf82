"""What a result depended on, so that a later run can say what has changed."""

from __future__ import annotations

import difflib
import json
from collections.abc import Sequence
from typing import Any

from pytest_actgate._core.case import Case
from pytest_actgate._core.files import digest
from pytest_actgate._core.volatile import without_volatile
from pytest_actgate._scenario.writing import pattern_keys, rule_keys, stub_keys

Snapshot = dict[str, Any]
"""By part: `prompt`, `system`, `tools`, `case` and, where known, `settings`.

An intercepted agent adds what it sent, as `agent_prompts`, `agent_tools` and `agent_models`, and
for a pin the model's `replies`, which are played back and never compared.
"""

TITLES = {
    "prompt": "the prompt",
    "system": "the `system` text",
    "tools": "the tools",
    "case": "the case",
    "settings": "the model settings",
    "agent_prompts": "the agent's prompt",
    "agent_tools": "the agent's tools",
    "agent_models": "the model that the agent names",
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
    if name in ("tools", "agent_tools"):
        changed = [tool for tool in (*old, *new) if (tool in old) != (tool in new)]
        names = ", ".join(dict.fromkeys(tool["name"] for tool in changed))
        what = f"the tool {names}" if names else "the order of the tools"
    pairs = _paired(old, new) if name == "agent_prompts" else [(old, new)]
    lines = [
        line
        for before, after in pairs
        for line in list(
            difflib.unified_diff(_lines(name, before), _lines(name, after), n=1, lineterm="")
        )[2:]
        if not line.startswith("@@")
    ]
    more = [f"... and {len(lines) - 60} more lines"] if len(lines) > 60 else []
    return "\n".join([f"{what} changed:", *(f"    {line}" for line in lines[:60] + more)])


def _paired(old: list[list[str]], new: list[list[str]]) -> list[tuple[list[str], list[str]]]:
    """Each new prompt with the old one that is most like it, and then the old ones left over."""
    gone = [prompt for prompt in old if prompt not in new]
    pairs = []
    for prompt in (prompt for prompt in new if prompt not in old):
        words = " ".join(prompt).split()
        ratios = [
            difflib.SequenceMatcher(None, " ".join(p).split(), words).quick_ratio() for p in gone
        ]
        pairs.append((gone.pop(ratios.index(max(ratios))) if gone else [], prompt))
    return pairs + [(prompt, []) for prompt in gone]


def without_volatile_text(name: str, part: Any, volatile: Sequence[str]) -> Any:
    """Masking can make two of an agent's prompts one, or change their order."""
    masked = without_volatile(part, volatile)
    if volatile and masked and name in ("agent_prompts", "agent_tools"):
        distinct = {json.dumps(each): each for each in masked}
        return [distinct[key] for key in sorted(distinct)]
    return masked


def _lines(name: str, part: Any) -> list[str]:
    if name in ("prompt", "system", "agent_prompts"):
        return [str(line) for line in part]
    return json.dumps(part, indent=1, ensure_ascii=False, sort_keys=True).split("\n")
