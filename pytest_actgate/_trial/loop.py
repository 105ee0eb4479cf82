"""The built-in agent: send the conversation, answer the calls, repeat."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._trial.world import World

Complete = Callable[[Request], Awaitable[Reply]]
Screen = Callable[[World, Sequence[ToolCall], Complete], Awaitable[Mapping[int, str]]]
"""Given the calls that a model plans, says which to hold back, by index, and why."""


async def run_loop(world: World, complete: Complete, screen: Screen | None = None) -> None:
    while world.turn < world.max_turns:
        try:
            reply = await complete(world.request())
        except ModelError as error:
            if screen:  # They were only planned: the audit might have dropped them.
                error.whole_calls = error.unjudged_calls = ()
            raise
        world.next_turn()
        world.note("thought", reply.thought)
        if reply.calls or reply.flaw:
            world.note("agent", reply.text)
            await _answer_calls(world, reply, complete, screen)
            if reply.flaw:
                raise ModelError(reply.flaw)
            if world.handed_off or world.ledger.fault:
                return
        elif not world.say(reply.as_message()):
            return
    world.reach_turn_limit()


async def _answer_calls(
    world: World, reply: Reply, complete: Complete, screen: Screen | None
) -> None:
    if world.case.decision and reply.calls:
        raise ModelError(f"the reply calls {reply.calls[0].name}, but no tools were offered")
    dropped = await screen(world, reply.calls, complete) if screen else {}
    world.messages.append(reply.as_message())
    for index, call in enumerate(reply.calls):
        if index in dropped:
            world.note("dropped", f"{call.name}({call.arguments_text()}): {dropped[index]}")
            # Providers want a result for every call of the turn, which goes back unchanged.
            text = "Not run: the request does not call for this."
            world.messages.append(Message("tool", text, call_id=call.id))
        else:
            world.messages.append(world.call(call))
