"""What files and tests are called in results and baselines, wherever pytest has put its root."""

from __future__ import annotations

import functools
import os
from pathlib import Path

import pytest


@functools.cache
def file_name(path: Path, root: Path) -> str:
    try:
        return Path(os.path.relpath(path, root)).as_posix()
    except ValueError:  # On another drive.
        return path.name


def node_name(node: pytest.Item | pytest.Collector, root: Path) -> str:
    """Its node id from `root`, without parameters."""
    return f"{file_name(node.path, root)}::{node.nodeid.partition('::')[2].partition('[')[0]}"
