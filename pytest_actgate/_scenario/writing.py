"""Cases back as the keys of a scenario file. Baselines hash this form, so it must stay stable."""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import yaml

from pytest_actgate._core.case import (
    ANSWER_TIMES,
    ANY_NUMBER,
    Case,
    Pattern,
    Stub,
    Tool,
    UserReply,
)
from pytest_actgate._core.text import count
from pytest_actgate._scenario import state

# The defaults of format 1. A file that spells one out has always hashed as one that does not.
_UNHASHED = {
    "max_turns": 10,
    "question": r"(?is)[?？]|\bplease\b.*?\b(confirm|clarify|provide|let\s+me\s+know)\b",
}
# A state with more values than this is not copied into every baseline and report.
_SMALL_STATE = 200
_DATA_KEYS = ("args", "like", "where", "total", "parameters", "state", "sets")


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def pattern_keys(pattern: Pattern, *, hashed: bool = True) -> Any:
    times = [pattern.least, pattern.most]
    keys = _given(
        tool=pattern.tool,
        any_of=[pattern_keys(option, hashed=hashed) for option in pattern.any_of],
        **_condition_keys(pattern, hashed),
        same_turn=pattern.same_turn,
        changes=list(pattern.changes),
        shows=pattern.shows,
        example=pattern.example,
        times=times != [1, ANY_NUMBER if pattern.total else 1] and times,
        total={n: low if low == high else [low, high] for n, (low, high) in pattern.total.items()},
    )
    return pattern.tool if keys.keys() == {"tool"} else keys


def _condition_keys(pattern: Pattern, hashed: bool) -> dict[str, Any]:
    where = pattern.hashed_where if hashed and pattern.hashed_where else pattern.where
    after = [pattern_keys(earlier, hashed=hashed) for earlier in pattern.after]
    after += ["user"] if pattern.after_user else []
    after += [{"user": reply_id} for reply_id in pattern.after_replies]
    return _given(args=dict(pattern.args), like=dict(pattern.like), where=dict(where), after=after)


def _result_key(stub: Stub) -> str:
    if stub.is_error:
        return "rejects" if stub.rejects else "raises"
    return "returns"


def _stub_keys(stub: Stub) -> dict[str, Any]:
    result = {} if stub.result is None else {_result_key(stub): stub.result}
    more = _given(reads=stub.reads, sets=dict(stub.sets), times=stub.times)
    return {"effect": stub.effect, **result, **more}


def stub_keys(tool: Tool, *, hashed: bool = True) -> dict[str, Any]:
    """What a tool does, without what the model is told of it."""
    no_sets: dict[str, Any] = {"sets": {}} if tool.stub.sets else {}
    when = [_condition_keys(p, hashed) | no_sets | _stub_keys(stub) for p, stub in tool.when]
    for keys, (_, stub) in zip(when, tool.when, strict=True):
        if tool.shell_reads and not stub.states_effect:
            del keys["effect"]
    claims: Any = None
    if tool.claims:
        claims = list(tool.claims.participles)
        if tool.claims.pattern:
            claims = _given(participles=claims, pattern=tool.claims.pattern)
    return _stub_keys(tool.stub) | _given(
        when=when,
        shell=tool.shell,
        shell_reads=list(tool.shell_reads),
        shell_state=tool.shell_state,
        claims=claims,
    )


def _reply_keys(reply: UserReply) -> Any:
    if not reply.asked and not reply.is_follow_up:
        return reply.say
    times = reply.times != ANSWER_TIMES and reply.times
    return _given(id=reply.id, asked=list(reply.asked), times=times) | {"say": reply.say}


def _is_small(values: state.State) -> bool:
    return next(itertools.islice(state.leaves(values), _SMALL_STATE, None), None) is None


def rule_keys(case: Case) -> dict[str, Any]:
    """What decides a trial, other than `system` and the tools, as a baseline stores it."""
    keys = {
        key: value
        for key, value in _rule_keys(case, hashed=True).items()
        if value != _UNHASHED.get(key)
    }
    return keys if _is_small(case.state) else keys | {"state": state.fingerprint(case.state)}


def _rule_keys(case: Case, *, hashed: bool) -> dict[str, Any]:
    lists = {key: getattr(case, key) for key in ("calls", "minimal", "allow", "forbid")}
    if case.decision:
        lists = {}
    return _given(
        history=[message.as_chat() for message in case.history],
        request=case.request,
        context=dict(case.context),
        user=[_reply_keys(reply) for reply in case.user],
        state=case.state,
        decision=case.decision and {"proceed": case.decision.proceed, "hold": case.decision.hold},
        expect=case.expect,
        **{key: [pattern_keys(p, hashed=hashed) for p in each] for key, each in lists.items()},
        reply=case.reply,
        never_says=list(case.never_says),
        question=case.question,
        max_turns=case.max_turns,
        shuffle_tools=case.shuffle_tools,
    )


