"""The model requests of code that an adapter trusts, such as a guardrail."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pytest_actgate._core.model import Reply
from pytest_actgate._trial.state import TrialState
from pytest_actgate.agents._intercept import clients, routing
from pytest_actgate.agents._intercept.asking import Asking
from pytest_actgate.agents._intercept.conversation import Item
from pytest_actgate.agents._intercept.formats import Options, format_named
from pytest_actgate.agents._intercept.responder import Job, Responder


class SideRequests(Responder):
    """Sends each to its own endpoint unchanged, but within replay and the budgets."""

    async def reply_to(self, job: Job) -> Reply:
        sent = job.request
        items = [Item((), item) for item in sent.body[format_named(sent.wire).ITEMS]]
        return await Asking(self.state, sent, (), Options(), forwards=True).ask(items)


def with_side_requests(run: Callable[[], Any], state: TrialState) -> Callable[[], Any]:
    clients.install()
    routing.carry_into_pools()
    route = routing.Route(state, SideRequests(state).submit)

    def routed() -> Any:
        routing.current.set([route])  # Each message of the person has a context of its own.
        return run()

    return routed
