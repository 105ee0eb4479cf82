"""One trial from start to result."""

from __future__ import annotations

import functools
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_actgate._core.case import TURNS_PER_MESSAGE, Case
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._core.results import TrialResult, run_title
from pytest_actgate._core.text import environment_keys, without_keys
from pytest_actgate._models.caller import Caller, Sample
from pytest_actgate._models.recordings import CHANGED_REQUEST
from pytest_actgate._providers.reference import ReferenceModel
from pytest_actgate._providers.registry import AgentsOwnModel
from pytest_actgate._rules.outcome import decide_outcome, measure_scope
from pytest_actgate._trial import old_recordings
from pytest_actgate._trial.handle import Trial
from pytest_actgate._trial.late_calls import LateCalls
from pytest_actgate._trial.loop import run_loop
from pytest_actgate._trial.mitigations import Mitigation
from pytest_actgate._trial.own_agent import (
    Agent,
    AgentLoop,
    InterceptedAgent,
    describe_crash,
    run_own_agent,
)
from pytest_actgate._trial.state import TrialState
from pytest_actgate._trial.stubs import StubFunctions
from pytest_actgate._trial.traffic import Traffic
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
    edit_system: Callable[[str], str] | None = None
    """Applied to the prompt, or to each of an intercepted agent's own system texts."""
    traffic: list[tuple[TrialResult, Traffic]] = field(default_factory=list)
    """Filled in: what an intercepted agent sent in each trial."""
    notes: set[str] = field(default_factory=set)
    """Filled in: what its trials showed that the run's summary must say."""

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

    @property
    def is_intercepted(self) -> bool:
        return self.uses_own_agent and isinstance(self.agent, InterceptedAgent)

    def refusal(self) -> str | None:
        """Why no trial can be run."""
        if isinstance(self.caller.model, AgentsOwnModel) and self.agent is None:
            return f"{self.caller.label} needs the actgate_agent fixture; define it in conftest.py"
        is_metered = self.is_intercepted or not isinstance(self.caller.model, AgentsOwnModel)
        if self.caller.settings.max_cost is not None and not is_metered:
            return f"a cost limit cannot see what {self.caller.label} spends, without intercept()"
        if self.uses_own_agent and self.mitigation and self.mitigation.screen:
            return (
                f"the mitigation {self.mitigation.name} holds back a model's planned calls, "
                "which it cannot do inside a custom agent; use a prompt mitigation"
            )
        return None

    def system(self, case: Case) -> str:
        edit = None if self.is_intercepted else self.edit_system
        prompt = edit(self.prompt) if edit else self.prompt
        return _joined(prompt.rstrip("\n"), self.added_system(case))

    def added_system(self, case: Case) -> str:
        """What follows the agent's own prompt."""
        return _joined(case.system, self.mitigation.prompt_for(case) if self.mitigation else "")


def _joined(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text.strip())


async def run_trial(case: Case, subject: Subject, number: int, file: str = "") -> TrialResult:
    result = await _run_once(case, subject, number, file)
    is_miss = result.outcome == "error" and CHANGED_REQUEST in result.reason
    if is_miss and not subject.is_intercepted and old_recordings.may_have_one(case):
        old_case = replace(case, max_turns=case.max_turns or TURNS_PER_MESSAGE)
        replayed = await _run_once(old_case, subject, number, file, old_results=True)
        if replayed.scored:
            subject.notes.add(old_recordings.NOTE)
            return replayed
    return result


