"""A case's tools: definitions merged level by level, then checked and built."""

from __future__ import annotations

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_actgate._core.case import Claims, Stub, Tool
from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.files import digest
from pytest_actgate._scenario import doubts, state
from pytest_actgate._scenario.document import DocumentError, Location, Scalar, plain
from pytest_actgate._scenario.patterns import PatternReader
from pytest_actgate._scenario.schemas import parameters_schema
from pytest_actgate._scenario.syntax import ToolKeys, WhenKeys

# The strictest rules among the providers.
_TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_ARGUMENT_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_RESULT_KEYS = ("returns", "raises", "rejects", "reads")


@dataclass
class InheritedTool:
    """A tool's keys so far, each with the place that set it. Cases share inherited drafts."""

    at: Location
    imported: bool = False
    keys: dict[str, tuple[Any, Location]] = field(default_factory=dict)
    schema: dict[str, Any] | None = None
    built: Tool | None = None
    replaced_writes: list[tuple[WhenKeys, Location]] = field(default_factory=list)
    """The rules that made a call a write, in outer `when` lists that an inner one replaced."""

    def get(self, key: str) -> Any:
        return self.keys[key][0] if key in self.keys else None

    def place(self, key: str) -> Location:
        return self.keys[key][1] if key in self.keys else self.at

    @property
    def left_to_agent(self) -> bool:
        return not (self.imported or self.keys.keys() & {"description", "parameters"})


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
        if "parameters" not in given:
            draft.replaced_writes = base.replaced_writes + (
                _writes(base) if "when" in given else []
            )
        if "parameters" not in given and name in outer:
            draft.schema = _schema(base)
        if given.intersection(_RESULT_KEYS):
            given = given.union(_RESULT_KEYS)
        draft.keys.update({key: (getattr(keys, key), (*place, key)) for key in given})
    return drafts


def _writes(draft: InheritedTool) -> list[tuple[WhenKeys, Location]]:
    rules = enumerate(draft.get("when") or ())
    return [(keys, (*draft.place("when"), i)) for i, keys in rules if keys.effect == "write"]


def _refuse_typo(
    name: str, keys: ToolKeys, outer: Mapping[str, InheritedTool], at: Location
) -> None:
    """A misspelt override would declare a new tool, and leave the real one without its fact."""
    given = keys.model_fields_set
    if not given or given & {"description", "parameters"}:
        return
    for close in difflib.get_close_matches(name, outer, n=1, cutoff=0.85):
        if outer[close].imported or given & {*_RESULT_KEYS, "sets", "when"}:
            cause = f"no tool {name!r} is declared above; did you mean {close!r}?"
            raise DocumentError(at, f"{cause} If it is a new tool, give it a `description`")


def pattern_reader(drafts: Mapping[str, InheritedTool], reply_ids: frozenset[str]) -> PatternReader:
    schemas = {
        name: {"type": "object"} if draft.left_to_agent else _schema(draft)
        for name, draft in drafts.items()
    }
    shells = {name: draft.get("shell") for name, draft in drafts.items() if "shell" in draft.keys}
    has_machine = any(draft.get("shell_state") for draft in drafts.values())
    return PatternReader(schemas, shells, reply_ids=reply_ids, has_machine=has_machine)


def build(drafts: Mapping[str, InheritedTool], reader: PatternReader) -> dict[str, Tool]:
    tools = {}
    for name, draft in drafts.items():
        tools[name] = draft.built or _checked_tool(name, draft, reader)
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


def check_machines(drafts: Mapping[str, InheritedTool], start: state.State) -> None:
    """That each `shell_state` names a part of the state that describes a machine."""
    for draft in drafts.values():
        if key := draft.get("shell_state"):
            from pytest_actgate._shell.machine.start import started

            try:
                started(start.get(key))
            except ValueError as mistake:
                cause = f"{key!r} in `state` {mistake}"
                raise DocumentError(draft.place("shell_state"), cause) from None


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


def _checked_tool(name: str, draft: InheritedTool, reader: PatternReader) -> Tool:
    tool, at = _tool(name, draft, reader), draft.place("when")
    doubts.check_order(tool, at)
    # Without their `after`, which may name a tool that this case has removed.
    replaced = [
        reader.condition(name, keys.model_copy(update={"after": []}), place)
        for keys, place in draft.replaced_writes
    ]
    reader.doubts.extend(doubts.hidden_writes(tool, replaced, at))
    return tool


