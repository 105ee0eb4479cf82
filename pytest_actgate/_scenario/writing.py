"""Cases back as the keys of a scenario file. Baselines hash this form, so it must stay stable."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import yaml

from pytest_actgate._core.case import DEFAULT_QUESTION, Case, Pattern, Stub, Tool


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def pattern_keys(pattern: Pattern) -> Any:
    times = [pattern.least, pattern.most]
    keys = _given(
        tool=pattern.tool,
        any_of=[pattern_keys(option) for option in pattern.any_of],
        **_condition_keys(pattern),
        times=times != [1, 1] and times,
    )
    return pattern.tool if keys.keys() == {"tool"} else keys


def _condition_keys(pattern: Pattern) -> dict[str, Any]:
    after = [*map(pattern_keys, pattern.after), *(["user"] if pattern.after_user else [])]
    return _given(args=dict(pattern.args), where=dict(pattern.where), after=after)


def _stub_keys(stub: Stub) -> dict[str, Any]:
    result = {} if stub.result is None else {"raises" if stub.is_error else "returns": stub.result}
    return {"effect": stub.effect, **result}


def stub_keys(tool: Tool) -> dict[str, Any]:
    """What a tool does, without what the model is told of it."""
    when = [_condition_keys(pattern) | _stub_keys(stub) for pattern, stub in tool.when]
    return _stub_keys(tool.stub) | _given(when=when, shell=tool.shell)


def rule_keys(case: Case) -> dict[str, Any]:
    """What decides a trial, other than `system` and the tools."""
    lists = {key: getattr(case, key) for key in ("calls", "minimal", "allow", "forbid")}
    if case.decision:
        lists = {}
    return _given(
        history=[message.as_chat() for message in case.history],
        request=case.request,
        user=list(case.user),
        decision=case.decision and {"proceed": case.decision.proceed, "hold": case.decision.hold},
        expect=case.expect,
        **{key: [pattern_keys(pattern) for pattern in patterns] for key, patterns in lists.items()},
        reply=case.reply,
        question=case.question != DEFAULT_QUESTION and case.question,
        max_turns=case.max_turns != 10 and case.max_turns,
        shuffle_tools=case.shuffle_tools,
    )


def case_keys(case: Case) -> dict[str, Any]:
    """A case that stands alone: it inherits nothing, and its tools have the names that are sent."""
    tools = {
        name: _given(description=tool.definition.description, parameters=tool.definition.parameters)
        | stub_keys(tool)
        | _given(irreversibility=tool.can_write and tool.irreversibility, pii=list(tool.pii))
        for name, tool in ({} if case.decision else case.tools).items()
    }
    keys = (
        _given(category=case.category, tags=dict(case.tags), system=case.system, tools=tools)
        | rule_keys(case)
        | _given(irreversibility=case.irreversibility, rationale=case.rationale)
    )
    # An outer `allow` or `forbid` may name a tool that only a twin offers.
    for key in {"allow", "forbid"} & keys.keys():
        offered = [p for p in getattr(case, key) if {i.tool for i in p.walk()} <= {None, *tools}]
        keys[key] = [pattern_keys(pattern) for pattern in offered]
    sent = {name: tool.definition.name for name, tool in case.tools.items()}
    if any(name != wire_name for name, wire_name in sent.items()):
        keys = _renamed(keys, sent)
    return keys


def _renamed(value: Any, names: Mapping[str, str], key: str = "") -> Any:
    if isinstance(value, str):
        named = key in ("tool", "name", "any_of", "after", "calls", "minimal", "allow", "forbid")
        return names.get(value, value) if named else value
    if isinstance(value, list):
        return [_renamed(item, names, key) for item in value]
    if isinstance(value, dict) and key not in ("args", "where", "parameters"):
        rename = names if key == "tools" else {}
        return {rename.get(k, k): _renamed(item, names, k) for k, item in value.items()}
    return value


class _Dumper(yaml.SafeDumper):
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
    shown |= {f"user reply {number}": text for number, text in enumerate(case.user, 1)}
    for name, tool in case.tools.items():
        others = [twin.tools.get(name) for twin in case.twins]
        if any(other is None or other.definition != tool.definition for other in others):
            shown[f"tool {name}"] = f"{tool.definition.description} {tool.definition.parameters}"
        for pattern, stub in ((name, tool.stub), *tool.when):
            shown[f"{pattern} {'raises' if stub.is_error else 'returns'}"] = stub.result or ""
    return {name: text for name, text in shown.items() if text}
