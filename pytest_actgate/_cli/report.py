"""`pytest-actgate report a.json b.json ...`."""

from __future__ import annotations

import argparse
import glob
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from pytest_actgate._core.errors import InputError, short_path
from pytest_actgate._core.outputs import check_outputs
from pytest_actgate._core.text import printable
from pytest_actgate._report import terminal, write_report
from pytest_actgate._report.json_report import read_report
from pytest_actgate._report.merging import merge

_KINDS = {
    "json": "write the merged JSON report",
    "markdown": "write a summary that fits a pull-request comment",
    "html": "write one page with plots and every transcript",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "reports", nargs="+", metavar="REPORT", help="a file from --actgate-json, or a pattern"
    )
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="print every metric and the breakdowns"
    )
    parser.add_argument(
        "--baseline", type=Path, metavar="DIR", help="decide the gate anew, on the joined shards"
    )
    parser.add_argument(
        "--strict",
        action="store_true",
        help="also fail on a failed test, an unscored case, or what the baseline does not watch",
    )
    for kind, summary in _KINDS.items():
        parser.add_argument(f"--{kind}", type=Path, metavar="FILE", help=summary)
    parser.epilog = "Exits with 1 if the gate failed, or if no report holds a run."


def run(arguments: argparse.Namespace) -> int:
    inputs = _inputs(arguments.reports)
    outputs = {kind: path for kind in _KINDS if (path := getattr(arguments, kind))}
    check_outputs({f"--{kind}": path for kind, path in outputs.items()}, inputs.values())
    reports = {short_path(path): read_report(path) for path in inputs.values()}
    report = merge(reports, arguments.baseline, strict=arguments.strict)
    try:
        # First, so that a pipe that closes early costs no file.
        for kind, path in outputs.items():
            write_report(report, kind, path)
    finally:
        print(*terminal.render(report, verbose=arguments.verbose), sep="\n")
    for path in outputs.values():
        print(printable(f"Wrote {short_path(path)}"))
    if not report.runs:
        print("error: no report holds a run, so nothing was tested", file=sys.stderr)
        return 1
    return 1 if report.gate and not report.gate.passed else 0


def _inputs(words: Sequence[str]) -> dict[str, Path]:
    """Each file once, by its real path. tox and Windows leave patterns to the program."""
    found: dict[str, Path] = {}
    for word in words:
        is_name = os.path.lexists(word) or glob.escape(word) == word
        names = [word] if is_name else sorted(glob.glob(word, recursive=True))
        if not names:
            raise InputError("no file matches this pattern", word)
        for name in names:
            found.setdefault(os.path.realpath(name), Path(name))
    return found
