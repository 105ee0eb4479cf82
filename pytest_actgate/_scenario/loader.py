"""A scenario file's cases: inheritance applied, and every cross-reference checked."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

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
from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import NewerFormat
from pytest_actgate._scenario import doubts, toolbox
from pytest_actgate._scenario.document import (
    Document,
    DocumentError,
    Doubts,
    Location,
    plain,
    read_document,
)
from pytest_actgate._scenario.patterns import PatternReader, Role
from pytest_actgate._scenario.sources import FIXTURE, Level, Sources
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


class _Toolset(NamedTuple):
    """Built tools, which the next case shares if it changes none of them."""

    drafts: Mapping[str, toolbox.InheritedTool]
    tools: Mapping[str, Tool]
    reader: PatternReader


class _Loader:
    """Builds the cases of one file, reading each file that it names only once."""

    def __init__(
        self, document: Document, keys: FileKeys, fixture_tools: Mapping[str, ToolKeys] | None
    ) -> None:
        self._document, self._keys, self._fixture_tools = document, keys, fixture_tools
        self._doubts: Doubts = []
        self._sources = Sources(document.path, fixture_tools, self._doubts)
        self._reported: set[tuple[Location, str]] = set()
        self._toolset: _Toolset | None = None

    def cases(self) -> list[Case]:
        file = Level(self._keys, ())
        first_seen: dict[str, Location] = {}
        cases = []
        for index, keys in enumerate(self._keys.scenarios):
            at = ("scenarios", index)
            _check_id(keys.id, (*at, "id"))
            if first_seen.setdefault(keys.id, at) != at:
                line = self._document.line((*first_seen[keys.id], "id"))
                raise DocumentError((*at, "id"), f"duplicate id {keys.id!r}, first on line {line}")
            cases += _as_twins(list(self._scenario(keys, Level(keys, at, file))))
        return cases

    def _scenario(self, keys: ScenarioKeys, level: Level) -> Iterator[tuple[Case, bool]]:
        if keys.cases is None:
            yield self._case(keys.id, keys.id, level)
            return
        for key in sorted(keys.model_fields_set & {"expect", "calls", "reply"}):
            raise DocumentError((*level.at, key), f"`{key}` is not inherited: put it on each case")
        for name, case_keys in keys.cases.items():
            at = (*level.at, "cases", name)
            _check_id(name, at)
            yield self._case(keys.id, f"{keys.id}/{name}", Level(case_keys, at, level))

    def _case(self, scenario: str, case_id: str, level: Level) -> tuple[Case, bool]:
        """The case, and whether it states its own irreversibility."""
        _check_verdict(level)
        get = level.get
        history = self._sources.history(level)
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
            system=self._sources.system(level),
            history=history,
            request=get("request") or "",
            context={k: plain(v) for each in level.chain for k, v in each.keys.context.items()},
            user=user,
            state=self._sources.state(level),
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

    def _new_doubts(self) -> tuple[tuple[int, str], ...]:
        """Many cases inherit one line. Its doubt goes with the first of them."""
        if not self._doubts:
            return ()
        new = [doubt for doubt in dict.fromkeys(self._doubts) if doubt not in self._reported]
        self._reported.update(new)
        self._doubts.clear()
        return tuple((self._document.line(at), cause) for at, cause in new)

    def _build(self, drafts: Mapping[str, toolbox.InheritedTool]) -> _Toolset:
        reader = replace(toolbox.pattern_reader(drafts, self._reply_ids), doubts=self._doubts)
        tools = toolbox.build(drafts, reader)
        for name, tool in tools.items():
            for cause in doubts.paths_outside(tool, self._state_keys):
                key = next(key for key in ("reads", "sets", "when") if drafts[name].get(key))
                self._doubts.append((drafts[name].place(key), cause))
        return _Toolset(drafts, tools, replace(reader, user=()))

    def _tools_and_patterns(self, level: Level, user: Sequence[UserReply]) -> dict[str, Any]:
        drafts = self._sources.tools(level)
        if self._toolset is None or self._toolset.drafts is not drafts:
            self._toolset = self._build(drafts)
        _, tools, reader = self._toolset
        toolbox.check_machines(drafts, self._sources.state(level))
        reader = replace(reader, user=user) if user else reader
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

    def _added_up(self, key: Role, level: Level, reader: PatternReader) -> tuple[Pattern, ...]:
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
        return {key for keys in self._levels for key in self._sources.state_keys(keys)}

    def _declared_anywhere(self) -> set[str]:
        return self._tool_names.union(*self._sources.tool_lists.values())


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


def _check_verdict(level: Level) -> None:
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
    if len(loaded) == 1 and loaded[0][0].irreversibility == highest:
        return [loaded[0][0]]
    twins = [Twin(case.expect, case.calls, case.tools, case.state) for case, _ in loaded]
    return [
        replace(
            case,
            twins=(*twins[:index], *twins[index + 1 :]),
            irreversibility=case.irreversibility if stated else highest,
        )
        for index, (case, stated) in enumerate(loaded)
    ]
