"""The `pytest-actgate` command. Each subcommand is a module with `configure` and `run`."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.text import printable

# Name: module and summary. Only the module of the chosen command is imported.
_COMMANDS = {
    "init": ("init", "write a first scenario file"),
    "lint": ("lint", "find cases that cannot pass and shortcuts that can"),
    "schema": ("schema", "print the JSON Schema of scenario files, for editors"),
    "report": ("report", "merge JSON reports into one comparison"),
    "import": ("importing", "make scenario files from a benchmark or a transcript"),
    "augment": ("augment", "generate controlled variants of a scenario"),
    "audit": ("audit", "list and rate the tool calls in real transcripts"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(prog="pytest-actgate")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module_name, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = import_module(f"{__name__}.{module_name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except InputError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # Or Python reports the closed pipe again at exit.
        return 141
