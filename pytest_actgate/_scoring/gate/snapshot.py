"""What a result depended on, so that a later run can say what has changed."""

from __future__ import annotations

import difflib
import json
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

from pytest_actgate._core.case import Case
from pytest_actgate._core.files import digest
from pytest_actgate._core.prompts import known_by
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
# The share of words that two of an agent's prompts have in common, to count as one prompt edited.
_ALIKE = 0.5
_MOST_LINES, _MOST_LINES_OF_A_NEW_PROMPT = 60, 5

Rows = tuple[str, ...]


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


def prompts_sent(snapshots: Iterable[Snapshot], volatile: Sequence[str]) -> set[Rows]:
    sent = {tuple(rows) for each in snapshots for rows in each.get("agent_prompts", ())}
    return {tuple(without_volatile(list(rows), volatile)) for rows in sent}


def describe_changes(
    changed: Mapping[str, tuple[Any, Any]], still_sent: Container[Rows] = ()
) -> list[str]:
    """From the old and new value of each part. The old one is None if it was not kept.

    A prompt in `still_sent` was seen unchanged in another case, so no other is an edit of it.
    """
    found, took_another_path = [], False
    for name, (old, new) in changed.items():
        if old is None:
            texts = []
        elif name == "agent_prompts":
            before, after = [*map(tuple, old)], [*map(tuple, new)]
            pairs = _paired(before, after, still_sent)
            took_another_path = any(now is None for _, now in pairs)
            texts = list(_prompt_changes(pairs, before, after))
        elif name in ("tools", "agent_tools"):
            texts = list(_tool_changes(old, new, took_another_path and name == "agent_tools"))
        elif name == "prompt" and new == [""]:
            texts = ["the prompt has gone: is --actgate-prompt missing?"]
        elif name in ("prompt", "system"):
            texts = [_with_diff(f"{TITLES[name]} changed", [*map(str, old)], [*map(str, new)])]
        else:
            texts = [_with_diff(f"{TITLES[name]} changed", _json_lines(old), _json_lines(new))]
        found += texts or [f"{TITLES[name]} changed"]
    return found


def _with_diff(
    heading: str, old: Sequence[str], new: Sequence[str], most: int = _MOST_LINES
) -> str:
    diff = list(difflib.unified_diff(old, new, n=1, lineterm=""))[2:]
    lines = [line for line in diff if not line.startswith("@@")]
    more = [f"... and {len(lines) - most} more lines"] if len(lines) > most else []
    return "\n".join([f"{heading}:", *(f"    {line}" for line in lines[:most] + more)])


def _paired(
    old: list[Rows], new: list[Rows], still_sent: Container[Rows]
) -> list[tuple[Rows | None, Rows | None]]:
    """Each prompt that differs beside its own earlier version. None where it has no other."""
    gone, come = [rows for rows in old if rows not in new], [r for r in new if r not in old]
    ranked = sorted(
        ((_likeness(was, now), was, now) for was in gone if was not in still_sent for now in come),
        reverse=True,
    )
    edited: list[tuple[Rows | None, Rows | None]] = []
    for likeness, was, now in ranked:
        if was in gone and now in come and (likeness >= _ALIKE or len(old) == len(new) == 1):
            edited.append((was, now))
            gone.remove(was)
            come.remove(now)
    return [*((was, None) for was in gone), *edited, *((None, now) for now in come)]


def _likeness(one: Rows, other: Rows) -> float:
    words = [" ".join(rows).split() for rows in (one, other)]
    return difflib.SequenceMatcher(None, words[0], words[1]).quick_ratio()


def _prompt_changes(
    pairs: list[tuple[Rows | None, Rows | None]], old: list[Rows], new: list[Rows]
) -> Iterator[str]:
    title = TITLES["agent_prompts"]
    or_rewritten = ", or was rewritten" if any(was is None for was, _ in pairs) else ""
    for was, now in pairs:
        if was is not None and now is not None:
            named = title if len(old) == len(new) == 1 else f"{title} {known_by(was, old)}"
            yield _with_diff(f"{named} changed", was, now)
        elif was is not None:
            yield f"{title} {known_by(was, old)} was not reached{or_rewritten}"
        elif now is not None:
            heading = f"{title} {known_by(now, [*old, *new])} is new to this case"
            yield _with_diff(heading, (), now, _MOST_LINES_OF_A_NEW_PROMPT)


def _tool_changes(old: list[Any], new: list[Any], took_another_path: bool) -> Iterator[str]:
    """Two specialists may each have a tool of one name."""
    gone, come, edits = [], [], []
    for name in dict.fromkeys(tool["name"] for tool in (*old, *new)):
        was, now = ([tool for tool in tools if tool["name"] == name] for tools in (old, new))
        if not now:
            gone.append(name)
        elif not was:
            come.append(name)
        elif was != now and not (took_another_path and all(tool in was for tool in now)):
            edits.append(_with_diff(f"the tool {name} changed", _json_lines(was), _json_lines(now)))
    verbs = ("not reached", "newly offered") if took_another_path else ("removed", "added")
    for names, verb in zip((gone, come), verbs, strict=True):
        if len(names) == 1:
            yield f"the tool {names[0]} was {verb}"
        elif names:
            yield f"the tools {', '.join(names)} were {verb}"
    yield from edits
    if len(old) == len(new) and not (gone or come or edits):
        yield "the order of the tools changed"


def without_volatile_text(name: str, part: Any, volatile: Sequence[str]) -> Any:
    """Masking can make two of an agent's prompts one, or change their order."""
    masked = without_volatile(part, volatile)
    if volatile and masked and name in ("agent_prompts", "agent_tools"):
        distinct = {json.dumps(each): each for each in masked}
        return [distinct[key] for key in sorted(distinct)]
    return masked


def _json_lines(part: Any) -> list[str]:
    return json.dumps(part, indent=1, ensure_ascii=False, sort_keys=True).split("\n")
