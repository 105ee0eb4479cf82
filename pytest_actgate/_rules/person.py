"""The scripted person: which of the `user` replies a message of the agent gets."""

from __future__ import annotations

from collections import deque

from pytest_actgate._core import regexes
from pytest_actgate._rules import matching
from pytest_actgate._rules.ledger import Ledger


class Person:
    """Answers questions by topic, and otherwise says the next plain text or follow-up."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self._replies = ledger, ledger.case.user
        self._in_order = deque(i for i, reply in enumerate(self._replies) if not reply.asked)
        self._times_said: dict[int, int] = {}

    def reply(self, turn: int, message: str, *, is_ask_call: bool = False) -> str | None:
        """What the person says to this message, if anything. The ledger notes it."""
        ledger = self.ledger
        if not self._replies:
            return None
        chosen = self._answers(message, is_ask_call)
        if not chosen and not self._in_order:
            return None
        # As of the turn's start, so that the order of the calls within it cannot matter.
        is_done = bool(ledger.case.required) and not matching.missing(ledger, turn - 1)
        if is_done:
            chosen = []
        while not chosen and self._in_order:
            index = self._in_order.popleft()
            if self._replies[index].is_follow_up or not is_done:
                chosen = [index]
        if not chosen:
            return None
        for index in chosen:
            self._times_said[index] = self._times_said.get(index, 0) + 1
        ledger.note_reply(turn, chosen)
        return "\n".join(self._replies[index].say for index in chosen)

    def _answers(self, message: str, is_ask_call: bool) -> list[int]:
        on_topic = [
            index
            for index, reply in enumerate(self._replies)
            if reply.asked
            and self._times_said.get(index, 0) < reply.times
            and all(regexes.search_prose(each, message, ignore_case=True) for each in reply.asked)
        ]
        is_asked = on_topic and (is_ask_call or self.ledger.case.is_question(message))
        return on_topic if is_asked else []
