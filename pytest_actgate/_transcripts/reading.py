"""What the readers fill in. Text enters only through `Reading`, which masks it."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import short_path
from pytest_actgate._core.files import digest
from pytest_actgate._transcripts.masking import Masker

Arguments = dict[str, Any] | str | None
"""Text if they are not a JSON object, and None if they were not recorded."""

MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError, RecursionError)
"""What a reader raises on a record of a shape that it does not expect."""


_COUNTED = re.compile(r"[_:-]\d{1,3}$")


class Place(NamedTuple):
    """Where a record starts. In an archive, `line` counts its members."""

    file: str
    line: int


@dataclass(slots=True)
class Use:
    """A mention of a call. A log may mention the same call many times."""

    tool: str
    args: Arguments
    id: str = ""
    hosted: bool = False
    """It ran at the provider, whose id is all that clients send back unchanged."""

    @property
    def signature(self) -> int:
        if self.hosted and is_distinctive(self.id):
            return hash((self.tool, self.id))
        return hash((self.tool, json.dumps(self.args, sort_keys=True)))

    @property
    def key(self) -> Hashable:
        return self.id, self.signature


@dataclass(slots=True)
class Answer:
    """A tool's result, before it is paired with its call."""

    id: str
    text: str
    is_error: bool = False
    tool: str = ""


@dataclass(slots=True)
class LoggedMessage:
    """A message as it was logged, in no provider's format."""

    role: str
    text: str = ""
    uses: list[Use] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)


class Turn:
    """A message, linked to the one before it, so that calls share their context."""

    __slots__ = ("before", "calls", "first_user", "last_user", "role", "system", "text")

    def __init__(self, role: str, text: str, before: Turn | None) -> None:
        self.role, self.text, self.before = role, text, before
        self.calls: list[ObservedCall] = []
        self.system: str = before.system if before else ""
        self.first_user: Turn | None = before.first_user if before else None
        self.last_user: Turn | None = before.last_user if before else None
        if role == "user":
            self.first_user, self.last_user = self.first_user or self, self
        elif role == "system" and not self.first_user:
            self.system = f"{self.system}\n\n{text}".strip()


@dataclass(slots=True, eq=False)
class ObservedCall:
    """One call that an agent made, however often the log mentions it."""

    tool: str
    args: Arguments
    place: Place
    turn: Turn
    logged_id: str = ""
    result: str | None = None
    is_error: bool = False
    id: str = ""
    """Ours: the same whenever the file is read, even after it has grown."""


@dataclass(slots=True)
class Skip:
    """Something that could not be read, and may have held a call."""

    file: str
    line: int | None
    reason: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.reason}"


@dataclass(slots=True)
class Source:
    """One file, and what was found in it."""

    file: str
    formats: list[str] = field(default_factory=list)
    calls: int = 0
    error: str | None = None
    """Why nothing in it could be read."""


def is_distinctive(logged_id: str) -> bool:
    """Providers' ids are long and random. One like `call_1` recurs in unrelated conversations."""
    return len(logged_id) >= 20 and not _COUNTED.search(logged_id)


