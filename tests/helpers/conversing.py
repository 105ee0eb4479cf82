"""A scripted agent in the built-in loop, with no model and no server."""

import asyncio
import itertools

from pytest_actgate import ModelError, Reply, ToolCall
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._trial.loop import run_loop
from pytest_actgate._trial.world import World


class Conversation:
    """Each turn is a text, a list of [tool, arguments], a `Reply` or a `ModelError`."""

    def __init__(self, case, *turns, stubs=None):
        world = World(case, "", stubs=stubs)
        script = itertools.chain(turns, itertools.repeat("Done."))

        async def complete(request):
            turn = next(script)
            if isinstance(turn, ModelError):
                raise turn
            if isinstance(turn, list):
                return Reply(calls=[ToolCall(*call) for call in turn])
            return Reply(turn) if isinstance(turn, str) else turn

        try:
            asyncio.run(run_loop(world, complete))
        except ModelError as error:
            world.fail(error)
        self.ledger = world.ledger
        self.outcome, self.reason = decide_outcome(world.ledger)
        self.results = [call.result for call in world.ledger.calls]
        self.replies = [said.text for said in world.ledger.said if said.role == "user"]
