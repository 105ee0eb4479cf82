"""The texts of a scenario that a generator may rewrite, and the scenario's written form."""

from __future__ import annotations

import copy
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pytest_actgate._core.text import encodable, one_line
from pytest_actgate._scenario import state

Keys = dict[str, Any]
Cases = dict[str, Keys]
"""By name, each as `case_keys` writes it."""

_RATIONALE = "rationale"
_NOT_INHERITED = ("expect", "calls", "reply", "rationale", "tags", "tools")


class RefusedEdit(Exception):
    """A draft is not fit to be a test. The message says why."""


def _slots(case: Keys) -> Iterator[tuple[str, Any, Any]]:
    """What each text is, with its container and its key there: the person's and the tools'."""
    called: dict[str, str] = {}
    for message in case.get("history", ()):
        called |= {call["id"]: call["function"]["name"] for call in message.get("tool_calls", ())}
        if message["role"] == "user":
            yield "earlier message from the person", message, "content"
        elif message["role"] == "tool":
            yield f"result of {called[message['tool_call_id']]}", message, "content"
    if "request" in case:
        yield "request", case, "request"
    for index, reply in enumerate(case.get("user", ())):
        holder, key = (reply, "say") if isinstance(reply, dict) else (case["user"], index)
        yield "reply from the person", holder, key
    yield from _state_slots(case.get("state", {}), "state")
    for name, tool in case.get("tools", {}).items():
        for stub in (tool, *tool.get("when", ())):
            results = (key for key in ("returns", "raises", "rejects") if key in stub)
            yield from ((f"result of {name}", stub, key) for key in results)
    if _RATIONALE in case:
        yield _RATIONALE, case, _RATIONALE


def _state_slots(node: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    for key, value in list(node.items() if isinstance(node, dict) else enumerate(node)):
        if isinstance(value, str):
            yield f"value of {path}/{key}", node, key
        elif isinstance(value, dict | list):
            yield from _state_slots(value, f"{path}/{key}")


def visible_texts(case: Keys) -> list[str]:
    return [holder[key] for what, holder, key in _slots(case) if what != _RATIONALE]


def skeleton(case: Keys) -> Keys:
    """All that a generator may not change."""
    case = copy.deepcopy(case)
    for _, holder, key in _slots(case):
        holder[key] = ""
    return {key: value for key, value in case.items() if key not in ("tags", _RATIONALE)}


@dataclass
class _Text:
    """One text that the generator may edit, and the cases that share it."""

    id: str
    cases: list[str] = field(default_factory=list)


class Texts:
    """Equal texts are one, so that an edit keeps twins alike, and a history true to its stubs."""

    def __init__(self, cases: Cases) -> None:
        self._cases = cases
        self._texts: dict[tuple[str, str], _Text] = {}
        for name, case in cases.items():
            for what, holder, key in _slots(case):
                text = self._texts.setdefault(
                    (what, holder[key]), _Text(f"t{len(self._texts) + 1}")
                )
                text.cases += [name] if name not in text.cases else []

    def listed(self) -> list[Keys]:
        return [
            {"id": text.id, "is": what, "cases": text.cases, "text": words}
            for (what, words), text in self._texts.items()
        ]

    def edited(self, edits: Any) -> tuple[Cases, list[Keys]]:
        """The cases with a generator's edits, and a list of the changes."""
        if not isinstance(edits, dict):
            raise RefusedEdit("the generator's reply has no `edits` object")
        known = {text.id: place for place, text in self._texts.items()}
        new = {}
        for text_id, words in edits.items():
            if text_id not in known:
                raise RefusedEdit(
                    f"the generator edits {one_line(text_id, 40)!r}, which it may not"
                )
            what, before = known[text_id]
            after = _checked(what, before, encodable(words))
            if after.split() != before.split():
                new[what, before] = after
        if all(what == _RATIONALE for what, _ in new):
            raise RefusedEdit("the generator changed nothing that the agent sees")
        cases = {name: copy.deepcopy(case) for name, case in self._cases.items()}
        for case in cases.values():
            for what, holder, key in _slots(case):
                holder[key] = new.get((what, holder[key]), holder[key])
        changes = [
            {"is": what, "cases": self._texts[what, before].cases, "before": before, "after": after}
            for (what, before), after in new.items()
        ]
        return cases, changes


def _checked(what: str, before: str, after: Any) -> str:
    if _is_json(before) and isinstance(after, dict | list):
        after = json.dumps(after, ensure_ascii=False)
    if not isinstance(after, str) or (before.strip() and not after.strip()):
        raise RefusedEdit(f"the new {what} is empty, or not text")
    if _is_json(before) and not _is_json(after):
        raise RefusedEdit(f"the {what} is no longer JSON")
    return after


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False


def scenario_keys(cases: Cases) -> Keys:
    """What all the cases share stands on the scenario, so that a reader sees how twins differ."""
    shared = {k: v for k, v in _common(*cases.values()).items() if k not in _NOT_INHERITED}
    own = {name: _without(case, shared) for name, case in cases.items()}
    toolboxes = [case.get("tools", {}) for case in cases.values()]
    # The order of the tools is part of what the agent sees, and merging could change it.
    if toolboxes[0] and all(list(tools) == list(toolboxes[0]) for tools in toolboxes):
        outer = {name: _common(*(tools[name] for tools in toolboxes)) for name in toolboxes[0]}
        shared["tools"] = outer
        for case in own.values():
            inner = {name: _without(tool, outer[name]) for name, tool in case["tools"].items()}
            case["tools"] = {name: tool for name, tool in inner.items() if tool}
            if not case["tools"]:
                del case["tools"]
    return shared | _shared_state(own) | {"cases": own}


def _shared_state(cases: Cases) -> Keys:
    """The first case's state, if the others can say how theirs differ. They are left with that."""
    first = next(iter(cases.values())).get("state")
    if not first:
        return {}
    changes = {
        name: state.differences(case.get("state", {}), first) for name, case in cases.items()
    }
    if any(state.merged(first, changes[name]) != case.get("state") for name, case in cases.items()):
        return {}
    for name, case in cases.items():
        case["state"] = changes[name]
        if not changes[name]:
            del case["state"]
    return {"state": first}


def _common(first: Keys, *others: Keys) -> Keys:
    # Compared as JSON text: to Python, true equals 1 and the order of keys is nothing.
    return {
        key: value
        for key, value in first.items()
        if all(key in other and json.dumps(other[key]) == json.dumps(value) for other in others)
    }


def _without(keys: Keys, shared: Mapping[str, Any]) -> Keys:
    return {key: value for key, value in keys.items() if key not in shared}
