"""The file that holds a project's pytest settings, found without asking pytest."""

from __future__ import annotations

import os
import re
from pathlib import Path

from pytest_actgate._core.files import read_text

_OWN = ("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini")
_SHARED = ("pyproject.toml", "tox.ini", "setup.cfg")
_SECTION = re.compile(r"^\[(?:tool[.:])?pytest\b", re.MULTILINE)


def nearest_ini_file(folder: Path) -> tuple[Path, str] | None:
    """With its text."""
    start = Path(os.path.abspath(folder))
    for path in (place / name for place in (start, *start.parents) for name in _OWN + _SHARED):
        if os.path.isfile(path):
            text = read_text(path, errors="replace")
            if path.name in _OWN or _SECTION.search(text):
                return path, text
    return None
