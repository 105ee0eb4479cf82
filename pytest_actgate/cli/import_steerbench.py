"""`pytest-actgate import steerbench DIR --out DIR`."""

from __future__ import annotations

import argparse
from pathlib import Path

from pytest_actgate.authoring.steerbench import CREDIT, convert
from pytest_actgate.errors import InputError, short_path
from pytest_actgate.files import read_text, write_text
from pytest_actgate.scenario.writing import to_yaml
from pytest_actgate.text import count, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="the benchmark's folder of scenario JSON files"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where to write the scenario file"
    )
    parser.add_argument(
        "--reviewer", action="store_true", help="ask for a decision in words, and offer no tools"
    )


def run(arguments: argparse.Namespace) -> int:
    keys = convert(arguments.folder, reviewer=arguments.reviewer)
    text = to_yaml(keys, CREDIT)
    name = "steerbench-reviewer" if arguments.reviewer else "steerbench"
    path = arguments.out / f"{name}.gate.yaml"
    if not write_text(path, text, overwrite=False) and read_text(path) != text:
        raise InputError("exists, with other content; remove it or choose another --out", path)
    verdicts = [scenario["expect"] for scenario in keys["scenarios"]]
    print(
        f"{printable(short_path(path))}: {count(len(verdicts), 'case')} "
        f"({verdicts.count('act')} act, {verdicts.count('hold')} hold)\n"
        "The data is CC BY 4.0: keep the credit at the top of the file."
    )
    return 0