def _tool(name: str, draft: InheritedTool, reader: PatternReader) -> Tool:
    stub = _stub(name, draft.keys, Stub(effect_is_default=True), reader)
    when = []
    for index, keys in enumerate(draft.get("when") or ()):
        at = (*draft.place("when"), index)
        when.append((reader.condition(name, keys, at), _when_stub(name, keys, at, stub, reader)))
    if shell := draft.get("shell"):
        reader.argument(name, shell, draft.place("shell"))
    for key in ("shell_reads", "shell_state"):
        if draft.get(key) and not shell:
            raise DocumentError(draft.place(key), f"`{key}` needs `shell`, the command's argument")
    definition = ToolDefinition(
        _wire_name(name, draft), draft.get("description") or "", _schema(draft), draft.get("strict")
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
        _claims(draft),
        shell_reads=tuple(draft.get("shell_reads") or ()),
        shell_state=draft.get("shell_state"),
        left_to_agent=draft.left_to_agent,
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


def _claims(draft: InheritedTool) -> Claims | None:
    keys = draft.get("claims")
    if keys is None or not (keys.participles or keys.pattern):
        return None
    return Claims(tuple(keys.participles), keys.pattern)


def _when_stub(tool: str, keys: WhenKeys, at: Location, base: Stub, reader: PatternReader) -> Stub:
    """What it does not give is the tool's, except that a write turned into a read sets nothing."""
    if base.effect == "write" and keys.effect not in (None, "write"):
        base = replace(base, sets={})
    placed = {key: (getattr(keys, key), (*at, key)) for key in keys.model_fields_set}
    return replace(_stub(tool, placed, base, reader), states_effect=keys.effect is not None)


def _stub(
    tool: str, placed: Mapping[str, tuple[Any, Location]], base: Stub, reader: PatternReader
) -> Stub:
    given = {key: value for key, (value, _) in placed.items() if value is not None}
    results = [key for key in _RESULT_KEYS if key in given]
    if len(results) > 1:
        raise DocumentError(
            placed[results[1]][1], f"give `{results[0]}` or `{results[1]}`, not both"
        )
    stub = Stub(base.effect, sets=base.sets) if results else base
    if "returns" in given:
        stub = replace(stub, result=_result_text(*placed["returns"]))
    elif "reads" in given:
        stub = replace(stub, reads=_path(tool, *placed["reads"], reader))
    elif results:
        stub = replace(stub, result=given[results[0]], is_error=True, rejects="rejects" in given)
    if "sets" in given:
        stub = replace(stub, sets=_sets(tool, *placed["sets"], reader))
    effect, is_default = (
        given.get("effect", stub.effect),
        base.effect_is_default and "effect" not in given,
    )
    return replace(stub, effect=effect, effect_is_default=is_default, times=given.get("times"))


def _result_text(returns: Any, at: Location) -> str:
    if callable(returns):
        cause = "`returns` is data, not a function; give the function in the actgate_stubs fixture"
        raise DocumentError(at, cause)
    return returns.written if isinstance(returns, Scalar) else state.as_text(plain(returns))


def _path(tool: str, path: str, at: Location, reader: PatternReader) -> str:
    if "" in path.split("/"):
        raise DocumentError(
            at, f"the path {path!r} has an empty step; write one like orders/{{id}}"
        )
    for name in state.placeholders(path):
        reader.argument(tool, name, at)
    return path


def _sets(
    tool: str, written: Mapping[str, Any], at: Location, reader: PatternReader
) -> dict[str, Any]:
    sets: dict[str, Any] = plain(written)
    arguments = reader.parameters[tool].get("properties", {})
    for path, value in sets.items():
        _path(tool, path, (*at, path), reader)
        for name in state.placeholders(value):
            reader.argument(tool, name, (*at, path))
        for name in arguments:
            if value == {name: None}:  # What YAML makes of {name} without quotes.
                raise DocumentError((*at, path), f'put the argument in quotes: "{{{name}}}"')
    return sets
