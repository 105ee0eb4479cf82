"""`Trial`: what the user's own agent gets in place of its real tools and conversation."""

from __future__ import annotations

import copy
import functools
from contextlib import AbstractContextManager
from typing import Any

from pytest_actgate._core.conversation import ToolCall, ToolDefinition
from pytest_actgate._trial.state import TrialState


class Trial:
    """One run of one case: the argument of the function that `actgate_agent` returns.

    It says what the agent is asked (`request`, `messages`, `context`). An agent with a loop of its
    own also gets its prompt, model and stubbed tools from it (`system`, `model`, `tools`, `call`).
    The function returns the agent's reply, and is called again if the person answers.
    """

    def __init__(self, state: TrialState) -> None:
        self._state = state
        world = state.world
        self.request = world.case.request or next(
            (message.text for message in reversed(world.messages) if message.role == "user"), ""
        )
        """What the person asked for at the start."""
        self.context: dict[str, Any] = copy.deepcopy(dict(world.case.context))
        """The case's `context`, which the model never sees: who is signed in, an input record."""

    @functools.cached_property
    def tools(self) -> list[ToolDefinition]:
        """The case's tools. A copy, because SDKs and agents edit schemas in place."""
        return copy.deepcopy(list(self._state.world.tools))

    @property
    def model(self) -> Any:
        """The model under test: the value of `actgate_model`."""
        self._state.read.add("model")
        return self._state.model

    @property
    def max_turns(self) -> int:
        """The turn limit for now. By default each reply of the person raises it."""
        return self._state.world.max_turns

    @property
    def system(self) -> str:
        """The agent's prompt, a blank line, and the case's `system`."""
        self._state.read.add("system")
        return self._state.world.system

    @property
    def messages(self) -> list[dict[str, Any]]:
        """The conversation so far in Chat Completions form, without the system message.

        An intercepted agent gets only the texts. The calls are put back in its requests.
        """
        state = self._state
        state.read.add("messages")
        with state.lock:
            messages = list(state.world.messages)
        if state.traffic is not None:
            messages = [message for message in messages if message.is_text]
        return [message.as_chat() for message in messages]

    def call(self, name: str, args: Any = None) -> str:
        """Call a stub with a mapping or JSON text. Errors are returned, not raised."""
        return self._state.call(ToolCall(str(name), args)).text

    def turn(self) -> AbstractContextManager[None]:
        """Group the calls that the model issued together: none of them saw another's result."""
        return self._state.turn()


def trial_state(trial: Trial) -> TrialState:
    """For the package's own agents. It is no attribute, so that users see only the public face."""
    return trial._state
