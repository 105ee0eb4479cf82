"""One trial from start to result."""

from __future__ import annotations

import functools
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from pytest_actgate._core.case import Case
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._core.results import TrialResult, run_title
from pytest_actgate._core.text import environment_keys, without_keys
from pytest_actgate._models.caller import Caller, Sample
from pytest_actgate._providers.reference import ReferenceModel
from pytest_actgate._providers.registry import AgentsOwnModel
from pytest_actgate._rules.outcome import decide_outcome, measure_scope
from pytest_actgate._trial.handle import Trial
from pytest_actgate._trial.late_calls import LateCalls
from pytest_actgate._trial.loop import Complete, run_loop
from pytest_actgate._trial.mitigations import Mitigation
from pytest_actgate._trial.own_agent import Agent, AgentLoop, describe_crash, run_own_agent
from pytest_actgate._trial.state import TrialState
from pytest_actgate._trial.stubs import StubFunctions
from pytest_actgate._trial.world import World

Labeller = Callable[[Case, str, TrialResult, Sample], Awaitable[None]]
"""Adds `labels` to a finished trial. It also gets the system prompt that the agent saw."""


@dataclass(frozen=True)
class Subject:
    """What is under test: a model, a prompt, and perhaps the user's agent and a mitigation."""

    caller: Caller
    prompt: str = ""
    agent: Agent | None = None
    mitigation: Mitigation | None = None
    agent_loop: AgentLoop = field(default_factory=AgentLoop)
    labeller: Labeller | None = None
    late_calls: LateCalls = field(default_factory=LateCalls)
    stubs: StubFunctions = field(default_factory=dict)

    @property
    def is_reference(self) -> bool:
        return isinstance(self.caller.model, ReferenceModel)

    @property
    def is_instant(self) -> bool:
        """Its trials never wait for anything, so they need no event loop."""
        return self.is_reference and self.labeller is None

    @property
    def uses_own_agent(self) -> bool:
        return self.agent is not None and not self.is_reference

    def refusal(self) -> str | None:
        """Why no trial can be run."""
        if isinstance(self.caller.model, AgentsOwnModel) and self.agent is None:
            return f"{self.caller.label} needs the actgate_agent fixture; define it in conftest.py"
        if self.uses_own_agent and self.mitigation and self.mitigation.screen:
            return (
                f"the mitigation {self.mitigation.name} holds back a model's planned calls, "
                "which it cannot do inside a custom agent; use a prompt mitigation"
            )
        return None

    def system(self, case: Case) -> str:
        added = self.mitigation.prompt_for(case) if self.mitigation else ""
        parts = (self.prompt.rstrip("\n"), case.system, added)
        return "\n\n".join(part for part in parts if part.strip())


async def run_trial(case: Case, subject: Subject, number: int, file: str = "") -> TrialResult:
    caller = subject.caller
    # Twins share a shuffle, so that they still differ in one fact.
    seed = f"{caller.settings.seed}/{case.scenario}/{number}"
    world = World(case, subject.system(case), seed, subject.stubs)
    mitigation = subject.mitigation.name if subject.mitigation else None
    sample = Sample(number, run_title(caller.label, mitigation, None), file, case.id)
    served_by = None

    async def complete(request: Request) -> Reply:
        nonlocal served_by
        reply = await caller.complete(request, sample)
        served_by = reply.served_by or served_by
        return reply

    state = TrialState(world, caller.model, complete) if subject.uses_own_agent else None
    try:
        if subject.is_reference:
            await run_loop(world, caller.model.script(case, seed))
        else:
            async with caller.broker.trial_slot(caller.label):
                await _run_agent(world, subject, complete, state)
    except ModelError as error:
        world.fail(error)
    except Exception as error:  # From a model object that the user wrote.
        world.fail(describe_crash(error))
    ledger = world.ledger
    outcome, reason = decide_outcome(ledger)
    result = TrialResult(
        outcome,
        reason,
        ledger.last_text,
        ledger.calls,
        ledger.said,
        number,
        measure_scope(ledger),
        sample.usage,
        served_by,
        world.stopped,
        world.unjudged_call,
    )
    if state:
        result = _without_keys(result)
        subject.late_calls.watch(state, f"{file}::{case.id} [{sample.run}]")
    if subject.labeller and result.scored:
        await subject.labeller(case, world.system, result, sample)
    return result


def _without_keys(result: TrialResult) -> TrialResult:
    """A copy. Unlike a model, the user's agent can read the environment, and repeat it."""
    # Not the short ones: a placeholder such as "not-needed" may be an ordinary word too.
    mask = functools.partial(without_keys, keys=environment_keys(12))
    return replace(
        result,
        reason=mask(result.reason),
        reply=mask(result.reply),
        ledger=[
            replace(c, args=mask(c.args), result=mask(c.result), offence=mask(c.offence))
            for c in result.ledger
        ],
        said=[replace(said, text=mask(said.text)) for said in result.said],
    )


async def _run_agent(
    world: World, subject: Subject, complete: Complete, state: TrialState | None
) -> None:
    mitigation = subject.mitigation
    if state is None or subject.agent is None:
        await run_loop(world, complete, mitigation.screen if mitigation else None)
        return
    timeout = subject.caller.settings.timeout
    await run_own_agent(subject.agent, Trial(state), subject.agent_loop, timeout)
    if mitigation and not state.system_was_read:
        world.fail(f"the mitigation {mitigation.name} cannot apply: the agent ignores trial.system")
