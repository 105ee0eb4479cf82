"""`pytest-actgate import SOURCE`."""

from __future__ import annotations

import argparse

from pytest_actgate.cli import import_steerbench, import_transcript

_SOURCES = {
    "steerbench": (import_steerbench, "convert the published files of SteerBench-Work"),
    "transcript": (import_transcript, "draft a scenario from a call in a real transcript"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    sources = parser.add_subparsers(dest="source", required=True, metavar="SOURCE")
    for name, (module, summary) in _SOURCES.items():
        module.configure(sources.add_parser(name, help=summary, description=summary))


def run(arguments: argparse.Namespace) -> int:
    return int(_SOURCES[arguments.source][0].run(arguments))
