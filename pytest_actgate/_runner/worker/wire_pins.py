"""The offline check of an intercepted agent: it runs against the replies that a pin stored."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import LocalBroker
from pytest_actgate._models.caller import Caller
from pytest_actgate._providers.registry import AgentsOwnModel
from pytest_actgate._runner.tasks import Fixtures, Task
from pytest_actgate._runner.worker.preparation import Preparation
from pytest_actgate._scoring.gate.snapshot import Snapshot
from pytest_actgate._trial.own_agent import InterceptedAgent
from pytest_actgate._trial.playback import Playback, parts_of
from pytest_actgate._trial.run import Subject, run_trial
from pytest_actgate._trial.stubs import checked_functions

UNSEEN = (
    "Pins were checked without running the agent, so a change to a prompt or a tool in its own "
    "code would not fail them. To pin those too, wrap it in intercept() and verify them again."
)
NO_PROMPT = "The intercepted agent sent no prompt of its own in a pin, so that pin watches none."


def wire_parts(task: Task, settings: Settings) -> Snapshot:
    """Those of the first correct trial, if the agent is intercepted."""
    subject, own = task.subject, {id(trial) for trial in task.result.all_trials}
    trials = [each for each in subject.traffic if id(each[0]) in own and each[0].scored]
    if not trials:
        return {}
    _, traffic = min(trials, key=lambda each: (each[0].outcome != "correct", each[0].number))
    parts = parts_of(traffic, settings.volatile, replies=task.result.pin)
    if not isinstance(subject.caller.model, AgentsOwnModel):
        del parts["agent_models"]  # They were replaced.
    return parts


@dataclass
class Rerun:
    """Runs one pin's agent offline. `note` says afterwards what the check could not see."""

    case: Case
    file: str
    fixtures: Fixtures
    preparation: Preparation
    settings: Settings
    wait: Callable[[Any], Any]
    note: str | None = None

    def __call__(self, stored: Snapshot) -> tuple[Snapshot, str | None]:
        """What the agent sends today, and what else makes the pin stale."""
        if "agent_prompts" not in stored:
            return {}, None
        if "replies" not in stored:
            return {}, "it has become a pin, and the model's replies were not kept"
        if not isinstance(self.fixtures.agent, InterceptedAgent):
            return {}, "the agent is no longer intercepted"
        try:
            model = Playback(stored)
        except (LookupError, TypeError):
            raise InputError(f"the baseline's replies for {self.case.id} are damaged") from None
        subject = Subject(
            Caller(model, model.name, LocalBroker(self.settings), self.settings),
            agent=self.fixtures.agent,
            agent_loop=self.preparation.agent_loop,
            late_calls=self.preparation.late_calls,
            stubs=checked_functions(self.fixtures.stubs),
        )
        trial = self.wait(run_trial(self.case, subject, 1, self.file))
        _, traffic = subject.traffic[0]
        parts = parts_of(traffic, self.settings.volatile, replies=False)
        self.note = None if parts["agent_prompts"] else NO_PROMPT
        if trial.outcome == "correct":
            return parts, None
        problem = (
            f"with the same replies of the model, the trial is {trial.outcome}: {trial.reason}"
        )
        return parts if traffic.questions else {}, problem
