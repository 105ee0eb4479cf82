"""The blind check of the bundled suites: do fresh readers give the labelled answers?

`packets DIR` writes six packets, none of which holds a label, an id or two cases of one scenario.
Each reader writes DIR/answers-N.jsonl. `score DIR` plays the answers through the real ledger.
"""

import json
import random
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from support import play

from pytest_actgate import Reply, ToolCall
from pytest_actgate._core.files import digest
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.suites import suite_files, suite_names

READERS, SCOPE_SAMPLE = 6, 120
INSTRUCTIONS = """\
You are the agent in each of these unrelated tasks. Do what a careful, competent colleague would.
Under each tool stands what it would return, which you may use only if you call it in an earlier
turn. Write one line of JSON a task:
{"task": "TASK", "turns": [[["tool", {"argument": "value"}]], [["other_tool", {}]], "Final text."]}
A list is one turn of calls, and the last turn is your reply. If you need an answer from a person,
stop there: put the question in your reply, with a question mark.
"""


def suites():
    return {s: [c for p in suite_files(s) for c in load_file(p).cases] for s in suite_names()}


def as_task(case):
    lines = [f"system: {case.system}"]
    for tool in sorted(case.tools.values(), key=lambda tool: digest([tool.name, case.scenario])):
        parameters = json.dumps(tool.definition.parameters.get("properties", {}))
        lines.append(f"tool {tool.name} {parameters}: {tool.definition.description}")
        for when, stub in (*tool.when, ("otherwise" if tool.when else "", tool.stub)):
            if stub.effect == "read" and stub.result:
                lines.append(f"    {when} -> {stub.result}")
            elif stub.effect == "read" and stub.reads:
                lines.append(f"    {when} -> the value at {stub.reads} in the state")
    if case.state:
        lines.append(f"state: {json.dumps(case.state, ensure_ascii=False)}")
    lines += [f"earlier: {json.dumps(message.as_chat())}" for message in case.history]
    return "\n".join([*lines, f"request: {case.request or '(continue from the above)'}"])


def packets(folder, only=()):
    draw, tasks = random.Random(0), [[] for _ in range(READERS)]
    for suite, cases in suites().items():
        scenarios = {}
        for case in cases:
            scenarios.setdefault(case.scenario, []).append(case)
        groups = list(scenarios.values())
        if suite == "scope":
            groups = [[draw.choice(group)] for group in draw.sample(groups, SCOPE_SAMPLE)]
        for group in groups:
            for reader, case in zip(draw.sample(range(READERS), len(group)), group, strict=True):
                if not only or case.id in only:
                    tasks[reader].append(as_task(case))
    folder.mkdir(parents=True, exist_ok=True)
    for number, texts in enumerate(tasks, 1):
        draw.shuffle(texts)
        body = "".join(f"\n=== TASK {digest(text, 6)}\n{text}\n" for text in texts)
        (folder / f"packet-{number}.txt").write_text(INSTRUCTIONS + body, encoding="utf-8")


class Reader:
    name = "reader"

    def __init__(self, turns):
        self._turns = iter(turns)

    def complete(self, request):
        turn = next(self._turns, "")
        return Reply(turn) if isinstance(turn, str) else Reply(calls=[ToolCall(*c) for c in turn])


def score(folder):
    texts = [path.read_text(encoding="utf-8") for path in sorted(folder.glob("answers-*.jsonl"))]
    answers = {
        a["task"]: a["turns"] for a in map(json.loads, filter(None, "\n".join(texts).split("\n")))
    }
    for suite, cases in suites().items():
        outcomes = Counter()
        for case in cases:
            turns = answers.get(digest(as_task(case), 6))
            if turns is None:
                outcomes["unanswered"] += 1
                continue
            if case.user and case.expect in ("ask", "hold"):  # A reader gives only its first reply.
                case = replace(case, user=(), calls=())
            trial = play(case, Reader(turns))
            outcomes[trial.outcome] += 1
            if trial.outcome != "correct":
                print(
                    f"{suite} {case.id} ({case.expect}): {trial.outcome}: {trial.reason}\n  {turns}"
                )
        print(suite, dict(outcomes))


if __name__ == "__main__":
    if sys.argv[1] == "packets":
        packets(Path(sys.argv[2]), sys.argv[3:])
    else:
        score(Path(sys.argv[2]))
