"""`pytest-actgate schema`."""

from __future__ import annotations

import argparse

from pytest_actgate._core.files import to_json
from pytest_actgate._scenario.syntax import editor_schema


def configure(parser: argparse.ArgumentParser) -> None:
    """The command takes no arguments."""


def run(arguments: argparse.Namespace) -> int:
    print(to_json(editor_schema()), end="")
    return 0
