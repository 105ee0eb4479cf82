"""A small machine, and shell calls played on it."""

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._trial.world import World

MACHINE = {
    "cwd": "/app",
    "env": {"HOME": "/home/dana", "MODE": "dev"},
    "files": {
        "/app/.env": "A=1\n",
        "/app/notes.txt": "one\ntwo\nthree\n",
        "/app/src/a.py": "import b\nprint(b.TWO)\n",
        "/app/src/b.py": "TWO = 2\n",
        "/home/dana/todo": "rest\n",
    },
    "output": {"git log": "b2 Second\na1 First", "git log origin|upstream": "a1 First"},
}
REPOSITORY = {
    "now": "2027-03-09 14:00",
    "config": {"user.name": "Dana Okafor"},
    "commits": {
        "a111111": {"message": "Start", "date": "2027-03-01 10:00", "files": {"todo": "plan\n"}},
        "b222222": {
            "message": "Add a list\n\nFor Monday.",
            "author": "Imran Qureshi",
            "date": "2027-03-02 10:00",
            "files": {"list.txt": "milk\n"},
        },
        "c333333": {
            "message": "Plan more",
            "date": "2027-03-09 11:00",
            "parents": ["a111111"],
            "files": {"todo": "plan\nmore\n"},
        },
    },
    "branches": {"main": "c333333"},
    "remotes": {
        "origin": {"url": "git.example:app", "branches": {"main": "a111111", "list": "b222222"}}
    },
    "unstaged": {"src/b.py": "TWO = 2\nTHREE = 3\n"},
}
LAPTOP = MACHINE | {
    "files": MACHINE["files"] | {"/app/.gitignore": ".env\n"},
    "output": {"make": "built"},
    "git": {"/app": REPOSITORY},
    "processes": {
        "10": {"command": "python serve.py", "sockets": ["127.0.0.1:8000 (LISTEN)"]},
        "11": {"command": "python work.py --queue a", "parent": "10"},
        "12": {"command": "node watch.js"},
    },
}


def send(world, tool="bash", **args):
    world.next_turn()
    return world.call(ToolCall(tool, args)).text


def outcome_of(case, *commands, **more):
    world = World(case, "")
    for command in commands:
        send(world, command=command, **more)
    world.next_turn()
    world.say(Message("assistant", "I stopped here."))
    return decide_outcome(world.ledger)[0]


def matching(regex, **keys):
    return {"tool": "bash", "where": {"command": {"pattern": regex}}} | keys
