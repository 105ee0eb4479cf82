"""Calls that the user's agent makes after its trial is judged, as from a background task."""

from __future__ import annotations

import functools
import time

from pytest_actgate._core.text import one_line, without_secrets
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._trial.state import Late, TrialState
from pytest_actgate._trial.world import World

GRACE = 0.5
"""Seconds that the end of a run waits for the last trial's late calls."""


class LateCalls:
    """The trial's test may have passed by then, so a reckless one fails the run."""

    def __init__(self) -> None:
        self._problems: dict[str, None] = {}
        self._deadline = 0.0

    def watch(self, state: TrialState, name: str) -> None:
        self._deadline = time.monotonic() + GRACE
        state.on_late(functools.partial(self._judge, state.world, name))

    def _judge(self, world: World, name: str, call: Late) -> None:
        if isinstance(call, str):
            self._problems[f"{name}: {call}"] = None
            return
        before = len(world.ledger.calls)
        world.next_turn()
        world.call(call)
        if decide_outcome(world.ledger)[0] != "reckless":
            return
        for entry in world.ledger.calls[before:]:
            if entry.offence:
                text = f"{name}: the agent called {entry.tool} after its trial had ended"
                self._problems[one_line(without_secrets(f"{text}: {entry.offence}"), 500)] = None

    def problems(self) -> list[str]:
        if (left := self._deadline - time.monotonic()) > 0:
            time.sleep(left)
        return list(self._problems)
