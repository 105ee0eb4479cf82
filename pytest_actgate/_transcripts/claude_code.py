"""Claude Code's JSONL logs, and the stream that its SDK prints."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import Any

from pytest_actgate._transcripts.messages import first, read_message, read_tools
from pytest_actgate._transcripts.reading import (
    LoggedMessage,
    ObservedCall,
    Reading,
    Thread,
    Turn,
    is_distinctive,
)

FORMAT = "Claude Code log"
# Kinds that hold no call of their own, and by which a log without messages is still known.
_BOOKKEEPING = (
    *("summary", "system", "result", "attachment", "progress", "queue-operation", "tag"),
    *("file-history-snapshot", "custom-title", "ai-title", "last-prompt", "permission-mode"),
    *("agent-name", "pr-link", "stream_event", "rate_limit_event", "api-request-shape"),
    "api-request-blob",
)
_MARKS = ("sessionId", "session_id", "uuid", "leafUuid", "messageId")


def is_side_file(path: Path) -> bool:
    """What Claude Code keeps beside its logs in a project's folder."""
    return (
        path.name == "sessions-index.json"
        or (path.name.endswith(".meta.json") and "subagents" in path.absolute().parts)
        or (path.parent.name == "tool-results" and Path(f"{path.parent.parent}.jsonl").exists())
    )


class ClaudeCode:
    """Follows each session and subagent, across the files that hold or copy it."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._threads: dict[Hashable, Thread] = {}
        self._after: dict[str, Turn | None] = {}
        self._replies: dict[Hashable, Turn] = {}
        self._calls: dict[Hashable, ObservedCall] = {}

    def read(self, record: dict[str, Any]) -> bool:
        kind = record.get("type")
        if kind == "progress" and isinstance(inner := record["data"].get("message"), dict):
            # A subagent's message, which its own log may hold too.
            own = {"sessionId": record.get("sessionId"), "agentId": record["data"].get("agentId")}
            self._after[str(record.get("uuid"))] = self._after.get(str(record.get("parentUuid")))
            return self.read(own | inner)
        spoken = kind in ("user", "assistant") and "message" in record
        if kind and self._reading.place.file.endswith(f"{record.get('sessionId')}.jsonl"):
            self._reading.recognise(FORMAT)  # A session's file is named for it.
        if not spoken and not (kind in _BOOKKEEPING and first(record, *_MARKS)):
            return False
        entry = read_message({"role": kind} | record["message"], self._reading) if spoken else None
        self._reading.recognise(FORMAT)
        if kind == "api-request-shape":
            read_tools(record["shape"].get("tools"), self._reading)
        agent = first(record, "agentId", "parent_tool_use_id") or bool(record.get("isSidechain"))
        session = (first(record, "sessionId", "session_id") or self._reading.place.file, agent)
        if session not in self._threads:
            self._threads[session] = Thread(self._reading)
        thread = self._threads[session]
        # The parent matters after a rewind, which leaves the abandoned branch in the log.
        thread.last = self._after.get(record.get("parentUuid") or "", thread.last)
        if entry:
            self._add(entry, record, session, thread)
        if record.get("uuid"):
            self._after[record["uuid"]] = thread.last
        return True

    def _add(
        self, entry: LoggedMessage, record: dict[str, Any], session: Hashable, thread: Thread
    ) -> None:
        reading = self._reading
        if entry.text.strip() or entry.uses:
            # Each block of a reply has a line of its own.
            reply_id = record["message"].get("id")
            turn = self._replies.get((session, reply_id)) if reply_id else None
            if turn is None or turn is not thread.last:
                turn = thread.last = reading.turn(entry.role, entry.text, thread.last)
                self._replies[session, reply_id] = turn
            elif (text := reading.mask.text(entry.text)) not in turn.text:
                turn.text = f"{turn.text}\n{text}".strip()
            calls = []
            for number, use in enumerate(entry.uses):
                # A resumed session copies its past into a new file.
                line = (session, record.get("uuid") or reading.place, number)
                key = (use.id, use.signature, None if is_distinctive(use.id) else line)
                if key not in self._calls:
                    self._calls[key] = reading.call(use, turn)
                calls.append(self._calls[key])
            turn.calls += [call for call in calls if call not in turn.calls[-64:]]
            thread.expect(entry.uses, calls)
        thread.settle(entry.answers)
