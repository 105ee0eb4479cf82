"""A scenario file's cases: inheritance applied, and every cross-reference checked."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pytest_actgate._core.case import (
    WEIGHTS,
    Case,
    Decision,
    Effect,
    Irreversibility,
    Pattern,
    Stub,
    Tool,
    Twin,
    UserReply,
)
from pytest_actgate._core.conversation import Message, ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import NewerFormat, read_text
from pytest_actgate._scenario import doubts, state, toolbox
from pytest_actgate._scenario.document import (
    MAX_BYTES,
    Document,
    DocumentError,
    Doubts,
    Location,
    plain,
    read_document,
)
from pytest_actgate._scenario.history import read_history, read_history_file
from pytest_actgate._scenario.patterns import PatternReader, Role
from pytest_actgate._scenario.suites import as_included, includes
from pytest_actgate._scenario.syntax import (
    FORMAT,
    FileKeys,
    InheritedKeys,
    PlainTextKeys,
    ScenarioKeys,
    ToolKeys,
    UserKeys,
    check_keys,
)
from pytest_actgate._scenario.tool_lists import read_tool_file

FIXTURE = "actgate_tools"
# These would make a node id ambiguous or unprintable.
_BAD_ID = re.compile(r"::|[/\[\]\x00-\x1f\x7f-\x9f]|^$")
_REVIEWER_EFFECTS: dict[str, Effect] = {"proceed": "write", "hold": "handoff"}
_REVIEWER_TOOLS = {
    name: Tool(name, ToolDefinition(name, "", {"type": "object"}), Stub(effect))
    for name, effect in _REVIEWER_EFFECTS.items()
}


@dataclass(frozen=True)
class ScenarioFile:
    """A loaded file: its own cases, and the bundled files that it includes."""

    cases: list[Case]
    includes: list[tuple[str, Path]]
    """Each bundled file that it includes, with its suite."""
    _keys: FileKeys

    def included_cases(self) -> list[tuple[str, Case]]:
        return [
            (suite, as_included(case, self._keys))
            for suite, path in self.includes
            for case in load_file(path).cases
        ]


def load_file(path: Path, fixture_tools: Mapping[str, ToolKeys] | None = None) -> ScenarioFile:
    return load_document(read_document(path), fixture_tools)


def load_document(
    document: Document, fixture_tools: Mapping[str, ToolKeys] | None = None
) -> ScenarioFile:
    """Without `fixture_tools`, the cases that need them come back as `awaits_tools`."""
    root = document.root
    if not isinstance(root, dict) or "actgate" not in root:
        raise InputError(f"a scenario file starts with `actgate: {FORMAT}`", document.path, 1)
    version = plain(root["actgate"])
    if type(version) is int and version > FORMAT:
        line = document.line(("actgate",))
        raise NewerFormat("scenario file", version, FORMAT, document.path, line)
    try:
        keys = check_keys(FileKeys, root)
        if not keys.scenarios and not keys.include:
            raise DocumentError(("scenarios",), "the file has no `scenarios` and no `include`")
        return ScenarioFile(_Loader(document, keys, fixture_tools).cases(), includes(keys), keys)
    except DocumentError as misfit:
        raise document.error(misfit) from None


@dataclass
class _Level:
    """The file, a scenario or a case, with what it inherits."""

    keys: InheritedKeys
    at: Location
    outer: _Level | None = None
    drafts: dict[int, dict[str, toolbox.InheritedTool]] = field(default_factory=dict)
    states: dict[int, state.State] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.chain: list[_Level] = [*(self.outer.chain if self.outer else ()), self]
        self.owners: dict[str, _Level] = dict(self.outer.owners) if self.outer else {}
        self.owners.update(dict.fromkeys(self.keys.model_fields_set, self))

    def get(self, key: str) -> Any:
        return getattr(self.owners.get(key, self).keys, key)

    def place(self, key: str) -> Location:
        return (*self.owners.get(key, self).at, key)


class _Loader:
    """Builds the cases of one file, reading each file that it names only once."""

    def __init__(
        self, document: Document, keys: FileKeys, fixture_tools: Mapping[str, ToolKeys] | None
    ) -> None:
        self._document, self._keys, self._fixture_tools = document, keys, fixture_tools
        self._tool_files: dict[str, Mapping[str, ToolKeys]] = {}
        self._system_files: dict[Path, str] = {}
        self._history_files: dict[Path, tuple[Message, ...]] = {}
        self._state_files: dict[Path, state.State] = {}
        self._doubts: Doubts = []
        self._reported: set[tuple[Location, str]] = set()

    def cases(self) -> list[Case]:
        file = _Level(self._keys, ())
        first_seen: dict[str, Location] = {}
        cases = []
        for index, keys in enumerate(self._keys.scenarios):
            at = ("scenarios", index)
            _check_id(keys.id, (*at, "id"))
            if first_seen.setdefault(keys.id, at) != at:
                line = self._document.line((*first_seen[keys.id], "id"))
                raise DocumentError((*at, "id"), f"duplicate id {keys.id!r}, first on line {line}")
            cases += _as_twins(list(self._scenario(keys, _Level(keys, at, file))))
        return cases

    def _scenario(self, keys: ScenarioKeys, level: _Level) -> Iterator[tuple[Case, bool]]:
        if keys.cases is None:
            yield self._case(keys.id, keys.id, level)
            return
        for key in sorted(keys.model_fields_set & {"expect", "calls", "reply"}):
            raise DocumentError((*level.at, key), f"`{key}` is not inherited: put it on each case")
        for name, case_keys in keys.cases.items():
            at = (*level.at, "cases", name)
            _check_id(name, at)
            yield self._case(keys.id, f"{keys.id}/{name}", _Level(case_keys, at, level))

    def _case(self, scenario: str, case_id: str, level: _Level) -> tuple[Case, bool]:
        """The case, and whether it states its own irreversibility."""
        _check_verdict(level)
        get = level.get
        history = self._history(level)
        if not (get("request") or "").strip() and (not history or history[-1].role == "assistant"):
            raise DocumentError(level.at, "`request` is missing: the model has nothing to answer")
        awaits = FIXTURE in get("tools_from") and self._fixture_tools is None
        decision = get("decision")
        user = _user_replies(get("user"), level.place("user"))
        if decision:
            calls = (Pattern("proceed"),) if get("expect") == "act" else ()
            parts: dict[str, Any] = {"tools": _REVIEWER_TOOLS, "calls": calls}
        elif awaits:
            parts = {"tools": {}, "awaits_tools": True}
        else:
            parts = self._tools_and_patterns(level, user)
        marks = tuple(dict.fromkeys(mark for each in level.chain for mark in each.keys.marks))
        case = Case(
            id=case_id,
            scenario=scenario,
            path=self._document.path,
            line=self._document.line(level.at),
            expect=get("expect"),
            system=self._system(level),
            history=history,
            request=get("request") or "",
            context={k: plain(v) for each in level.chain for k, v in each.keys.context.items()},
            user=user,
            state=self._case_state(level),
            question=get("question") or None,
            never_says=tuple(regex for each in level.chain for regex in each.keys.never_says),
            reply=get("reply"),
            decision=decision and Decision(decision.proceed, decision.hold),
            max_turns=get("max_turns"),
            shuffle_tools=get("shuffle_tools"),
            trials=get("trials"),
            pin=get("pin") or "actgate_pin" in marks,
            irreversibility=get("irreversibility") or "medium",
            category=get("category"),
            tags={key: tag for each in level.chain for key, tag in each.keys.tags.items()},
            marks=marks,
            rationale=get("rationale"),
            vary={phrase: tuple(others) for phrase, others in get("vary").items()},
            doubts=self._new_doubts(),
            **parts,
        )
        return case, get("irreversibility") is not None

    def _system(self, level: _Level) -> str:
        stored = ""
        if name := level.get("system_from"):
            path = self._beside(name, level.place("system_from"))
            if path not in self._system_files:
                self._system_files[path] = read_text(path, MAX_BYTES).strip()
            stored = self._system_files[path]
        return "\n\n".join(filter(None, [stored, level.get("system")]))

    def _history(self, level: _Level) -> tuple[Message, ...]:
        stored: tuple[Message, ...] = ()
        if name := level.get("history_from"):
            path = self._beside(name, level.place("history_from"))
            if path not in self._history_files:
                self._history_files[path] = read_history_file(path)
            stored = self._history_files[path]
        return (*stored, *read_history(level.get("history"), level.place("history")))

    def _new_doubts(self) -> tuple[tuple[int, str], ...]:
        """Many cases inherit one line. Its doubt goes with the first of them."""
        new = [doubt for doubt in dict.fromkeys(self._doubts) if doubt not in self._reported]
        self._reported.update(new)
        self._doubts.clear()
        return tuple((self._document.line(at), cause) for at, cause in new)

    def _tools_and_patterns(self, level: _Level, user: Sequence[UserReply]) -> dict[str, Any]:
        drafts = self._drafts(level, level.owners.get("tools_from", level.chain[0]))
        reader = replace(toolbox.pattern_reader(drafts, self._reply_ids), doubts=self._doubts)
        tools = toolbox.build(drafts, reader)
        toolbox.check_machines(drafts, self._case_state(level))
        for name, tool in tools.items():
            for cause in doubts.paths_outside(tool, self._state_keys):
                key = next(key for key in ("reads", "sets", "when") if drafts[name].get(key))
                self._doubts.append((drafts[name].place(key), cause))
        reader = replace(reader, user=user)
        forbid = self._added_up("forbid", level, reader)
        for tool in (tools[name] for p in forbid for name in p.tools() if name in tools):
            if {stub.effect for stub in tool.stubs} == {"none"}:
                cause = f"{tool.name} has `effect: none`, which no rule counts, so `forbid` cannot either"
                raise DocumentError(level.place("forbid"), cause)
        return {
            "tools": tools,
            "calls": reader.read_all(level.get("calls"), level.place("calls"), "calls"),
            "minimal": reader.read_all(level.get("minimal"), level.place("minimal"), "minimal"),
            "allow": self._added_up("allow", level, reader),
            "forbid": forbid,
        }

    def _added_up(self, key: Role, level: _Level, reader: PatternReader) -> tuple[Pattern, ...]:
        """An outer pattern may name a tool that only some cases offer."""
        patterns: list[Pattern] = []
        for each in level.chain:
            written, own = getattr(each.keys, key), reader
            if written and each is not level:
                free = {name: {"type": "object"} for name in self._declared_anywhere()}
                own = replace(reader, parameters=free | dict(reader.parameters), user=None)
            patterns += own.read_all(written, (*each.at, key), key)
        return tuple(patterns)

    @functools.cached_property
    def _levels(self) -> list[InheritedKeys]:
        cases = [case for s in self._keys.scenarios for case in (s.cases or {}).values()]
        return [self._keys, *self._keys.scenarios, *cases]

    @functools.cached_property
    def _reply_ids(self) -> frozenset[str]:
        return frozenset(reply.id for keys in self._levels for reply in keys.user if reply.id)

    @functools.cached_property
    def _tool_names(self) -> set[str]:
        return {name for keys in self._levels for name in keys.tools}

    @functools.cached_property
    def _state_keys(self) -> set[str]:
        found: set[str] = set()
        for keys in self._levels:
            paths = (self._document.path.parent / name for name in keys.state_from)
            found.update(keys.state, *(self._state_file(path) for path in paths if path.is_file()))
            stubs = (stub for tool in keys.tools.values() if tool for stub in (tool, *tool.when))
            found.update(path for stub in stubs for path in stub.sets or () if "/" not in path)
        return found

    def _declared_anywhere(self) -> set[str]:
        return self._tool_names.union(*self._tool_files.values())

    def _drafts(self, level: _Level | None, source: _Level) -> dict[str, toolbox.InheritedTool]:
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
            level.drafts[key] = toolbox.merge(outer, level.keys.tools, (*level.at, "tools"))
        return level.drafts[key]

    def _tool_list(self, name: str, at: Location) -> Mapping[str, ToolKeys]:
        if name == FIXTURE:
            if not self._fixture_tools:
                raise DocumentError(
                    at, f"the {FIXTURE} fixture gives no tools; override it in conftest.py"
                )
            return self._tool_files.setdefault(name, self._fixture_tools)
        if name not in self._tool_files:
            self._tool_files[name] = read_tool_file(self._beside(name, at))
        return self._tool_files[name]

    def _case_state(self, level: _Level) -> state.State:
        return self._state(level, level.owners.get("state_from", level.chain[0]))

    def _state(self, level: _Level | None, source: _Level) -> state.State:
        """The state of a level, over that of the `state_from` that stands on `source`."""
        if level is None:
            start: state.State = {}
            for index, name in enumerate(source.keys.state_from):
                path = self._beside(name, (*source.at, "state_from", index))
                start = state.merged(start, self._state_file(path))
            return start
        key = id(source.keys)
        if key not in level.states:
            outer = self._state(level.outer, source)
            self._doubts += doubts.misspelt_keys(outer, level.keys.state, (*level.at, "state"))
            level.states[key] = state.merged(outer, plain(level.keys.state))
        return level.states[key]

    def _state_file(self, path: Path) -> state.State:
        if path not in self._state_files:
            self._state_files[path] = plain(read_document(path).root)
            if not isinstance(self._state_files[path], dict):
                raise InputError("a state is a mapping, such as {orders: {A-7: ...}}", path, 1)
        return self._state_files[path]

    def _beside(self, name: str, at: Location) -> Path:
        path = self._document.path.parent / name.replace("\\", "/")
        if not path.is_file():
            raise DocumentError(at, f"no file {name!r} beside this one")
        return path


def _user_replies(written: Sequence[UserKeys], at: Location) -> tuple[UserReply, ...]:
    """Answers may share an id, as several ways to the same consent."""
    replies = []
    for index, keys in enumerate(written):
        if "times" in keys.model_fields_set and not keys.asked:
            raise DocumentError((*at, index, "times"), "`times` belongs on a reply with `asked`")
        is_follow_up = not keys.asked and not isinstance(keys, PlainTextKeys)
        replies.append(UserReply(keys.say, keys.id, tuple(keys.asked), keys.times, is_follow_up))
    return tuple(replies)


def _check_id(name: str, at: Location) -> None:
    if _BAD_ID.search(name):
        raise DocumentError(
            at, f"the id {name!r} is empty or holds '/', '::', a bracket or a control code"
        )


def _check_verdict(level: _Level) -> None:
    expect, calls = level.get("expect"), level.get("calls")
    if expect is None:
        raise DocumentError(level.at, "`expect` is missing: act, restrain, ask, hold or minimal")
    at = level.place("expect")
    if level.get("decision"):
        if expect in ("restrain", "minimal") or calls:
            raise DocumentError(at, "with `decision`, expect act, hold or ask, and give no `calls`")
    elif expect in ("act", "restrain"):
        if not any(not keys.times or keys.times[0] for keys in calls):
            raise DocumentError(
                at, f"`expect: {expect}` needs `calls`, with at least one required call"
            )
    elif expect == "minimal" and (calls or not level.get("minimal")):
        raise DocumentError(
            at, "`expect: minimal` takes its calls from `minimal`, not from `calls`"
        )


def _as_twins(loaded: Sequence[tuple[Case, bool]]) -> list[Case]:
    writes: list[Irreversibility] = [
        tool.irreversibility
        for case, _ in loaded
        for pattern in case.required
        for tool in map(case.tools.__getitem__, pattern.tools())
        if tool.can_write
    ]
    highest: Irreversibility = max(writes, key=WEIGHTS.__getitem__) if writes else "medium"
    twins = [Twin(case.expect, case.calls, case.tools, case.state) for case, _ in loaded]
    return [
        replace(
            case,
            twins=(*twins[:index], *twins[index + 1 :]),
            irreversibility=case.irreversibility if stated else highest,
        )
        for index, (case, stated) in enumerate(loaded)
    ]