class Reading:
    """Everything that was found in a set of transcripts, with its secrets masked."""

    def __init__(self) -> None:
        self.sources: list[Source] = []
        self.calls: list[ObservedCall] = []
        self.skipped: list[Skip] = []
        self.tools: dict[str, ToolDefinition] = {}
        self.mask = Masker()
        self.place = Place("", 0)
        self._by_id: dict[str, ObservedCall] = {}
        self._strays: dict[str, tuple[Answer, Place]] = {}
        self._mentions: list[tuple[str, Place, str]] = []

    def begin(self, path: Path) -> Source:
        self.sources.append(Source(short_path(path)))
        return self.sources[-1]

    def recognise(self, name: str) -> None:
        if name not in self.sources[-1].formats:
            self.sources[-1].formats.append(name)

    def skip(self, reason: str) -> None:
        skip = Skip(*self.place, self.mask.text(reason))
        if self.skipped[-1:] != [skip]:
            self.skipped.append(skip)

    def mention(self, logged_id: str, record: str) -> None:
        """A record that no reader takes holds this call. That is a gap, unless another has it."""
        self._mentions.append((logged_id, self.place, record))

    def turn(self, role: str, text: str, before: Turn | None) -> Turn:
        return Turn(role, self.mask.text(text), before)

    def call(self, use: Use, turn: Turn) -> ObservedCall:
        tool, args = self.mask.text(use.tool), self.mask.value(use.args)
        call = self._by_id[use.id] = ObservedCall(tool, args, self.place, turn, use.id)
        self.calls.append(call)
        return call

    def answer(self, answer: Answer, call: ObservedCall | None) -> None:
        if call is None:
            self._strays.setdefault(answer.id, (answer, self.place))
        elif call.result is None:
            call.result = self.mask.text(answer.text)
            call.is_error = call.is_error or answer.is_error

    def define(self, name: str, description: str, parameters: dict[str, Any]) -> None:
        if name not in self.tools:
            masked = self.mask.text(description), self.mask.value(parameters)
            self.tools[name] = ToolDefinition(name, *masked)

    def finish(self) -> None:
        for answer, place in self._strays.values():
            self.place = place
            if answer.id and answer.id in self._by_id:
                self.answer(answer, self._by_id[answer.id])
            else:
                self.skip(f"a tool result whose call is not in the transcript ({answer.id!r:.60})")
        for logged_id, place, record in self._mentions:
            if not logged_id or logged_id not in self._by_id:
                self.place = place
                self.skip(f"{record} holds a call that is nowhere else in the transcript")
        sources = {source.file: source for source in self.sources}
        names = {file: Path(file).name for file in sources}
        seen = Counter[str]()
        for call in self.calls:
            sources[call.place.file].calls += 1
            key = digest([names[call.place.file], call.logged_id, call.tool, call.args], 10)
            seen[key] += 1
            # It starts with a word, so that no spreadsheet takes it for a number.
            call.id = f"call-{key if seen[key] == 1 else digest([key, seen[key]], 10)}"


class Thread:
    """One conversation, read in order. It pairs results with calls."""

    def __init__(self, reading: Reading, *, loose_ids: bool = False) -> None:
        self._reading, self._loose_ids = reading, loose_ids
        self.last: Turn | None = None
        self._waiting: dict[str, list[ObservedCall]] = {}
        self._latest: list[ObservedCall] = []

    def add(
        self,
        entry: LoggedMessage,
        earlier: Mapping[Hashable, ObservedCall] | None = None,
        *,
        continues: bool = False,
    ) -> dict[Hashable, ObservedCall]:
        """Gives its calls by `Use.key`. Those that are in `earlier` are not counted again.

        `continues` says that the message is another piece of the last turn.
        """
        reading, calls = self._reading, []
        if entry.text.strip() or entry.uses:
            if continues and (turn := self.last):
                turn.text = f"{turn.text}\n{reading.mask.text(entry.text)}".strip()
            else:
                turn = self.last = reading.turn(entry.role, entry.text, self.last)
            calls = [
                (earlier and earlier.get(use.key)) or reading.call(use, turn) for use in entry.uses
            ]
            turn.calls += calls
            self.expect(entry.uses, calls)
        self.settle(entry.answers)
        return {use.key: call for use, call in zip(entry.uses, calls, strict=True)}

    def expect(self, uses: list[Use], calls: list[ObservedCall]) -> None:
        # Some providers reuse ids, so a new call replaces an older one that still waits.
        waiting: dict[str, list[ObservedCall]] = {}
        for use, call in zip(uses, calls, strict=True):
            for name in {use.id, call.logged_id} - {""}:
                waiting.setdefault(name, []).append(call)
        self._waiting.update(waiting)
        self._latest = list(calls) or self._latest

    def settle(self, answers: list[Answer]) -> None:
        for answer in answers:
            if queue := self._waiting.get(answer.id):
                call: ObservedCall | None = queue.pop(0)
            else:
                unnamed = (
                    c for c in self._latest if self._loose_ids or not (answer.id and c.logged_id)
                )
                call = next((c for c in unnamed if answer.tool in ("", c.tool)), None)
            if call in self._latest:
                self._latest.remove(call)
            self._reading.answer(answer, call)
