"""The JSON report, written and read back."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import parse_stored, read_stored, to_json
from pytest_actgate._core.results import OUTCOMES, Report

FORMAT = 1


def render(report: Report) -> str:
    data = TypeAdapter(Report).dump_python(report, mode="json")
    for run, written in zip(report.runs, data["runs"], strict=True):
        tally = run.tally()
        written["outcomes"] = {outcome: tally[outcome] for outcome in OUTCOMES}
        written["usage"] = asdict(run.usage)
        written["cases"] = written.pop("cases")  # Last, so that the figures head the file.
    return to_json({"format": FORMAT, **data})


def read_report(path: Path) -> Report:
    data = read_stored(path, "JSON report", FORMAT)
    if "runs" not in data:
        raise InputError("not a JSON report: it has no `runs`", path)
    return parse_stored(Report, data, "JSON report", path)
