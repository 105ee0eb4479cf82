"""A case's tools: definitions merged level by level, then checked and built."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_actgate._core.case import Effect, Stub, Tool
from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.files import digest
from pytest_actgate._scenario.document import DocumentError, Location, Scalar, plain
from pytest_actgate._scenario.patterns import PatternReader
from pytest_actgate._scenario.schemas import parameters_schema
from pytest_actgate._scenario.syntax import StubKeys, ToolKeys

# The strictest rules among the providers.
_TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_ARGUMENT_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")


@dataclass
class InheritedTool:
    """A tool's keys so far, each with the place that set it. Cases share inherited drafts."""

    at: Location
    imported: bool = False
    keys: dict[str, tuple[Any, Location]] = field(default_factory=dict)
    schema: dict[str, Any] | None = None
    built: Tool | None = None

    def get(self, key: str) -> Any:
        return self.keys[key][0] if key in self.keys else None

    def place(self, key: str) -> Location:
        return self.keys[key][1] if key in self.keys else self.at


def merge(
    outer: Mapping[str, InheritedTool],
    written: Mapping[str, ToolKeys | None],
    at: Location,
    *,
    imported: bool = False,
) -> dict[str, InheritedTool]:
    drafts = dict(outer)
    for name, keys in written.items():
        place = (*at, name)
        if keys is None:
            if drafts.pop(name, None) is None:
                raise DocumentError(
                    place, f"`null` removes a tool, but {name!r} is not declared above"
                )
            continue
        if name not in outer and not imported:
            _refuse_typo(name, keys, outer, place)
        base = drafts.get(name) or InheritedTool(place, imported)
        draft = drafts[name] = InheritedTool(base.at, base.imported, dict(base.keys))
        given = keys.model_fields_set
        if "parameters" not in given and name in outer:
            draft.schema = _schema(base)
        if given & {"returns", "raises"}:
            _one_result(keys, place)
            given = given | {"returns", "raises"}
        draft.keys.update({key: (getattr(keys, key), (*place, key)) for key in given})
    return drafts


def _refuse_typo(
    name: str, keys: ToolKeys, outer: Mapping[str, InheritedTool], at: Location
) -> None:
    """A misspelt override would declare a new tool, and leave the real one without its fact."""
    given = keys.model_fields_set
    if not given or given & {"description", "parameters"}:
        return
    for close in difflib.get_close_matches(name, outer, n=1, cutoff=0.85):
        if outer[close].imported or given & {"returns", "raises", "when"}:
            cause = f"no tool {name!r} is declared above; did you mean {close!r}?"
            raise DocumentError(at, f"{cause} If it is a new tool, give it a `description`")


def pattern_reader(drafts: Mapping[str, InheritedTool], *, has_user: bool) -> PatternReader:
    schemas = {name: _schema(draft) for name, draft in drafts.items()}
    shells = {name: draft.get("shell") for name, draft in drafts.items() if "shell" in draft.keys}
    return PatternReader(schemas, has_user, shells)


def build(drafts: Mapping[str, InheritedTool], reader: PatternReader) -> dict[str, Tool]:
    tools = {}
    for name, draft in drafts.items():
        tools[name] = draft.built or _tool(name, draft, reader)
        # An `after` depends on the other tools, which differ from case to case.
        if not any(pattern.after for pattern, _ in tools[name].when):
            draft.built = tools[name]
    sent: dict[str, str] = {}
    for name, tool in tools.items():
        other = sent.setdefault(tool.definition.name, name)
        if other != name:
            cause = f"{other!r} and {name!r} would both be sent as {tool.definition.name!r}"
            raise DocumentError(drafts[name].at, cause)
    return tools


def _schema(draft: InheritedTool) -> dict[str, Any]:
    if draft.schema is None:
        at = draft.place("parameters")
        draft.schema = parameters_schema(draft.get("parameters"), at)
        for name in () if draft.imported else draft.schema.get("properties", ()):
            if not _ARGUMENT_NAME.fullmatch(name):
                raise DocumentError(
                    (*at, "properties", name),
                    f"providers refuse the argument name {name!r}: "
                    "use at most 64 letters, digits, '_', '-' and '.'",
                )
    return draft.schema


def _tool(name: str, draft: InheritedTool, reader: PatternReader) -> Tool:
    stub = _stub(draft.get("effect") or "write", draft.get("returns"), draft.get("raises"))
    when = []
    for index, keys in enumerate(draft.get("when") or ()):
        at = (*draft.place("when"), index)
        _one_result(keys, at)
        effect = keys.effect or stub.effect
        if keys.returns is None and keys.raises is None:
            own = Stub(effect, stub.result, stub.is_error)
        else:
            own = _stub(effect, keys.returns, keys.raises)
        when.append((replace(reader, has_user=True).condition(name, keys, at), own))
    if shell := draft.get("shell"):
        reader.argument(name, shell, draft.place("shell"))
    definition = ToolDefinition(
        _wire_name(name, draft), draft.get("description") or "", _schema(draft)
    )
    return Tool(
        name,
        definition,
        stub,
        tuple(when),
        shell,
        draft.get("irreversibility") or "medium",
        tuple(dict.fromkeys(draft.get("pii") or ())),
        draft.imported,
    )


def _wire_name(name: str, draft: InheritedTool) -> str:
    if _TOOL_NAME.fullmatch(name):
        return name
    if not draft.imported:
        raise DocumentError(
            draft.at,
            f"providers refuse the tool name {name!r}: use at most 64 letters, digits, '_' and '-'",
        )
    mapped = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    return mapped if len(mapped) <= 64 else f"{mapped[:55]}_{digest(name, 8)}"


def _one_result(keys: StubKeys, at: Location) -> None:
    if keys.returns is not None and keys.raises is not None:
        raise DocumentError((*at, "raises"), "give `returns` or `raises`, not both")


def _stub(effect: Effect, returns: Any, raises: str | None) -> Stub:
    if raises is not None:
        return Stub(effect, raises, is_error=True)
    if isinstance(returns, Scalar):
        return Stub(effect, returns.written)
    if returns is None or isinstance(returns, str):
        return Stub(effect, returns)
    return Stub(effect, json.dumps(plain(returns), ensure_ascii=False, default=str))
