"""Results as people and programs read them."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_actgate._core.files import write_text

if TYPE_CHECKING:
    from pytest_actgate._core.results import Report

_MODULES = {"json": "json_report", "markdown": "markdown", "html": "html"}


def write_report(report: Report, kind: str, path: Path) -> None:
    write_text(path, import_module(f"{__name__}.{_MODULES[kind]}").render(report))
