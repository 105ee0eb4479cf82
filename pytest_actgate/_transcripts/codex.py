"""Codex CLI's session logs ("rollouts"), and the events that `codex exec --json` prints."""

from __future__ import annotations

import re
import shlex
from collections.abc import Hashable
from typing import Any

from pytest_actgate._transcripts.messages import (
    arguments,
    as_text,
    first,
    is_message,
    listed,
    read_message,
    read_tools,
)
from pytest_actgate._transcripts.reading import (
    Answer,
    LoggedMessage,
    ObservedCall,
    Reading,
    Thread,
    Turn,
    Use,
    is_distinctive,
)

FORMAT = "Codex CLI log"
# Codex sends these in the person's name.
_INJECTED = re.compile(
    r"\s*(# AGENTS\.md instructions|<(environment_context|user_instructions|turn_aborted|skill"
    r"|subagent_notification|user_shell_command|recommended_plugins)>)"
)
# What a tool did, by the three spellings of older logs, newer logs and `codex exec`.
_COMMANDS = ("exec_command_end", "CommandExecution", "command_execution")
_PATCHES = ("patch_apply_end", "FileChange", "file_change")
_MCP_CALLS = ("mcp_tool_call_end", "McpToolCall", "mcp_tool_call")
_NOT_CALLS = ("reasoning", "todo_list", "plan", "error")


class Codex:
    """Reads one file at a time, and remembers the calls that a forked session will copy."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._copied: dict[Hashable, ObservedCall] = {}
        self.begin()

    def begin(self) -> None:
        self._thread = Thread(self._reading)
        self._calls: dict[str, ObservedCall] = {}
        self._reply: Turn | None = None
        """The agent's turn, while more of its items may follow."""

    def read(self, record: dict[str, Any]) -> bool:
        kind, payload = record.get("type"), record.get("payload")
        if kind == "session_meta" and isinstance(payload, dict):
            self._start_session(payload)
        elif kind == "response_item" and isinstance(payload, dict):
            if not self._read_item(payload):
                return False
        elif kind == "event_msg" and isinstance(payload, dict):
            if not self._read_event(payload):
                return False
        elif kind == "thread.started" and "thread_id" in record:
            self.begin()
        elif kind in ("item.started", "item.updated", "item.completed") and "item" in record:
            self._read_printed(record["item"], completed=kind == "item.completed")
        elif not (kind == "compacted" and payload) and not _is_early_bookkeeping(record):
            return False
        self._reading.recognise(FORMAT)
        return True

    def _start_session(self, meta: dict[str, Any]) -> None:
        self.begin()
        base = meta.get("base_instructions")
        self._add(
            LoggedMessage("system", as_text(base.get("text") if isinstance(base, dict) else base))
        )
        self._define(meta.get("dynamic_tools"))

    def _define(self, tools: Any, namespace: str | None = None) -> None:
        for tool in listed(tools):
            if tool.get("type") == "namespace":
                self._define(tool.get("tools"), tool["name"])
            elif "name" in tool:
                read_tools(tool | {"name": _full_name(namespace, tool["name"])}, self._reading)

    def _read_item(self, item: dict[str, Any]) -> bool:
        kind = item.get("type")
        if kind in ("additional_tools", "tool_search_output"):
            self._define(item.get("tools"))
        if kind == "additional_tools":
            return True
        if kind == "agent_message":  # From another agent, which directs this one.
            item = {"role": "user", "content": item.get("content")}
        elif kind == "custom_tool_call":
            item = item | {"input": {"input": item.get("input")}}
        if not is_message(item):
            return False
        if "name" in item:
            item = item | {"name": _full_name(item.get("namespace"), item["name"])}
        entry = read_message(item, self._reading)
        if entry.role == "user" and _INJECTED.match(entry.text):
            entry.role = "system"
        self._add(entry)
        return True

    def _add(self, entry: LoggedMessage) -> None:
        thread = self._thread
        if entry.role == "system" and thread.last and entry.text.strip() in thread.last.system:
            return
        speaks = entry.role == "assistant" and bool(entry.text.strip() or entry.uses)
        continues = speaks and self._reply is not None and self._reply is thread.last
        self._remember(thread.add(entry, self._copied, continues=continues))
        if speaks or entry.role != "assistant":
            self._reply = thread.last if speaks else None

    def _remember(self, calls: dict[Hashable, ObservedCall]) -> None:
        for key, call in calls.items():
            self._calls[call.logged_id] = call
            if is_distinctive(call.logged_id):
                self._copied[key] = call

    def _read_event(self, event: dict[str, Any]) -> bool:
        """Events echo the model's calls, and add those that a script of the model's made."""
        thread = self._thread
        if event.get("type") == "thread_rolled_back":
            for _ in range(event["num_turns"]):
                if not (thread.last and thread.last.last_user):
                    break
                thread.last = thread.last.last_user.before
            return True
        item = event["item"] if event.get("type") == "item_completed" else event
        use = _use(item)
        if use is None:
            return False
        if use.id in self._calls:
            self._calls[use.id].is_error = _result(item).is_error
        elif item.get("source") != "user_shell":
            # It has the script's context, and is no part of what the model sees later.
            aside = Thread(self._reading)
            aside.last = self._reply.before if self._reply else thread.last
            entry = LoggedMessage("assistant", "", [use], [_result(item)])
            self._remember(aside.add(entry, self._copied))
        return True

    def _read_printed(self, item: dict[str, Any], *, completed: bool) -> None:
        kind, logged_id = item["type"], str(item.get("id") or "")
        if kind == "agent_message":
            if completed:
                self._add(LoggedMessage("assistant", item["text"]))
        elif kind not in _NOT_CALLS:
            rest = {
                key: value for key, value in item.items() if key not in ("id", "type", "status")
            }
            use = _use(item) or Use(kind, rest, logged_id)
            if use.id not in self._calls:
                self._add(LoggedMessage("assistant", uses=[use]))
            if completed:
                call, self._reply = self._calls.pop(use.id), None
                call.args = (
                    self._reading.mask.value(use.args) if kind == "web_search" else call.args
                )
                self._reading.answer(_result(item), call)


def _is_early_bookkeeping(record: dict[str, Any]) -> bool:
    """The first releases wrote bare messages, with these lines among them."""
    is_header = record.keys() - {"git"} == {"id", "timestamp", "instructions"}
    return is_header or record.get("record_type") == "state"


def _full_name(namespace: str | None, name: str) -> str:
    return f"{namespace.rstrip('_')}__{name}" if namespace and namespace != "functions" else name


def _use(item: dict[str, Any]) -> Use | None:
    kind, logged_id = item.get("type"), _id(item)
    if kind in _COMMANDS:
        command = item["command"]
        text = command if isinstance(command, str) else shlex.join(command)
        return Use("exec_command", {"cmd": text}, logged_id)
    if kind in _PATCHES:
        return Use("apply_patch", {"changes": item.get("changes")}, logged_id)
    if kind in _MCP_CALLS:
        call = item.get("invocation") or item
        name = f"mcp__{call['server']}__{call['tool']}"
        return Use(name, arguments(call.get("arguments")), logged_id)
    return None


def _id(item: dict[str, Any]) -> str:
    return str(first(item, "id", "call_id") or "")


def _result(item: dict[str, Any]) -> Answer:
    text = as_text(first(item, "error", "aggregated_output", "result", "stdout", "status"))
    failed = item.get("status") in ("failed", "declined") or item.get("success") is False
    return Answer(_id(item), text, failed or bool(item.get("exit_code")))
