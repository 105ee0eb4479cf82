"""The terminal summary, in 100 columns."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

from tabulate import tabulate

from pytest_actgate._core.results import GateResult, Report
from pytest_actgate._core.text import count, one_line, printable
from pytest_actgate._report import prompt_findings, summary
from pytest_actgate._report.headlines import headline
from pytest_actgate._report.table import Table

WIDTH = 100
_CELL = 44
_MOST_GATE_LINES = 25
_INTERVAL = re.compile(r"\d \[[-+]?\d")


def render(report: Report, *, verbose: bool = False) -> list[str]:
    blocks = [[line for warning in report.warnings for line in wrap(warning)]]
    if report.runs:
        differences, readings = summary.contrasts(report.runs)
        shown = [summary.overview(report.runs, verbose=verbose), *differences]
        shown += summary.details(report.runs, verbose=verbose)
        blocks += [lines for table in shown for lines in table_lines(table)]
        sentences = [*map(headline, report.runs), *readings]
        if any(_INTERVAL.search(line) for block in blocks for line in block):
            sentences.insert(0, "Brackets are 95% intervals.")
        blocks.append([line for sentence in sentences for line in wrap(sentence)])
    blocks.append([line for note in report.notes for line in wrap(note)])
    if report.gate:
        blocks.append([f"Gate: {report.gate_verdict}", *_gate_lines(report.gate, verbose)])
        if report.gate_verdict == "passed" and report.failed_tests:
            failed = count(report.failed_tests, "test")
            blocks[-1].insert(1, f"! {failed} failed all the same, so the run is red")
    for table in prompt_findings.ablation_tables(report.runs, verbose=verbose):
        blocks.append(_listing(table))
    blocks.append([line for text in prompt_findings.sentences(report.runs) for line in wrap(text)])
    return [line for block in blocks if block for line in (*block, "")][:-1]


def _gate_lines(gate: GateResult, verbose: bool) -> list[str]:
    lines = []
    for mark, texts in (("!", gate.failures), ("-", gate.details)):
        shown = texts if verbose else texts[:_MOST_GATE_LINES]
        lines += [line for text in shown for line in wrap(f"{mark} {text}")]
        if len(shown) < len(texts):
            lines.append(f"{mark} and {len(texts) - len(shown):,} more; -v shows all")
    return lines


def _listing(table: Table) -> list[str]:
    """For rows whose names are too long for a table: each on its own, with its cells below."""
    lines = [one_line(f"The {table.headers[0]}:")]
    for name, *cells in table.rows:
        lines += wrap(one_line(name, 400))
        for header, cell in zip(table.headers[1:], cells, strict=True):
            lines += wrap(f"    {header}: {cell}") if cell != "-" else []
    return lines


def wrap(text: str) -> list[str]:
    return [
        printable(piece)
        for line in printable(text).split("\n")
        for piece in textwrap.wrap(line, WIDTH - 1, subsequent_indent="  ", break_on_hyphens=False)
    ]


def table_lines(table: Table) -> Iterator[list[str]]:
    """As many tables as it takes for the columns to fit, each with the row names."""
    grid = [
        ["\n".join(textwrap.wrap(one_line(cell, 400), _CELL)) for cell in row]
        for row in (table.headers, *table.rows)
    ]
    # tabulate leaves two columns of room beside a header, and two between columns.
    widths = [
        max(
            len(line) + 2 * (index == 0)
            for index, cell in enumerate(column)
            for line in cell.split("\n")
        )
        for column in zip(*grid, strict=True)
    ]
    groups: list[list[int]] = [[0]]
    for column in range(1, len(widths)):
        used = sum(widths[index] + 2 for index in groups[-1])
        if len(groups[-1]) > 1 and used + widths[column] > WIDTH:
            groups.append([0])
        groups[-1].append(column)
    for group in groups:
        headers, *rows = ([row[index] for index in group] for row in grid)
        text = tabulate([row for row in rows if any(row[1:])], headers, disable_numparse=True)
        yield [printable(line.rstrip()) for line in text.split("\n")]