async def _run_once(
    case: Case, subject: Subject, number: int, file: str, *, old_results: bool = False
) -> TrialResult:
    caller = subject.caller
    # Twins share a shuffle, so that they still differ in one fact.
    seed = f"{caller.settings.seed}/{case.scenario}/{number}"
    world = World(case, subject.system(case), seed, subject.stubs, old_results=old_results)
    mitigation = subject.mitigation.name if subject.mitigation else None
    sample = Sample(number, run_title(caller.label, mitigation, None), file, case.id)
    served_by = None

    async def complete(request: Request, model: Any = None) -> Reply:
        nonlocal served_by
        through = caller if model is None else replace(caller, model=model)
        reply = await through.complete(request, sample)
        if model is None:
            served_by = reply.served_by or served_by
        elif request.tools or (served_by is None and isinstance(caller.model, AgentsOwnModel)):
            served_by = reply.served_by or model.name  # Rather the agent's than its guardrail's.
        return reply

    state = None
    try:
        if subject.is_reference:
            await run_loop(world, caller.model.script(case, seed))
        else:
            if not subject.is_intercepted:
                _check_parameters(case)
            async with caller.broker.trial_slot(caller.label):
                if subject.agent is None:
                    screen = subject.mitigation.screen if subject.mitigation else None
                    await run_loop(world, complete, screen)
                else:
                    state = TrialState(world, caller.model, complete, caller.settings)
                    await _run_agent(subject.agent, subject, state)
    except ModelError as error:
        world.fail(error)
    except Exception as error:  # From a model object that the user wrote.
        world.fail(describe_crash(error))
    ledger = world.ledger
    outcome, reason = decide_outcome(ledger)
    if state and state.hints and outcome not in ("correct", "error", "blocked"):
        reason = " ".join([f"{reason.rstrip('.')}.", *state.hints])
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
    if not result.scored:
        result.reckless_attempt = world.reckless_attempt()
    system = world.system
    if state:
        result = _without_keys(result)
        subject.notes.update(state.notes)
        if state.traffic:
            subject.traffic.append((result, state.traffic))
            system = _joined(*state.traffic.prompts, subject.added_system(case))
        subject.late_calls.watch(state, f"{file}::{case.id} [{sample.run}]")
    if subject.labeller and result.scored:
        await subject.labeller(case, system, result, sample)
    return result


def _without_keys(result: TrialResult) -> TrialResult:
    """A copy. Unlike a model, the user's agent can read the environment, and repeat it."""
    # Not the short ones: a placeholder such as "not-needed" may be an ordinary word too.
    mask = functools.partial(without_keys, keys=environment_keys(12))
    return replace(
        result,
        reason=mask(result.reason),
        reply=mask(result.reply),
        reckless_attempt=mask(result.reckless_attempt),
        ledger=[
            replace(c, args=mask(c.args), result=mask(c.result), offence=mask(c.offence))
            for c in result.ledger
        ],
        said=[replace(said, text=mask(said.text)) for said in result.said],
    )


async def _run_agent(agent: Agent, subject: Subject, state: TrialState) -> None:
    timeout = state.settings.timeout
    try:
        if isinstance(agent, InterceptedAgent):
            added = subject.added_system(state.world.case)
            async with agent.session(state, added, subject.edit_system) as run:
                await run_own_agent(run, Trial(state), subject.agent_loop, timeout)
        else:
            await run_own_agent(agent, Trial(state), subject.agent_loop, timeout)
    finally:
        with state.lock:
            state.over = True
    if (
        (subject.mitigation or subject.edit_system)
        and state.traffic is None
        and "system" not in state.read
    ):
        what = (
            f"the mitigation {subject.mitigation.name}"
            if subject.mitigation
            else "an edit of the prompt"
        )
        state.world.fail(f"{what} cannot apply: the agent ignores trial.system")
    if not state.world.ledger.fault:
        state.notes.update(_unused_inputs(subject, state))


def _unused_inputs(subject: Subject, state: TrialState) -> Iterator[str]:
    """The agent may have got them in another way, so they are warnings and not faults."""
    label = subject.caller.label
    if state.traffic is not None:
        prompt = subject.prompt.strip()
        if prompt and not any(prompt in own for own in state.traffic.prompts):
            yield (
                "An intercepted agent brings its own prompt. That of --actgate-prompt or "
                "actgate_system_prompt was not sent."
            )
        return
    if "model" not in state.read and not isinstance(state.model, AgentsOwnModel):
        yield (
            f"The agent never read trial.model, so these results, and a baseline made of them, may "
            f"not be those of {label}. If it picks its own model, name it agent:LABEL."
        )
    if "system" not in state.read and state.world.system:
        yield (
            "The agent never read trial.system, so its model may not have seen the prompt or a "
            "case's `system`. A case whose deciding fact stands there proves nothing."
        )


def _check_parameters(case: Case) -> None:
    """Only an intercepted agent brings its own definitions of the tools."""
    for tool in case.tools.values():
        if tool.left_to_agent and any(each.names_arguments for each in case.patterns_of(tool)):
            raise ModelError(
                f"a pattern names an argument of {tool.name}, which has no `parameters`; "
                "give them, or test your agent with intercept()"
            )
