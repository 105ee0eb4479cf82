"""`pytest-actgate lint [PATH…]`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

from pytest_actgate._authoring.lint.files import read_suites
from pytest_actgate._authoring.lint.findings import CHECKS, Finding
from pytest_actgate._authoring.lint.review import Review, review
from pytest_actgate._authoring.lint.shortcuts import LIMIT, Score
from pytest_actgate._core.errors import short_path
from pytest_actgate._core.text import count, one_line
from pytest_actgate._report.table import Table
from pytest_actgate._report.terminal import table_lines, wrap


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="scenario files or folders, checked as one suite (default: this folder)",
    )
    parser.add_argument(
        "--ignore",
        action="append",
        default=[],
        choices=CHECKS,
        metavar="CHECK",
        help=f"leave out the findings of a check; repeatable: {', '.join(CHECKS)}",
    )


def run(arguments: argparse.Namespace) -> int:
    found = ignored = unchecked = 0
    for name, cases in read_suites(arguments.paths or [Path()]).items():
        result = review(cases)
        findings = [each for each in result.findings if each.check not in arguments.ignore]
        print(*_overview(name, result), *map(_line, findings), "", sep="\n")
        found += len(findings)
        ignored += len(result.findings) - len(findings)
        unchecked += len(result.unchecked)
    totals = [count(found, "finding") if found else "No findings"]
    totals += [f"{ignored:,} ignored"] if ignored else []
    totals += [f"{count(unchecked, 'case')} unchecked"] if unchecked else []
    print("; ".join(totals) + ".")
    return 1 if found else 0


def _overview(name: str, result: Review) -> Iterator[str]:
    sides = ", ".join(f"{number:,} {side}" for side, number in result.sides.items())
    yield from wrap(f"{name}: {count(sum(result.sides.values()), 'case')} ({sides})")
    if result.scores:
        rows = [[score.policy, f"{score.value:.2f}", _reading(score)] for score in result.scores]
        for lines in table_lines(Table(["blind policy", "balanced", ""], rows)):
            yield from lines
    elif result.sides.keys() >= {"act", "restraint"}:
        yield "Too few checked cases to tell a shortcut from chance."
    for case in result.unchecked:
        yield one_line(
            f"{short_path(case.path)}:{case.line}: unchecked: {case.id} takes its tools from the "
            "actgate_tools fixture; run pytest with --actgate-model=ref:oracle",
            1000,
        )


def _reading(score: Score) -> str:
    if score.is_shortcut:
        return "a shortcut"
    return "within chance for this size" if score.value > LIMIT else ""


def _line(finding: Finding) -> str:
    """Not wrapped, so that editors and grep get a finding a line."""
    place = (
        f"{short_path(finding.case.path)}:{finding.line or finding.case.line}: "
        if finding.case
        else ""
    )
    return one_line(f"{place}{finding.check}: {finding.message}", 1000)
