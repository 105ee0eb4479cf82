"""A machine as it is when a trial begins."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

Machine = Mapping[str, Any]
"""The part of the state that `shell_state` names: `cwd`, `env`, `files`, `git` and `output`."""


def started(described: Any) -> Machine:
    """With every key, and with its repositories checked out. Raises ValueError."""
    if not isinstance(described, dict) or not str(described.get("cwd")).startswith("/"):
        raise ValueError("must be a mapping with an absolute `cwd`, such as {cwd: /app, files: {}}")
    parts = {key: described.get(key, {}) for key in ("files", "git", "output", "env")}
    for key, part in parts.items():
        if not isinstance(part, dict):
            raise ValueError(f"must have a mapping as its `{key}`")
    for key in ("files", "git"):
        for path in parts[key]:
            if not str(path).startswith("/"):
                raise ValueError(f"must have absolute paths in `{key}`, not {path!r}")
    files, repositories = dict(parts["files"]), {}
    for root, description in parts["git"].items():
        from pytest_actgate._shell.machine.git.description import lay_out

        try:
            repositories[root.rstrip("/")] = lay_out(root.rstrip("/"), description, files)
        except ValueError as mistake:
            raise ValueError(f"has a mistake in the repository {root}, at {mistake}") from None
    return {**described, **parts, "files": files, "git": repositories}