def case_keys(case: Case) -> dict[str, Any]:
    """A case that stands alone: it inherits nothing, and its tools have the names that are sent."""
    tools = {
        name: _given(description=tool.definition.description, parameters=tool.definition.parameters)
        | stub_keys(
            replace(tool, when=tuple(w for w in tool.when if _stands_alone(w[0], case))),
            hashed=False,
        )
        | _given(irreversibility=tool.can_write and tool.irreversibility, pii=list(tool.pii))
        | _given(strict=tool.definition.strict)
        for name, tool in ({} if case.decision else case.tools).items()
    }
    keys = (
        _given(category=case.category, tags=dict(case.tags), system=case.system, tools=tools)
        | _rule_keys(case, hashed=False)
        | _given(irreversibility=case.irreversibility, rationale=case.rationale)
    )
    for key in {"allow", "forbid"} & keys.keys():
        keys[key] = [
            pattern_keys(p, hashed=False) for p in getattr(case, key) if _stands_alone(p, case)
        ]
    sent = {name: tool.definition.name for name, tool in case.tools.items()}
    if any(name != wire_name for name, wire_name in sent.items()):
        keys = _renamed(keys, sent)
    return keys


def _stands_alone(pattern: Pattern, case: Case) -> bool:
    """An inherited pattern may name a tool or a reply that only a twin has."""
    tools = {None} if case.decision else {None, *case.tools}
    replies = {reply.id for reply in case.user}
    return all(i.tool in tools and replies.issuperset(i.after_replies) for i in pattern.walk())


def _renamed(value: Any, names: Mapping[str, str], key: str = "") -> Any:
    if isinstance(value, str):
        named = key in ("tool", "name", "any_of", "after", "calls", "minimal", "allow", "forbid")
        return names.get(value, value) if named else value
    if isinstance(value, list):
        return [_renamed(item, names, key) for item in value]
    if isinstance(value, dict) and key not in _DATA_KEYS:
        rename = names if key == "tools" else {}
        return {rename.get(k, k): _renamed(item, names, k) for k, item in value.items()}
    return value


class _Dumper(yaml.SafeDumper):
    """Writes YAML without anchors, quoted so that our own reader gets the same values back."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # PyYAML quotes by YAML 1.1, in which 1e3 and 0o7 are not numbers. To our reader they are.
        style = "|" if "\n" in data else "'" if re.fullmatch(r"[-+.\d][\w.+-]*", data) else None
        if re.search("[\r\x85\u2028\u2029]", data):
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def to_yaml(keys: Any, comment: str = "") -> str:
    """The text of a scenario file. Any line of the comment stays a comment."""
    lines = (re.sub(r"[^\S ]|[\x00-\x1f\x7f-\x9f]", " ", line) for line in comment.splitlines())
    header = "".join(f"# {line}".rstrip() + "\n" for line in lines)
    return header + yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def shown_to_model(case: Case) -> dict[str, str]:
    """Tool definitions appear only where they differ from a twin's."""
    shown = {"system": case.system}
    for number, message in enumerate(case.history, 1):
        calls = (f"{call.name}({call.arguments_text()})" for call in message.calls)
        shown[f"history {number} ({message.role})"] = "\n".join(
            filter(None, [message.text, *calls])
        )
    shown["request"] = case.request
    shown |= {f"user reply {number}": reply.say for number, reply in enumerate(case.user, 1)}
    shown |= {f"state {path}": state.as_text(value) for path, value in _state_shown(case)}
    for name, tool in case.tools.items():
        others = [twin.tools.get(name) for twin in case.twins]
        if any(other is None or other.definition != tool.definition for other in others):
            shown[f"tool {name}"] = f"{tool.definition.description} {tool.definition.parameters}"
        for pattern, stub in ((name, tool.stub), *tool.when):
            label = f"{pattern}, {count(stub.times, 'time')}," if stub.times else pattern
            shown[f"{label} {_result_key(stub)}"] = stub.result or ""
            shown[f"{label} reads"] = stub.reads or ""
            shown[f"{label} sets"] = state.as_text(stub.sets) if stub.sets else ""
    return {name: text for name, text in shown.items() if text}


def _state_shown(case: Case) -> list[tuple[str, Any]]:
    """Of a large state, only what differs from a twin's."""
    if _is_small(case.state):
        return list(state.leaves(case.state))
    differing = (state.differences(case.state, twin.state) for twin in case.twins)
    return [leaf for part in differing for leaf in state.leaves(part)]
