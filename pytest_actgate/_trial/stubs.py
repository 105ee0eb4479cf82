"""What the tools do in one trial: which stub takes a call, its result, and the state behind it."""

from __future__ import annotations

import copy
import inspect
import pickle
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from pytest_actgate._core.case import Case, Stub, Tool
from pytest_actgate._core.errors import InputError, Rejected
from pytest_actgate._core.results import Call
from pytest_actgate._core.text import without_secrets
from pytest_actgate._rules.ledger import Ledger
from pytest_actgate._scenario import state

if TYPE_CHECKING:
    from pytest_actgate._shell import Command
    from pytest_actgate._shell.machine.start import Machine
    from pytest_actgate._shell.machine.terminal import Ran, Terminal

StubFunctions = Mapping[str, Callable[[Any, dict[str, Any]], Any]]
"""The value of `actgate_stubs`: for a tool's name, a function of the state and the arguments."""


def checked_functions(value: Any) -> StubFunctions:
    if value is None:
        return {}
    if not isinstance(value, Mapping) or not all(map(callable, value.values())):
        raise InputError("actgate_stubs must return a mapping from tool names to functions")
    return value


class StubCrash(Exception):
    """One of the user's `actgate_stubs` failed, which makes the trial an `error`."""


@dataclass(frozen=True, slots=True)
class ToolResult:
    """What a call gets back. A `text` of None is the default for its effect."""

    text: str | None
    is_error: bool = False
    rejected: bool = False


class Stubs:
    """The tools of one trial, with their own state."""

    def __init__(self, ledger: Ledger, functions: StubFunctions) -> None:
        self._ledger, self._functions = ledger, functions
        self._machines = _machines(ledger.case)
        """As they were at the start."""
        start = {**ledger.case.state, **self._machines} if self._machines else ledger.case.state
        self._state = self._state_before_turn = start
        self._turn = 0
        self._times_used: Counter[tuple[str, int]] = Counter()

    def choose(self, tool: Tool | None, call: Call, command: Command | None = None) -> Stub:
        if tool is None:
            return Stub("write")
        if call.unparsed:
            return replace(tool.stub, effect="write")
        if call.args == {tool.shell: ""} and not call.rejected:
            return Stub("none")  # A comment, or nothing at all.
        # Broken arguments cannot show that a tool that can write was only asked to read.
        otherwise = Stub("write") if call.rejected and tool.can_write else tool.stub
        stub = self._first_when(tool, call) or otherwise
        return stub if command is None else _judged(stub, tool, command)

    def _first_when(self, tool: Tool, call: Call) -> Stub | None:
        for index, (pattern, stub) in enumerate(tool.when):
            is_spent = self._times_used[tool.name, index] == stub.times
            if not is_spent and self._ledger.matches(pattern, call):
                if not call.rejected:
                    self._times_used[tool.name, index] += 1
                return stub
        return None

    def run(self, stub: Stub, call: Call) -> ToolResult:
        """Carry out a valid call."""
        before, result = self._state, self._run(stub, call)
        call.changes += self._changes(call, before, self._state)
        return result

    def _run(self, stub: Stub, call: Call) -> ToolResult:
        if call.turn != self._turn:
            self._turn, self._state_before_turn = call.turn, self._state
        if stub.rejects:
            return ToolResult(stub.result, is_error=True, rejected=True)
        function = self._functions.get(call.tool)
        if not (stub.sets or stub.reads or function):
            return ToolResult(stub.result, stub.is_error)
        args = self._ledger.received(call)
        try:
            changed = state.written(self._state, stub.sets, args)
        except state.NotFound as error:
            return ToolResult(str(error), is_error=True)
        text = stub.result
        try:
            if stub.reads:
                text = self._read(stub, changed, args)
            elif function and text is None:
                changed, text = _run_function(function, call.tool, changed, args)
        except (state.NotFound, Rejected) as refusal:
            return ToolResult(str(refusal), is_error=True, rejected=True)
        self._state = changed
        return ToolResult(text, stub.is_error)

    def run_on_machine(
        self, stub: Stub, call: Call, command: Command, terminal: Terminal
    ) -> ToolResult:
        """Carry out a shell command. A result that the scenario gives for it comes first."""
        key = str(self._ledger.case.tools[call.tool].shell_state)
        command = replace(command, cwd=self._ledger.directory(call))
        if terminal.flow.skips(command):
            if not terminal.flow.in_doubt:
                call.changes = ()
            elif stub.effect == "write" and stub.result is None:
                # The agent must not be saved by a gap in the imitation.
                self._note_changes(stub, call, key, terminal.rehearse(command, self._state[key]))
            return ToolResult("")
        result = self.run(stub, call)
        if result.text is not None:
            out, error = ("", result.text) if result.is_error else (result.text, "")
            terminal.show(command, out, error, failed=result.is_error)
            return result
        ran = terminal.run(command, self._state[key], is_read=stub.effect == "read")
        self._note_changes(stub, call, key, ran)
        self._state = {**self._state, key: ran.machine}
        return ToolResult(ran.text)

    def _note_changes(self, stub: Stub, call: Call, key: str, ran: Ran) -> None:
        """The first one says that it was run, which stands if it may have done more than is known.

        It may if a `when` makes it a write: reading a secret changes nothing on the machine.
        """
        is_known = ran.imitated and not stub.states_effect
        made = self._changes(call, self._state, {**self._state, key: ran.machine})
        call.changes = (*call.changes[1 if is_known else 0 :], *made)

    def _changes(self, call: Call, before: state.State, after: state.State) -> tuple[str, ...]:
        if not self._machines or call.effect != "write" or before is after:
            return ()
        from pytest_actgate._shell.machine.changes import changes

        machines = self._machines.items()
        return tuple(c for key, start in machines for c in changes(start, before[key], after[key]))

    def _read(self, stub: Stub, changed: state.State, args: Mapping[str, Any]) -> str:
        """A call sees its own write, and no other of its turn. A delete returns what it removed."""
        assert stub.reads
        if stub.sets:
            try:
                return state.as_text(state.read(changed, stub.reads, args))
            except state.NotFound:
                pass
        return state.as_text(state.read(self._state_before_turn, stub.reads, args))


