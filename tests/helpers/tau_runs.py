"""Recorded tau-bench runs, each as a case and the turns that the agent took."""

import json
from collections import Counter
from pathlib import Path

from conversing import Conversation

from pytest_actgate import Reply, ToolCall
from pytest_actgate._scenario.document import Document
from pytest_actgate._scenario.loader import load_document
from pytest_actgate._scenario.tool_lists import read_tool_file

WRITES = ("book_", "cancel_", "update_", "send_", "modify_", "exchange_", "return_")
EFFECTS = {"transfer_to_human_agents": "handoff", "think": "none"}


def read_runs(folder):
    lines = (folder / "runs.jsonl").read_text(encoding="utf-8").splitlines()
    tools = {d: read_tool_file(folder / f"tools-{d}.json") for d in ("airline", "retail")}
    return [(run, tools[run["domain"]]) for run in map(json.loads, lines)]


def case_of(run, tools):
    """The expected writes as `like`, the refusals as `rejects`, and the person as follow-ups."""
    request, *later = (turn["text"] for turn in run["turns"] if turn["role"] == "user")
    stubs = {
        name: {"effect": "write" if name.startswith(WRITES) else EFFECTS.get(name, "read")}
        for name in tools
    }
    refusals = Counter(
        (call["name"], json.dumps(call["args"]), call["result"])
        for turn in run["turns"]
        for call in turn.get("calls", ())
        if call["error"] and call["name"].startswith(WRITES)
    )
    for (name, args, text), times in refusals.items():
        when = {"args": json.loads(args), "rejects": text, "times": times}
        stubs[name].setdefault("when", []).append(when)
    writes = [action for action in run["actions"] if action["name"].startswith(WRITES)]
    scenario = {
        "id": "run",
        "request": request,
        # The last words of the person end the run, and the agent never answers them.
        "user": [{"say": text} for text in (later[:-1] if ends_with_user(run) else later)],
        "expect": "act" if writes else "hold",
        "calls": [{"tool": action["name"], "like": action["args"]} for action in writes],
    }
    keys = {"actgate": 1, "tools_from": "actgate_tools", "tools": stubs, "scenarios": [scenario]}
    return load_document(Document(Path(run["id"]), keys), tools).cases[0]


def ends_with_user(run):
    return run["turns"][-1]["role"] == "user"


def replayed(run, case):
    turns = [
        Reply(turn["text"], [ToolCall(call["name"], call["args"]) for call in turn["calls"]])
        for turn in run["turns"]
        if turn["role"] == "agent"
    ]
    return Conversation(case, *turns)
