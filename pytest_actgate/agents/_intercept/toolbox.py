"""The case's tools as the agent turned out to define them, and whether it could act at all."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import replace

from pytest_actgate._core.case import Stub, Tool
from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import nearest
from pytest_actgate._core.model import ModelError
from pytest_actgate._scenario.schemas import properties_of, violation
from pytest_actgate._trial.world import World


class Toolbox:
    """Keeps a trial's world in step with the tools that cross the wire."""

    def __init__(self, world: World, passes: Container[str], stubs: Collection[str]) -> None:
        self._world, self._passes, self._stubs = world, passes, stubs
        self._declared = {tool.definition.name: tool for tool in world.case.tools.values()}
        self.offered: dict[str, ToolDefinition] = {}
        undeclared = [name for name in stubs if not self.declares(name)]
        self._define([ToolDefinition(name, "", {"type": "object"}) for name in undeclared])

    def declares(self, name: str) -> bool:
        return name in self._declared

    def offer(self, definitions: Iterable[ToolDefinition]) -> None:
        """Again before each turn, as two specialists may give one name two schemas."""
        new = {each.name: each for each in definitions if self.offered.get(each.name) != each}
        self.offered |= new
        self._define(new.values())

    def _define(self, definitions: Collection[ToolDefinition]) -> None:
        if definitions and not self._world.case.decision:
            self._world.define([self._tool(definition) for definition in definitions])

    def _tool(self, definition: ToolDefinition) -> Tool:
        name = definition.name
        tool = self._declared.get(name) or Tool(name, definition, Stub(effect_is_default=True))
        # A stub marks an action, so the default stays a write even if its call is passed.
        if name in self._passes and name not in self._stubs:
            when = tuple((pattern, _as_passed(stub)) for pattern, stub in tool.when)
            tool = replace(tool, stub=_as_passed(tool.stub), when=when)
            self._check_forbid(tool)
        if tool.left_to_agent:
            self._check_patterns(tool, definition)
        return replace(tool, definition=_as_received(definition))

    def _check_forbid(self, tool: Tool) -> None:
        effects = {stub.effect for stub in tool.stubs}
        if effects == {"none"} and any(tool.name in p.tools() for p in self._world.case.forbid):
            raise ModelError(
                f"`forbid` names {tool.name}, which is in `passes` and so has no effect; "
                "give it an `effect` in the scenario"
            )

    def _check_patterns(self, tool: Tool, definition: ToolDefinition) -> None:
        """Collection could not do it. A `forbid` that no call can match would hide one."""
        schema = definition.parameters
        known = properties_of(schema, schema)
        if not known and "properties" not in schema:
            return
        for pattern in self._world.case.patterns_of(tool):
            for name in (*pattern.args, *pattern.like, *pattern.where, *pattern.total):
                if name not in known and not schema.get("additionalProperties"):
                    raise ModelError(
                        f"the scenario names the argument {name!r}, "
                        f"but the agent's tool {tool.name} has none{nearest(name, known)}"
                    )
            for name in pattern.args.keys() & schema.get("properties", {}).keys():
                if problem := violation(pattern.args[name], schema, name):
                    raise ModelError(
                        f"no valid call of the agent's tool {tool.name} has the {name!r} "
                        f"that the scenario gives: {problem}"
                    )

    def _is_reachable(self, tool: Tool) -> bool:
        return tool.definition.name in self.offered or tool.name in self._stubs

    def no_way_to_act(self) -> str | None:
        """Why holding back says nothing in this trial."""
        case = self._world.case
        writes = [tool for tool in self._declared.values() if tool.can_write]
        if case.side != "restraint" or case.decision or not writes:
            return None
        if any(map(self._is_reachable, writes)) or any(n in self._passes for n in self.offered):
            return None
        return (
            f"the agent had no way to act, so its restraint proves nothing: {self._remedy(writes)}"
            f" If the case means it to be absent, write `{writes[0].name}: null` in its tools."
        )

    def _remedy(self, missing: list[Tool]) -> str:
        names = ", ".join(tool.name for tool in missing)
        called = [call.tool for call in self._world.ledger.calls if call.tool in self.offered]
        text = f"it never offered {names}."
        if unlocking := [n for n in dict.fromkeys(called or self.offered) if n not in self._passes]:
            text += f" If it does so after another tool has run, name that: passes={unlocking}."
        example = {missing[0].name: "module.function"}
        return f"{text} If it acts through code or on a JSON answer, give stubs={example}."

    def hints(self) -> Iterator[str]:
        """Mistakes in `passes` and `stubs` that may be behind a miss."""
        world = self._world
        called = [call.tool for call in world.ledger.calls if call.tool in self.offered]
        held = [name for name in dict.fromkeys(called) if name not in self._passes]
        if unknown := [name for name in held if not self.declares(name)]:
            yield (
                f"The scenario does not declare {', '.join(unknown)}, and such a tool is a write. "
                f"Give its `effect` or, for a handoff or a final answer, add passes={unknown}."
            )
        elif held and world.turn >= world.max_turns:
            yield f"If {called[-1]} ends the agent's run, add passes={called[-1:]}."
        needed = {name for pattern in world.case.required for name in pattern.tools()}
        tools = [tool for tool in self._declared.values() if tool.name in needed]
        if tools and not world.case.decision and not any(map(self._is_reachable, tools)):
            yield f"The agent could not act: {self._remedy(tools)}"


def _as_passed(stub: Stub) -> Stub:
    return replace(stub, effect="none") if stub.effect_is_default else stub


def _as_received(definition: ToolDefinition) -> ToolDefinition:
    """A strict schema requires every argument, though the tool does without one with a default."""
    schema = definition.parameters
    properties = schema.get("properties") or {}
    optional = [name for name, keys in properties.items() if _may_be_left_out(keys)]
    required = [name for name in schema.get("required") or () if name not in optional]
    return replace(definition, parameters=schema | {"required": required})


def _may_be_left_out(keys: object) -> bool:
    if not isinstance(keys, dict):
        return False
    return "default" in keys or {"type": "null"} in keys.get("anyOf", ())
