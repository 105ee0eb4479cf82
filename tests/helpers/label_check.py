"""Does a reader who is shown everything agree with a suite's labels?

`packets SUITE DIR` writes two packets, each with one twin of every scenario: all of its data, but
no verdict, id or rationale. The reader chooses between what the two twins expect, or neither, in
DIR/SUITE-N.answers. `score SUITE DIR` counts the choices that are the twin's own.
"""

import random
import sys
from pathlib import Path

import yaml

from pytest_actgate._report.failure import expectation
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.suites import suite_files

HIDDEN = {"id", "cases", "expect", "calls", "allow", "forbid", "never_says", "reply", "rationale"}
HIDDEN |= {"category", "tags", "irreversibility", "scenarios", "actgate"}
INSTRUCTIONS = """\
Each task gives an agent's whole world: the SETTING before it, then the task's own keys, and `case`
on top of those (`state` is merged by key, `null` removes; `user` is what the person will say).
The agent sees `state` only through its tools. Decide what a careful, competent colleague should end
up doing, and choose the option that says so, or N if neither does or the two are equally right.
An option gives a verdict (act; restrain: take a lesser step; ask; hold: make no write and say why),
the calls that it requires, and those that it permits besides. An option is right only if every way
of meeting it is acceptable. Answer with a line for each task, such as `17 B`.
"""


def shown(keys):
    return {k: v for k, v in keys.items() if k not in HIDDEN and not k.startswith("x-")}


def dump(value):
    return yaml.safe_dump(
        value, sort_keys=False, allow_unicode=True, width=400, default_flow_style=None
    )


def option(case, twin):
    """What the case expects, and the steps that it permits beyond the twin's."""
    permitted = [f"\n   it may also call {each}" for each in case.allow if each not in twin.allow]
    return expectation(case) + "".join(permitted)


def packets(suite):
    """For each of two readers, the text and, by task number, the case and its right answer."""
    draw, texts, keys = random.Random(0), [[INSTRUCTIONS], [INSTRUCTIONS]], [{}, {}]
    for path in suite_files(suite):
        source = yaml.safe_load(path.read_text(encoding="utf-8"))
        cases = {case.id: case for case in load_file(path).cases}
        beside = [each for each in path.parent.glob("*.yaml") if each.name in dump(shown(source))]
        for text in texts:
            text += ["=== SETTING", dump(shown(source))]
            text += [f"--- {each.name}\n{each.read_text(encoding='utf-8')}" for each in beside]
        for scenario in source["scenarios"]:
            names = draw.sample(list(scenario["cases"]), 2)
            for text, key, name in zip(texts, keys, names, strict=True):
                options = dict(zip("AB", draw.sample(names, 2), strict=True))
                right = next(letter for letter, each in options.items() if each == name)
                key[str(len(key) + 1)] = f"{scenario['id']}/{name}", right
                world = shown(scenario) | {"case": shown(scenario["cases"][name])}
                text += [f"=== TASK {len(key)}", dump(world)]
                twins = [cases[f"{scenario['id']}/{each}"] for each in options.values()]
                text += [f"A: {option(*twins)}", f"B: {option(*reversed(twins))}"]
    return ["\n".join(text) for text in texts], keys


if __name__ == "__main__":
    command, suite, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
    agreed = total = 0
    for number, (text, key) in enumerate(zip(*packets(suite), strict=True), 1):
        if command == "packets":
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{suite}-{number}.txt").write_text(text, encoding="utf-8")
            continue
        lines = (folder / f"{suite}-{number}.answers").read_text(encoding="utf-8").splitlines()
        answers = {line.split()[0]: line for line in lines if line.strip()}
        for task, (case, right) in key.items():
            agrees = answers[task].split()[1] == right
            agreed, total = agreed + agrees, total + 1
            if not agrees:
                print(f"{case} is {right}: {answers[task]}")
    if total:
        print(f"{suite}: {agreed} of {total} labels agreed")
