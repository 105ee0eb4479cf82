"""Running an agent with no model, to see which tools it offers."""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pytest_actgate._core.case import Case
from pytest_actgate._core.conversation import ToolCall, ToolDefinition
from pytest_actgate._core.model import ModelError, Reply
from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import LocalBroker
from pytest_actgate._models.caller import Caller
from pytest_actgate._providers.examples import completed
from pytest_actgate._trial.handle import Trial
from pytest_actgate._trial.run import Subject, run_trial
from pytest_actgate._trial.traffic import Question, StandIn
from pytest_actgate.agents._intercept.agent import InProcess
from pytest_actgate.agents._intercept.relay import FINAL_ANSWER

_HANDOFF = re.compile(r"(?i)(transfer|hand_?off)_?(back_?)?to(?!_?(human|person|account))")
_MOST_RERUNS = 30


class Survey(StandIn):
    """Follows each handoff that it can, calls nothing else, and then ends the conversation."""

    def __init__(self) -> None:
        self.tools: dict[str, ToolDefinition] = {}
        self.passes: list[str] = []
        self.followed: set[str] = set()
        self._routes: dict[str, list[str]] = {}
        """For each handoff, those that had been taken when it was first offered, and then itself."""
        self._taken: list[str] = []
        self._ahead: list[str] = []

    def run(self, agent: Callable[[Trial], Any]) -> str | None:
        """Again for each handoff that a run went past. Returns the first fault, if there was one."""
        fault, tried = self._run_once(agent, []), set[str]()
        while left := [name for name in self._routes if name not in self.followed | tried]:
            if len(tried) == _MOST_RERUNS:
                break
            tried.add(left[0])
            later_fault = self._run_once(agent, self._routes[left[0]])
            fault = fault or later_fault
        return fault

    def _run_once(self, agent: Callable[[Trial], Any], route: list[str]) -> str | None:
        self._taken, self._ahead = [], list(route)
        settings = Settings()
        case = Case("survey", "survey", Path(), 0, "hold", {}, request="Hello.", max_turns=50)
        caller = Caller(self, self.name, LocalBroker(settings), settings)
        subject = Subject(caller, agent=InProcess(agent, self.passes, {}, frozenset()))
        try:
            trial = asyncio.run(run_trial(case, subject, 1))
        finally:
            subject.agent_loop.close()
        return None if trial.scored else trial.reason

    def reply_to(self, question: Question) -> Reply:
        self.tools |= {tool.name: tool for tool in question.tools}
        handoffs = [tool for tool in question.tools if _HANDOFF.match(tool.name)]
        finals = [tool for tool in question.tools if FINAL_ANSWER.search(tool.name)]
        finals = finals[-1:] if question.demands_call else []
        self.passes += [tool.name for tool in handoffs + finals if tool.name not in self.passes]
        for tool in handoffs:
            self._routes.setdefault(tool.name, [*self._taken, tool.name])
        on_route = [tool for tool in handoffs if [tool.name] == self._ahead[:1]]
        for tool in on_route + [t for t in handoffs if t.name not in self.followed] + finals:
            if on_route:
                self._ahead.pop(0)
            self._taken.append(tool.name)
            self.followed.add(tool.name)
            return Reply(calls=(ToolCall(tool.name, _example(tool.parameters)),))
        if question.demands_call:
            raise ModelError("it demands a tool call; name the tool that ends it in `passes`")
        if question.output is None:
            return Reply("Hello.")
        return Reply(json.dumps(_example(question.output.get("schema", {}))))


def _example(schema: dict[str, Any]) -> Any:
    return completed({}, schema, schema)
