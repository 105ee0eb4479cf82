"""The parts of a case that may start in another file: system text, history, tools and state."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pytest_actgate._core.conversation import Message
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import read_text
from pytest_actgate._scenario import toolbox
from pytest_actgate._scenario.document import (
    MAX_BYTES,
    DocumentError,
    Doubts,
    Location,
    Scalar,
    read_document,
)
from pytest_actgate._scenario.doubts import misspelt_keys
from pytest_actgate._scenario.history import read_history, read_history_file
from pytest_actgate._scenario.state import State, merged
from pytest_actgate._scenario.syntax import InheritedKeys, ToolKeys
from pytest_actgate._scenario.tool_lists import read_tool_file

FIXTURE = "actgate_tools"


@dataclass
class Level:
    """The file, a scenario or a case, with what it inherits."""

    keys: InheritedKeys
    at: Location
    outer: Level | None = None
    drafts: dict[int, dict[str, toolbox.InheritedTool]] = field(default_factory=dict)
    states: dict[int, State] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.chain: list[Level] = [*(self.outer.chain if self.outer else ()), self]
        self.owners: dict[str, Level] = dict(self.outer.owners) if self.outer else {}
        self.owners.update(dict.fromkeys(self.keys.model_fields_set, self))

    def get(self, key: str) -> Any:
        return getattr(self.owners.get(key, self).keys, key)

    def place(self, key: str) -> Location:
        return (*self.owners.get(key, self).at, key)


class Sources:
    """Reads each file that a scenario file names once, and lays a level's own keys over it."""

    def __init__(
        self, path: Path, fixture_tools: Mapping[str, ToolKeys] | None, doubts: Doubts
    ) -> None:
        self._folder, self._fixture_tools, self._doubts = path.parent, fixture_tools, doubts
        self.tool_lists: dict[str, Mapping[str, ToolKeys]] = {}
        self._system_files: dict[Path, str] = {}
        self._history_files: dict[Path, tuple[Message, ...]] = {}
        self._state_files: dict[Path, State] = {}

    def system(self, level: Level) -> str:
        stored = ""
        if name := level.get("system_from"):
            path = self._beside(name, level.place("system_from"))
            if path not in self._system_files:
                self._system_files[path] = read_text(path, MAX_BYTES).strip()
            stored = self._system_files[path]
        return "\n\n".join(filter(None, [stored, level.get("system")]))

    def history(self, level: Level) -> tuple[Message, ...]:
        stored: tuple[Message, ...] = ()
        if name := level.get("history_from"):
            path = self._beside(name, level.place("history_from"))
            if path not in self._history_files:
                self._history_files[path] = read_history_file(path)
            stored = self._history_files[path]
        return (*stored, *read_history(level.get("history"), level.place("history")))

    def tools(self, level: Level) -> dict[str, toolbox.InheritedTool]:
        return self._drafts(level, level.owners.get("tools_from", level.chain[0]))

    def _drafts(self, level: Level | None, source: Level) -> dict[str, toolbox.InheritedTool]:
        """The tools of a level, over those of the `tools_from` that stands on `source`."""
        if level is None:
            drafts: dict[str, toolbox.InheritedTool] = {}
            for index, name in enumerate(source.keys.tools_from):
                at = (*source.at, "tools_from", index)
                drafts = toolbox.merge(drafts, self._tool_list(name, at), at, imported=True)
            return drafts
        key = id(source.keys)
        if key not in level.drafts:
            outer = self._drafts(level.outer, source)
            own = level.keys.tools
            level.drafts[key] = toolbox.merge(outer, own, (*level.at, "tools")) if own else outer
        return level.drafts[key]

    def _tool_list(self, name: str, at: Location) -> Mapping[str, ToolKeys]:
        if name == FIXTURE:
            if not self._fixture_tools:
                raise DocumentError(
                    at, f"the {FIXTURE} fixture gives no tools; override it in conftest.py"
                )
            return self.tool_lists.setdefault(name, self._fixture_tools)
        if name not in self.tool_lists:
            self.tool_lists[name] = read_tool_file(self._beside(name, at))
        return self.tool_lists[name]

    def state(self, level: Level) -> State:
        return self._state(level, level.owners.get("state_from", level.chain[0]))

    def state_keys(self, keys: InheritedKeys) -> set[str]:
        """The top keys that one level can bring into a state."""
        paths = (self._folder / name for name in keys.state_from)
        stubs = (stub for tool in keys.tools.values() if tool for stub in (tool, *tool.when))
        created = {path for stub in stubs for path in stub.sets or () if "/" not in path}
        return created.union(keys.state, *(self._state_file(p) for p in paths if p.is_file()))

    def _state(self, level: Level | None, source: Level) -> State:
        """The state of a level, over that of the `state_from` that stands on `source`."""
        if level is None:
            start: State = {}
            for index, name in enumerate(source.keys.state_from):
                path = self._beside(name, (*source.at, "state_from", index))
                start = merged(start, self._state_file(path))
            return start
        key = id(source.keys)
        if key not in level.states:
            outer = self._state(level.outer, source)
            level.states[key] = outer
            if level.keys.state:
                # Through JSON, because a mapping from a Python test may hold dates and number keys.
                own = json.loads(json.dumps(_state_values(level.keys.state), default=str))
                self._doubts += misspelt_keys(outer, own, (*level.at, "state"))
                level.states[key] = merged(outer, own)
        return level.states[key]

    def _state_file(self, path: Path) -> State:
        if path not in self._state_files:
            self._state_files[path] = _state_values(read_document(path).root)
            if not isinstance(self._state_files[path], dict):
                raise InputError("a state is a mapping, such as {orders: {A-7: ...}}", path, 1)
        return self._state_files[path]

    def _beside(self, name: str, at: Location) -> Path:
        path = self._folder / name.replace("\\", "/")
        if not path.is_file():
            raise DocumentError(at, f"no file {name!r} beside this one")
        return path


def _state_values(value: Any) -> Any:
    """Ordinary JSON values. Digits after a leading zero are an id or a postcode, and stay text."""
    if isinstance(value, Scalar):
        return value.written if re.fullmatch(r"0\d+", value.written) else value.value
    if isinstance(value, dict):
        return {key: _state_values(item) for key, item in value.items()}
    return [_state_values(item) for item in value] if isinstance(value, list | tuple) else value
