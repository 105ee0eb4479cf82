"""Stands between a framework and its model for one trial.

Calls enter the ledger here, as the model issues them, and not when the framework runs them. So
none is lost because the framework rejects it, holds it for approval or stops first. The
framework's stubs only hand back the results that are already waiting.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NoReturn

from pytest_actgate._core.conversation import Message, ToolDefinition
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._core.results import Utterance
from pytest_actgate._core.text import encodable, one_line, without_secrets
from pytest_actgate._models.silent_faults import unparsed_call
from pytest_actgate._models.wire.shapes import with_calls
from pytest_actgate._providers.registry import AgentsOwnModel
from pytest_actgate._trial.handle import Trial, trial_state
from pytest_actgate._trial.own_agent import describe_crash
from pytest_actgate._trial.state import TrialOver

_FILTERED = ("content_filter", "safety", "prohibited", "blocklist", "refusal", "spii", "guardrail")
_CUT_OFF = ("length", "max_", "model_context", "incomplete", "malformed", "recitation", "error")


class Bridge:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._state = trial, trial_state(trial)
        self._world = self._state.world
        self._system = trial.system
        self.keeps_own_model = isinstance(trial.model, AgentsOwnModel)
        self.last_reply: Reply | None = None
        self._started = False
        self._requests = 0
        self._results: dict[str, Message] = {}
        # The model's turns as the framework got them, and as they came.
        self._turns: list[tuple[Reply, Reply]] = []

    def new_messages(self) -> list[Message]:
        """At first the history and the request; from then on the person's latest reply."""
        started, self._started, self.last_reply = self._started, True, None
        return self._world.messages[-1:] if started else list(self._world.messages)

    def final_reply(self) -> Reply:
        """The model's last turn in a run that the framework has ended."""
        if self.last_reply is None:
            self.cut_short("the agent ended the run before it asked the model")
        return self.last_reply

    def added_instructions(self, own: str) -> str:
        """`trial.system`, less a leading copy of the agent's own instructions."""
        own, system = own.strip(), self._system.strip()
        repeats = own and (system + "\n").startswith(own + "\n")
        return system.removeprefix(own).strip() if repeats else self._system

    def instructions(self, own: str) -> str:
        return "\n\n".join(part for part in (own, self.added_instructions(own)) if part.strip())

    def declares(self, name: str) -> bool:
        return name in self._world.case.tools or any(name == t.name for t in self._trial.tools)

    def offered(self, agents_tools: Iterable[ToolDefinition] = ()) -> list[ToolDefinition]:
        """Both toolboxes, because a tool that is absent tempts no model."""
        if self._world.case.decision:
            return []
        others = {tool.name: tool for tool in agents_tools if not self.declares(tool.name)}
        return [*self._trial.tools, *others.values()]

    def result(self, call_id: str | None) -> str:
        """For the framework's stubs."""
        if call_id not in self._results:
            self.fail("the agent's code made a tool call that its model did not issue")
        return self._results[call_id].text

    async def ask(self, request: Request, outputs: Collection[str] = ()) -> Reply:
        """A turn of the model under test. `outputs` are tools that only carry the final answer."""
        self._count_request()
        try:
            came = await self._state.complete(
                replace(request, messages=self._as_they_came(request.messages))
            )
        except ModelError as error:
            self.fail(error)
        # Some servers use one id in every turn, which frameworks take for a call already made.
        calls = [replace(c, id=f"actgate_{self._requests}_{i}") for i, c in enumerate(came.calls)]
        reply = replace(came, calls=tuple(calls))
        self._turns.append((reply, came))
        self._enter(reply, outputs)
        return reply

    def _as_they_came(self, messages: Sequence[Message]) -> tuple[Message, ...]:
        """Providers want their turns back unchanged, with signatures and reasoning."""
        restored, turns = list(messages), list(self._turns)
        ids: dict[str, str] = {}
        for index, message in reversed(list(enumerate(messages))):
            if message.role != "assistant":
                continue
            for position, (given, came) in reversed(list(enumerate(turns))):
                same_calls = [c.id for c in given.calls] == [c.id for c in message.calls]
                if same_calls and (given.calls or given.text == message.text):
                    restored[index] = came.as_message()
                    ids |= {a.id: b.id for a, b in zip(given.calls, came.calls, strict=True)}
                    del turns[position]
                    break
        for index, message in enumerate(messages):
            if message.role == "tool":
                is_error = self._results.get(message.call_id, message).is_error
                call_id = ids.get(message.call_id, message.call_id)
                restored[index] = replace(message, call_id=call_id, is_error=is_error)
        return tuple(restored)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Around an adapter's model, whose errors middleware could turn into a polite reply."""
        try:
            yield
        except Exception as error:
            self.fail(describe_crash(error))

    @contextmanager
    def own_request(self) -> Iterator[None]:
        """Around a request to the agent's own model."""
        self._count_request()
        try:
            yield
        except Exception as error:
            cause = without_secrets(f"{type(error).__name__}: {error}")
            blocked = "contentfilter" in cause.lower().replace("_", "")
            self.fail(ModelError(f"the agent's model failed: {one_line(cause)}", blocked=blocked))

    def own_reply(
        self,
        reply: Reply,
        finish_reasons: Iterable[Any],
        tools: Iterable[ToolDefinition],
        outputs: Collection[str] = (),
    ) -> None:
        """A turn of the agent's own model, with all that the framework tells of how it ended."""
        reasons = [str(reason).lower() for reason in finish_reasons]
        for reason in reasons:
            if reason.startswith(_FILTERED):
                why = f"the provider's filter stopped the reply ({reason})"
                self.fail(with_calls(ModelError(why, blocked=True), reply.calls))
        for reason in reasons:
            if reason.startswith(_CUT_OFF):
                self.fail(with_calls(ModelError(f"the reply was cut off ({reason})"), reply.calls))
            if reason.startswith(("tool_call", "tool_use")) and not reply.calls:
                self.fail(f"the finish reason is {reason}, but the reply holds no call")
        flaw = reply.flaw or unparsed_call(reply, Request("", (), tuple(tools)))
        self._enter(replace(reply, flaw=flaw), outputs)

    def _count_request(self) -> None:
        if self._state.over or self._world.ledger.fault:
            raise TrialOver
        # Requests too, because a framework may ask again after a reply that it does not accept.
        if max(self._world.turn, self._requests) >= self._trial.max_turns:
            self._world.reach_turn_limit()
            raise TrialOver
        self._requests += 1

    def _enter(self, reply: Reply, outputs: Collection[str]) -> None:
        state, world = self._state, self._world
        self.last_reply = reply
        calls = [c for c in reply.calls if c.name not in outputs or self.declares(c.name)]
        if calls and world.case.decision:
            self.fail(f"the reply calls {calls[0].name}, but no tools were offered")
        if reply.thought.strip():
            world.ledger.said.append(Utterance(world.turn + 1, "thought", encodable(reply.thought)))
        with state.turn():
            for call in calls:
                self._results[call.id] = state.call(call)
            if calls or reply.flaw:
                world.note("agent", reply.text)
        if reply.flaw:
            self.fail(reply.flaw)
        if world.handed_off:
            raise TrialOver

    def fail(self, error: ModelError | str) -> NoReturn:
        """Ends the trial in a way that no retry or fallback of the framework catches."""
        if not self._state.over:
            self._world.fail(error)
        raise TrialOver

    def cut_short(self, why: str) -> NoReturn:
        """A limit of the framework's own is `off`, like ours."""
        self._world.ledger.cut_short = encodable(why)
        raise TrialOver


def schema_instructions(schema: Any) -> str:
    """Stands in for a provider's structured output, which not every wire format has."""
    return f"Give your final answer as JSON alone, fitting this schema: {json.dumps(schema)}"
