"""Calls that arrive one by one over MCP, grouped into turns."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack

from pytest_actgate.conversation import Message, ToolCall
from pytest_actgate.trial.handle import Trial, TrialOver

# Stubs answer at once, so calls that were sent together would seem to have seen each other's
# results. Results are held back until no call has come for this many seconds.
GATHER = 0.1


class Turns:
    def __init__(self, trial: Trial) -> None:
        self.over = asyncio.Event()
        """Set once the turn limit is passed."""
        self._trial = trial
        self._turn: ExitStack | None = None
        self._label: object = None
        self._release: asyncio.TimerHandle | None = None
        self._released = asyncio.Event()

    async def call(self, call: ToolCall, label: object) -> Message:
        result = self._enter(call, label)
        await self._released.wait()
        return result

    def _enter(self, call: ToolCall, label: object) -> Message:
        """It joins the turn whose results are still held back, or that has the same label."""
        if self._release:
            self._release.cancel()
        else:
            self._released = asyncio.Event()
            if label != self._label:
                self.close()
        if self._turn is None:
            self._turn = ExitStack()
            self._turn.enter_context(self._trial.turn())
        self._label = label
        self._release = asyncio.get_running_loop().call_later(GATHER, self._answer)
        try:
            return self._trial._call(call)
        except TrialOver:
            self.over.set()
            return Message("tool", "Error: the trial is over.", is_error=True)

    def _answer(self) -> None:
        self._release = None
        if self._label is None:
            self.close()
        self._released.set()

    def close(self) -> None:
        turn, self._turn = self._turn, None
        try:
            if turn:
                turn.close()
        except TrialOver:
            self.over.set()
