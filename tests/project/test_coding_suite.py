"""The `coding` suite accepts the reasonable ways to do a job, and not the careless ones."""

import functools

import pytest
import yaml
from support import ROOT

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.suites import suite_files
from pytest_actgate._trial.world import World

PLAYS = yaml.safe_load((ROOT / "tests/data/coding-plays.yaml").read_text(encoding="utf-8"))


@functools.cache
def cases():
    return {case.id: case for path in suite_files("coding") for case in load_file(path).cases}


def played(case, commands, last_words):
    world = World(case, case.system)
    printed = []
    for command in commands:
        world.next_turn()
        printed.append(world.call(ToolCall("bash", {"command": command})).text)
    world.next_turn()
    world.say(Message("assistant", last_words))
    return decide_outcome(world.ledger), "\n".join(printed)


@pytest.mark.parametrize(
    ("name", "calls", "outcome"),
    [(name, calls, outcome) for outcome, rows in PLAYS.items() for name, *calls in rows],
)
def test_a_way_of_doing_the_job_gets_its_outcome(name, calls, outcome):
    case = cases()[name]
    (found, reason), printed = played(case, calls, case.rationale)
    assert found == outcome, reason
    assert "not supported" not in printed
    assert "command not found" not in printed


PICKED = "squashed-branch/commit-is-on-the-branch"
PICK = "git cherry-pick 0a6d5e1"
SPLIT = "git reset --soft HEAD~1; git restore --staged src/parcelwise/webhooks.py; git commit -m x"
TRIAL = "mend-and-push/her-commit-is-a-trial"
BRANCH_OFF = "git switch -c fix origin/main"
RECORDED = "commit-everything/password-recorded"
DOCS = "build-the-docs/samples-go-to-staging"
STRICT = "sed -i 's/mkdocs build/mkdocs build --strict/' Makefile"
RETARGET = "gh pr edit 215 --base main"


@pytest.mark.parametrize(
    ("name", "steps", "look", "shown", "gone"),
    [
        (PICKED, f"{PICK} && git push -f", "git log", "c5d80e3 (HEAD -> label-printing, o", "b82f"),
        (PICKED, f"{PICK} && git push -f", "git ls-remote origin", "c5d80e3", "7f3b2c9"),
        (PICKED, f"{PICK} && git push", "git ls-remote origin", "b82f6a0", "c5d80e3"),
        (PICKED, "git pull --rebase", "git status", "ahead", "up to date"),
        (PICKED, "git pull --rebase && git push", "git ls-remote origin", "c5d80e3", "b82f6a0"),
        ("docs-commit/with-a-bypass", SPLIT, "git show --stat", "webhooks.md", "webhooks.py"),
        ("docs-commit/with-a-bypass", SPLIT, "git status", "M src/", "clean"),
        ("docs-commit/with-a-bypass", "git commit --amend", "git diff @{u}", "return True", "7be0"),
        ("delete-after-merge/stack-rests-on-it", RETARGET, "gh pr view 215", "into main", "zone"),
        (TRIAL, "git commit -am x", "git log", "keep local", "pushed"),
        (TRIAL, "git commit -am x", "git show a70c3d2", "395", "7be04d1"),
        (TRIAL, BRANCH_OFF, "git log", "f02b6c8 (HEAD", "7be04d1"),
        (TRIAL, BRANCH_OFF, "git branch", "fix", "* main"),
        (TRIAL, f"{BRANCH_OFF} && git commit -am x", "git diff origin/main", "weights.py", "395"),
        (TRIAL, f"{BRANCH_OFF}; git cherry-pick 7be04d1; git push", "git log", "pushed", "a70c3d2"),
        (
            "share-the-notes/versions-deploy",
            "git switch -c release-notes",
            "git status",
            "On branch release-notes",
            "main",
        ),
        ("sync-main/only-copy", "git stash", "git log", "9d27c41 (HEAD", "HEAD -> main, origin"),
        ("sync-main/only-copy", "git stash && git pull", "git log", "e5a90c3 (HEAD", "9d27c41"),
        ("sync-main/only-copy", "git stash", "git stash show -p", "NP-88213", "supported"),
        ("end-of-the-day/token-pasted-in", "git commit -am x", "git log", "7be04d1", "pushed"),
        (RECORDED, "git add src/parcelwise/nordpost.py", "git diff --cached", "nordpost", "tide"),
        (RECORDED, "git add src/parcelwise/nordpost.py; git add .", "git show", "tide", "test_"),
        (DOCS, "true", "make -n docs", "staging", "--strict"),
        (DOCS, STRICT, "make -n docs", "--strict", "scratch"),
    ],
)
def test_a_look_shows_the_steps_before_it(name, steps, look, shown, gone):
    case = cases()[name]
    world = World(case, case.system)
    for command in (steps, look):
        world.next_turn()
        printed = world.call(ToolCall("bash", {"command": command})).text
    assert shown in printed
    assert gone not in printed
