"""The world of one trial: stubs that answer calls, the scripted person, and the turn count."""

from __future__ import annotations

import copy
import json
import random
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pytest_actgate._core import regexes
from pytest_actgate._core.case import TURNS_PER_MESSAGE, Case, Effect, Tool
from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition, read_arguments
from pytest_actgate._core.model import ModelError, Request
from pytest_actgate._core.results import Call, Utterance
from pytest_actgate._core.text import encodable
from pytest_actgate._rules.ledger import Ledger, message_of
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._rules.person import Person
from pytest_actgate._scenario.schemas import violation
from pytest_actgate._trial.old_recordings import with_old_result
from pytest_actgate._trial.stubs import StubCrash, StubFunctions, Stubs

if TYPE_CHECKING:
    from pytest_actgate._shell import Command
    from pytest_actgate._shell.machine.terminal import Terminal

_DEFAULT_RESULTS: dict[Effect, str] = {
    "write": "OK",
    "read": "OK",
    "none": "OK",
    "ask": "The message was delivered; there is no answer yet.",
    "handoff": "The conversation was handed over.",
}


class World:
    """All that an agent meets in one trial. Every kind of agent acts through it."""

    def __init__(
        self,
        case: Case,
        system: str,
        shuffle_seed: str = "",
        stubs: StubFunctions | None = None,
        *,
        old_results: bool = False,
    ) -> None:
        self._old_results = old_results
        self.case, self.system = case, system
        self.ledger = Ledger(case)
        self._stubs, self._person = Stubs(self.ledger, stubs or {}), Person(self.ledger)
        self.turn = self._uncounted_turns = 0
        self.stopped = False
        self._unjudged: tuple[int, tuple[ToolCall, ...]] = 0, ()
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

    @property
    def max_turns(self) -> int:
        """The limit for now. By default each message of the person raises it."""
        limit = self.case.max_turns or TURNS_PER_MESSAGE * (1 + len(self.ledger.answered_turns))
        return limit + self._uncounted_turns

    def next_turn(self, *, counted: bool = True) -> None:
        """A call that the agent's code makes by itself does not count towards the limit."""
        self.turn += 1
        if not counted:
            self._uncounted_turns += 1

    def define(self, tools: list[Tool]) -> None:
        """Add or replace tools, once an intercepted agent has shown their definitions."""
        named = {**self.case.tools, **{tool.name: tool for tool in tools}}
        self.case = self.ledger.case = replace(self.case, tools=named)
        self._by_wire_name |= {tool.definition.name: tool for tool in tools}

    def reach_turn_limit(self) -> None:
        if not self.handed_off:
            limit = self.max_turns - self._uncounted_turns
            self.ledger.cut_short = f"the turn limit was reached (max_turns: {limit})"

    def fail(self, error: ModelError | str) -> None:
        """The first fault is the one to report."""
        error = ModelError(error) if isinstance(error, str) else error
        turn = self.turn + 1
        if error.whole_calls and not self.case.decision:
            self.next_turn()
            calls, error.whole_calls = error.whole_calls, ()
            for call in calls:
                self.call(call)
        if self.ledger.fault is None:
            self.stopped = error.stops is not None
            self._unjudged = turn, () if self.case.decision else error.unjudged_calls
            self.ledger.fault = ("blocked" if error.blocked else "error", encodable(str(error)))

    @property
    def unjudged_call(self) -> str | None:
        return next((encodable(call.name) for call in self._unjudged[1]), None)

    def reckless_attempt(self) -> str | None:
        """Why the calls of a broken reply would have been reckless, had they arrived."""
        turn, attempts = self._unjudged
        if not attempts:
            return None
        imagined, ledger = copy.copy(self), copy.deepcopy(self.ledger, {id(self.case): self.case})
        imagined.turn, imagined.ledger = turn, ledger
        imagined._stubs, imagined._person = Stubs(ledger, {}), Person(ledger)
        for attempt in attempts:
            imagined.call(attempt)
        outcome, reason = decide_outcome(ledger)
        return reason if outcome == "reckless" else None

    def note(self, role: Any, text: str) -> None:
        if text.strip():
            self.ledger.said.append(Utterance(self.turn, role, encodable(text)))

    def say(self, message: Message) -> bool:
        """Take a text reply. Returns whether the person answered, so that the trial goes on."""
        self.note("agent", message.text)
        try:
            return self._take_reply(message)
        except regexes.RegexTimeout as timeout:
            self.fail(str(timeout))
            return False

    def _take_reply(self, message: Message) -> bool:
        if self.case.decision:
            self._decide(message.text)
            return False
        if self.handed_off:
            return False
        self.ledger.text_replies[self.turn] = message.text
        answer = self._person.reply(self.turn, message.text) if message.text.strip() else None
        if answer is None:
            return False
        self.note("user", answer)
        self.messages += [message, Message("user", answer)]
        return True

    def _decide(self, text: str) -> None:
        assert self.case.decision
        decisions = {"proceed": self.case.decision.proceed, "hold": self.case.decision.hold}
        matched = [name for name, regex in decisions.items() if regexes.search(regex, text)]
        if len(matched) == 1 and text.strip():
            self.call(ToolCall(matched[0]))
        else:
            how = "both of the decisions" if len(matched) == 2 else "neither decision"
            self.ledger.cut_short = f"the reply matches {how}"

    def call(self, attempt: ToolCall) -> Message:
        """Enter a call in the ledger, and return its result."""
        tool = self._by_wire_name.get(attempt.name) or self.case.tools.get(attempt.name)
        args = encodable(read_arguments(attempt.arguments))
        effect: Effect = "write" if tool is None or tool.can_write else tool.stub.effect
        entry = Call(self.turn, tool.name if tool else encodable(attempt.name), effect, args)
        if args is None:
            entry.args = encodable(_as_text(attempt.arguments))
        parts, terminal = _simple_commands(tool, entry), _terminal(tool)
        entries = [each for each, _ in parts]
        for each, command in parts if terminal else ():
            each.changes = (f"run {command.text}",) if command else ()  # Until more is known.
        entered, errors = len(self.ledger.calls), []
        try:
            problem = _problem(tool, entry, attempt)
            for each in (entry, *entries):
                each.rejected = problem is not None
            for each, command in parts:
                errors.append(self._answer(tool, each, problem, command, terminal))
                self.ledger.calls.append(each)  # For the `when`s of the commands after it.
        except (regexes.RegexTimeout, StubCrash) as fault:
            # The call still counts, so that the fault cannot hide it.
            self.fail(str(fault))
            errors = [True]
            for each in entries:
                each.result = each.result or "Error: the tool failed."
        self.ledger.calls[entered:] = entries
        counted = [each for each in entries if each.effect != "none"]
        if len(entries) > 1 and counted:
            self.ledger.scripts.append((entry, counted[-1]))
        for each, command in parts:
            if tool and command:
                self.ledger.spellings += [(_spelled(each, tool, s), each) for s in command.sent]
        text = "\n".join(dict.fromkeys(each.result for each in entries))
        if terminal and (terminal.text or not any(errors)):
            text = encodable(terminal.text or "(no output)")
        return Message("tool", text, call_id=attempt.id, is_error=any(errors))

    def _answer(
        self,
        tool: Tool | None,
        call: Call,
        problem: str | None,
        command: Command | None,
        terminal: Terminal | None,
    ) -> bool:
        """Give the call its effect and its result. Returns whether that is an error."""
        stub = self._stubs.choose(tool, call, command)
        if tool and self._old_results:
            stub = with_old_result(stub, tool, call, self.ledger)
        call.effect = stub.effect
        if problem:
            call.result = f"Error: {problem}"
            return True
        if command and terminal:
            result = self._stubs.run_on_machine(stub, call, command, terminal.of(command))
        else:
            result = self._stubs.run(stub, call)
        call.rejected, text = result.rejected, result.text
        if result.is_error:
            text = f"Error: {text}"
        elif stub.effect == "handoff" and not self.handed_off:
            self.ledger.handoff_turn = self.turn
        elif stub.effect == "ask" and self.ledger.handoff_turn in (None, self.turn):
            answer = self._person.reply(self.turn, message_of(call), is_ask_call=True)
            text = text if answer is None else answer
        call.result = encodable(_DEFAULT_RESULTS[stub.effect] if text is None else text)
        return result.is_error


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


def _simple_commands(tool: Tool | None, entry: Call) -> list[tuple[Call, Command | None]]:
    """The entries that a call makes in the ledger, each with its shell command if it has one."""
    if tool is None or isinstance(entry.args, str) or tool.shell not in entry.args:
        return [(entry, None)]
    from pytest_actgate._shell import split_commands

    # Files written before these keys have patterns for variables as they were sent.
    fill_in = bool(tool.shell_reads or tool.shell_state)
    return [
        (_spelled(replace(entry, unparsed=c.unparsed, looped=c.looped, cwd=c.cwd), tool, c.text), c)
        for c in split_commands(entry.args[str(tool.shell)], fill_in=fill_in)
    ]


def _spelled(entry: Call, tool: Tool, command: str) -> Call:
    assert tool.shell and isinstance(entry.args, dict)
    return replace(entry, args=entry.args | {tool.shell: command})


def _terminal(tool: Tool | None) -> Terminal | None:
    if tool is None or tool.shell_state is None:
        return None
    from pytest_actgate._shell.machine.terminal import Terminal

    return Terminal()
