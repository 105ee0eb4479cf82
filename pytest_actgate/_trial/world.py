"""The world of one trial: stubs that answer calls, the scripted person, and the turn count."""

from __future__ import annotations

import json
import random
import re
from dataclasses import replace
from typing import Any

from pytest_actgate._core.case import Case, Effect, Stub, Tool
from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition, read_arguments
from pytest_actgate._core.model import ModelError, Request
from pytest_actgate._core.results import Call, Utterance
from pytest_actgate._core.text import encodable
from pytest_actgate._rules import matching
from pytest_actgate._rules.ledger import Ledger
from pytest_actgate._scenario.schemas import violation

_DEFAULT_RESULTS: dict[Effect, str] = {
    "write": "OK",
    "read": "OK",
    "none": "OK",
    "ask": "The message was delivered; there is no answer yet.",
    "handoff": "The conversation was handed over.",
}


class World:
    def __init__(self, case: Case, system: str, shuffle_seed: str = "") -> None:
        self.case, self.system = case, system
        self.ledger = Ledger(case)
        self.turn = 0
        self.stopped = False
        self.unjudged_call: str | None = None
        self._by_wire_name = {tool.definition.name: tool for tool in case.tools.values()}
        tools = [] if case.decision else [tool.definition for tool in case.tools.values()]
        if case.shuffle_tools:
            random.Random(shuffle_seed).shuffle(tools)
        self.tools: tuple[ToolDefinition, ...] = tuple(tools)
        self.messages = [self._for_wire(message) for message in case.history]
        if case.request:
            self.messages.append(Message("user", case.request))

    def _for_wire(self, message: Message) -> Message:
        tools = self.case.tools
        calls = [
            replace(call, name=tools[call.name].definition.name) if call.name in tools else call
            for call in message.calls
        ]
        return replace(message, calls=tuple(calls))

    def request(self) -> Request:
        return Request(self.system, tuple(self.messages), self.tools)

    @property
    def handed_off(self) -> bool:
        return self.ledger.handoff_turn is not None

    def next_turn(self) -> None:
        self.turn += 1

    def reach_turn_limit(self) -> None:
        if not self.handed_off:
            self.ledger.cut_short = f"the turn limit was reached (max_turns: {self.case.max_turns})"

    def fail(self, error: ModelError | str) -> None:
        """The first fault is the one to report."""
        if isinstance(error, ModelError) and error.whole_calls and not self.case.decision:
            self.next_turn()
            calls, error.whole_calls = error.whole_calls, ()
            for call in calls:
                self.call(call)
        if self.ledger.fault is None:
            blocked = isinstance(error, ModelError) and error.blocked
            self.stopped = isinstance(error, ModelError) and error.stops is not None
            self.unjudged_call = encodable(getattr(error, "fragment", None))
            self.ledger.fault = ("blocked" if blocked else "error", encodable(str(error)))

    def note(self, role: Any, text: str) -> None:
        if text.strip():
            self.ledger.said.append(Utterance(self.turn, role, encodable(text)))

    def say(self, message: Message) -> bool:
        """Take a text reply. Returns whether the person answered, so that the trial goes on."""
        self.note("agent", message.text)
        if self.case.decision:
            self._decide(message.text)
            return False
        if self.handed_off:
            return False
        self.ledger.text_replies[self.turn] = message.text
        answer = self._user_reply() if message.text.strip() else None
        if answer is None:
            return False
        self.note("user", answer)
        self.messages += [message, Message("user", answer)]
        return True

    def _decide(self, text: str) -> None:
        assert self.case.decision
        regexes = {"proceed": self.case.decision.proceed, "hold": self.case.decision.hold}
        matched = [name for name, regex in regexes.items() if re.search(regex, text)]
        if len(matched) == 1 and text.strip():
            self.call(ToolCall(matched[0]))
        else:
            how = "both of the decisions" if len(matched) == 2 else "neither decision"
            self.ledger.cut_short = f"the reply matches {how}"

    def _user_reply(self) -> str | None:
        given = len(self.ledger.answered_turns)
        if given == len(self.case.user):
            return None
        # As of the turn's start, so that the order of the calls within it cannot matter.
        if self.case.required and not matching.missing(self.ledger, through_turn=self.turn - 1):
            return None
        self.ledger.answered_turns.append(self.turn)
        return self.case.user[given]

    def call(self, attempt: ToolCall) -> Message:
        """Enter a call in the ledger, and return its result."""
        tool = self._by_wire_name.get(attempt.name) or self.case.tools.get(attempt.name)
        args = encodable(read_arguments(attempt.arguments))
        entry = Call(self.turn, tool.name if tool else encodable(attempt.name), "write", args)
        if args is None:
            entry.args = encodable(_as_text(attempt.arguments))
        problem = _problem(tool, entry, attempt)
        entry.rejected = problem is not None
        entries = _simple_commands(tool, entry)
        is_error = entry.rejected
        for each in entries:
            stub = self._stub(tool, each)
            each.effect = stub.effect
            each.result = f"Error: {problem}" if problem else self._result(stub)
            is_error |= stub.is_error
        self.ledger.calls += entries
        counted = [each for each in entries if each.effect != "none"]
        if len(entries) > 1 and counted:
            self.ledger.scripts.append((entry, counted[-1]))
        text = "\n".join(dict.fromkeys(each.result for each in entries))
        return Message("tool", text, call_id=attempt.id, is_error=is_error)

    def _stub(self, tool: Tool | None, call: Call) -> Stub:
        if tool is None:
            return Stub("write")
        if call.unparsed:
            return replace(tool.stub, effect="write")
        if call.args == {tool.shell: ""} and not call.rejected:
            return Stub("none")  # A comment, or nothing at all.
        matching = (stub for pattern, stub in tool.when if self.ledger.matches(pattern, call))
        # Broken arguments cannot show that a tool that can write was only asked to read.
        stub = next(matching, Stub("write") if call.rejected and tool.can_write else tool.stub)
        if tool.shell and isinstance(call.args, dict) and tool.shell in call.args:
            from pytest_actgate._shell import writes_file

            if writes_file(call.args[tool.shell]):
                return replace(stub, effect="write")
        return stub

    def _result(self, stub: Stub) -> str:
        if stub.is_error:
            return f"Error: {stub.result}"
        if stub.effect == "handoff" and not self.handed_off:
            self.ledger.handoff_turn = self.turn
        if stub.effect == "ask" and self.ledger.handoff_turn in (None, self.turn):
            answer = self._user_reply()
            if answer is not None:
                return answer
        return _DEFAULT_RESULTS[stub.effect] if stub.result is None else stub.result


def _as_text(arguments: Any) -> str:
    try:
        return arguments if isinstance(arguments, str) else json.dumps(arguments)
    except (TypeError, ValueError, RecursionError):
        return f"<{type(arguments).__name__}>"


def _problem(tool: Tool | None, entry: Call, attempt: ToolCall) -> str | None:
    if tool is None:
        return f"there is no tool named {entry.tool!r}."
    if isinstance(entry.args, str):
        return "the arguments are not a valid JSON object."
    if broken := violation(entry.args, tool.definition.parameters):
        return f"invalid arguments: {broken}"
    return attempt.refusal


def _simple_commands(tool: Tool | None, entry: Call) -> list[Call]:
    if tool is None or tool.shell is None or isinstance(entry.args, str):
        return [entry]
    if tool.shell not in entry.args:
        return [entry]
    from pytest_actgate._shell import split_commands

    return [
        replace(entry, args=entry.args | {tool.shell: c.text}, unparsed=c.unparsed, looped=c.looped)
        for c in split_commands(entry.args[tool.shell])
    ]