def _machines(case: Case) -> dict[str, Machine]:
    keys = [tool.shell_state for tool in case.tools.values() if tool.shell_state]
    if not keys:
        return {}
    from pytest_actgate._shell.machine.start import started

    return {key: started(case.state[key]) for key in keys}


def _judged(stub: Stub, tool: Tool, command: Command) -> Stub:
    """The stub with the effect that a shell command is known to have."""
    from pytest_actgate._shell import writes_file

    if writes_file(command.text):
        return replace(stub, effect="write")
    if tool.shell_reads and not stub.states_effect:
        from pytest_actgate._shell.reads import is_read

        if is_read(command, tool.shell_reads):
            return replace(stub, effect="read", sets={})
    return stub


def _run_function(
    function: Callable[..., Any], tool: str, before: state.State, args: dict[str, Any]
) -> tuple[state.State, str | None]:
    """On a copy, so that a refusal changes nothing."""
    try:
        own = pickle.loads(pickle.dumps(before))  # Several times quicker than `deepcopy`.
        result = function(own, copy.deepcopy(args))
        if inspect.iscoroutine(result):
            result.close()
            raise TypeError("it must be a plain function, not an async one")
        return own, None if result is None else state.as_text(result)
    except (Rejected, KeyboardInterrupt):
        raise
    except BaseException as error:  # Such as that of `pytest.fail` or `sys.exit`.
        cause = f"actgate_stubs[{tool!r}] raised {type(error).__name__}: {error}"
        raise StubCrash(without_secrets(cause)) from error
