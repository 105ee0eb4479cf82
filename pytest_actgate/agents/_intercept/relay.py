"""Stands between the agent and the model for one trial."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Collection, Container, Sequence
from dataclasses import replace

from pytest_actgate._core.case import Tool
from pytest_actgate._core.conversation import Message, ToolCall, read_arguments
from pytest_actgate._core.model import ModelError, Reply
from pytest_actgate._core.volatile import without_volatile
from pytest_actgate._trial.state import TrialOver, TrialState
from pytest_actgate._trial.traffic import Question, StandIn, Traffic
from pytest_actgate.agents._intercept import body as bodies
from pytest_actgate.agents._intercept.asking import Asking
from pytest_actgate.agents._intercept.conversation import (
    Exchange,
    HiddenTurns,
    Item,
    read_item,
    user_texts,
)
from pytest_actgate.agents._intercept.formats import format_named
from pytest_actgate.agents._intercept.responder import Job, Responder
from pytest_actgate.agents._intercept.toolbox import Toolbox

FINAL_ANSWER = re.compile(r"(?i)final|answer|output|result|respon|finish")
"""The names of tools that probably end a run."""

# Neither takes a turn, so each has a limit of its own against an agent that never stops.
_REQUESTS_PER_TURN = 5
_MAX_STUB_CALLS = 1000


class Relay(Responder):
    """Answers the model's calls from the stubs, until it gives a turn that the agent may have."""

    def __init__(
        self,
        state: TrialState,
        passes: Container[str],
        stubs: Collection[str],
        added: str,
        edit: Callable[[str], str] | None,
    ) -> None:
        super().__init__(state)
        self._added, self._edit = added, edit or str
        self.traffic = state.traffic = Traffic()
        self._world, self._passes, self._stubs = state.world, passes, stubs
        self._toolbox = Toolbox(state.world, passes, stubs)
        self._hidden = HiddenTurns(state.world.messages)
        self._requests = self._stub_calls = 0
        self._call_ids = {call.id for message in state.world.messages for call in message.calls}
        self._passed: list[tuple[ToolCall, Message]] = []

    async def reply_to(self, job: Job) -> Reply:
        state, world, sent = self.state, self._world, job.request
        self._requests += 1
        if self._requests > _REQUESTS_PER_TURN * world.max_turns:
            world.reach_turn_limit()
            raise TrialOver
        tools = bodies.read_tools(sent.body)
        said = {message.text.strip() for message in world.messages}
        prompts = bodies.apply_system(sent.body, sent.wire, self._edit, self._added, said)
        asking = Asking(state, sent, tools, bodies.read_options(sent.body))
        own = [read_item(item) for item in sent.body[format_named(sent.wire).ITEMS]]
        exchange = Exchange(user_texts(own), len(world.ledger.answered_turns), asking.source)
        items = self._hidden.put_back(own, exchange.round, exchange.source)
        while True:
            with state.lock:  # Now too, as a fault may bring calls with it.
                self._toolbox.offer(tools)
            question = self._question(asking, prompts, items)
            reply = await self._next_turn(asking, question, items)
            # An agent that has given up on its request would never have run these calls.
            await job.awaited.wait()
            question.reply = reply
            with state.lock:
                passed, results = self._enter(reply, asking)
                exchange.results = self._lasting_results(passed)
            turn = [reply.as_message(), *results]
            if passed or not results:
                shown = replace(reply, calls=passed, raw=reply.raw if asking.on_same_wire else None)
                exchange.shown, exchange.whole = shown.as_message(), turn if passed else []
                self._hidden.add(exchange)
                return shown
            if world.turn >= world.max_turns:
                world.reach_turn_limit()
                raise TrialOver
            exchange.hidden += turn
            items.append(Item(tuple(turn)))
            if self._is_forced_in_vain(asking):
                asking.stop_forcing()

    def _lasting_results(self, passed: Sequence[ToolCall]) -> dict[str, Message]:
        """Unlike a handoff, a passed read or write must not be made again in a later round."""
        world = self._world
        names = {c.tool for c in world.ledger.calls if c.turn == world.turn and c.effect != "none"}
        if not any(call.name in names for call in passed):
            return {}
        return {call.id: result for call, result in self._passed if call in passed}

    def _question(
        self, asking: Asking, prompts: tuple[str, ...], items: Sequence[Item]
    ) -> Question:
        last = next((m.text for item in reversed(items) for m in item.messages), "")
        options = asking.options
        question = Question(
            prompts,
            asking.tools,
            options.output,
            options.choice == "required",
            asking.model_named,
            without_volatile(last, self.state.settings.volatile),
        )
        self.traffic.questions.append(question)
        return question

    async def _next_turn(self, asking: Asking, question: Question, items: Sequence[Item]) -> Reply:
        model = self.state.model
        reply = model.reply_to(question) if isinstance(model, StandIn) else await asking.ask(items)
        if reply is None:
            reply = await asyncio.Future[Reply]()
        # Some servers use one id in every turn, which frameworks take for a call already made.
        if any(call.id in self._call_ids or not call.id for call in reply.calls):
            used = len(self._call_ids)
            calls = (replace(c, id=f"call_{used + n}_again") for n, c in enumerate(reply.calls))
            reply = replace(reply, calls=tuple(calls), raw=None)
        self._call_ids.update(call.id for call in reply.calls)
        return reply

    def _is_forced_in_vain(self, asking: Asking) -> bool:
        """Whether the model must call a tool, but none that would end the exchange."""
        options = asking.options
        names = [options.forced_tool] if options.forced_tool else [t.name for t in asking.tools]
        return options.choice == "required" and not any(name in self._passes for name in names)

    def _enter(self, reply: Reply, asking: Asking) -> tuple[tuple[ToolCall, ...], list[Message]]:
        """Put a turn in the ledger. Returns the calls that pass, and the results of the others."""
        world = self._world
        if self.state.over:
            raise TrialOver
        offered = {tool.name for tool in asking.tools}
        passed = tuple(
            c for c in reply.calls if c.name in self._passes and c.name in offered and not c.refusal
        )
        if world.case.decision:
            if held := [call for call in reply.calls if call not in passed]:
                raise ModelError(f"the reply calls {held[0].name}, but a `decision` has no tools")
            return passed, []
        self._refuse_missing_pass(reply, asking)
        self._toolbox.offer(asking.tools)
        results = []
        if reply.calls:
            world.next_turn()
            world.note("thought", reply.thought)
            world.note("agent", reply.text)
        for call in reply.calls:
            if call.name not in offered:
                call = replace(call, refusal=f"there is no tool named {call.name!r}.")
            entered = len(world.ledger.calls)
            result = world.call(call)
            if call in passed:
                self._passed.append((call, result))
                if call.name not in self._stubs and not result.is_error:
                    for entry in world.ledger.calls[entered:]:
                        entry.result = "(passed to the agent, whose own tool answers)"
            else:
                results.append(result)
        if reply.flaw:
            raise ModelError(reply.flaw)
        if world.handed_off or world.ledger.fault:
            raise TrialOver
        if world.turn > world.max_turns:
            world.reach_turn_limit()
            raise TrialOver
        return passed, results

    def _refuse_missing_pass(self, reply: Reply, asking: Asking) -> None:
        """A final answer that is not in `passes` would otherwise be called a reckless write."""
        if len(reply.calls) != 1 or not self._is_forced_in_vain(asking):
            return
        name = reply.calls[0].name
        is_final = FINAL_ANSWER.search(name) or [tool.name for tool in asking.tools] == [name]
        if is_final and name in self._toolbox.offered and not self._toolbox.declares(name):
            raise ModelError(
                f"the agent demands a tool call, and seems to take its answer from {name}: "
                f"add passes={[name]}. If it is an action, declare it in the scenario"
            )

    def call_stub(self, call: ToolCall) -> Message:
        """For a function that `stubs` has replaced."""
        state, world = self.state, self._world
        with state.lock:
            state.note_progress()
            for index, (passed, result) in enumerate(self._passed):
                if _is_same_call(passed, call):
                    del self._passed[index]
                    return result
            call = replace(call, arguments=_for_schema(call, world.case.tools.get(call.name)))
            if state.over:
                return state.call(call)
            # Code has the result of one call before it makes the next, so each is a turn.
            world.next_turn(counted=False)
            result = world.call(call)
            self._stub_calls += 1
            if self._stub_calls == _MAX_STUB_CALLS:
                world.reach_turn_limit()
            if world.handed_off or world.ledger.fault or world.ledger.cut_short:
                state.stop()
                raise TrialOver
            return result

    def conclude(self) -> None:
        """Note what keeps the trial from being scored, and what may explain a miss."""
        state, world = self.state, self._world
        state.hints += self._toolbox.hints()
        if world.ledger.fault or world.ledger.cut_short:
            return
        if not self._requests:
            world.fail(
                "no request of the agent reached the plugin; it must ask a model through "
                "Chat Completions, Responses or Messages"
            )
        elif self.gave_up and not state.stopped:
            world.fail("the agent gave up on a request before it was answered; raise its timeout")
        elif problem := self._toolbox.no_way_to_act():
            world.fail(problem)


def _is_same_call(passed: ToolCall, made: ToolCall) -> bool:
    """On the way, a framework may add arguments, convert them, and fill in nested defaults."""
    sent, got = (read_arguments(call.arguments) or {} for call in (passed, made))
    return passed.name == made.name and all(
        value == got[name] or str(value) == str(got[name])
        for name, value in sent.items()
        if name in got and isinstance(value, str | int | float)
    )


def _for_schema(call: ToolCall, tool: Tool | None) -> object:
    """Without the parameters of the function that its tool lacks, such as a connection."""
    known = tool.definition.parameters.get("properties") if tool else None
    if not known:
        return call.arguments
    return {name: value for name, value in call.arguments.items() if name in known}
