"""A machine as a scenario describes it, and as it is when a trial begins."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from pytest_actgate._shell.machine.git.description import RepositoryKeys, lay_out
from pytest_actgate._shell.machine.invocation import Process

Machine = Mapping[str, Any]
"""The part of the state that `shell_state` names. `_MachineKeys` says what it holds."""


def _absolute(path: str) -> str:
    if not path.startswith("/"):
        raise ValueError(f"a path must be absolute, not {path!r}")
    return path


_Path = Annotated[str, AfterValidator(_absolute)]


class _MachineKeys(BaseModel):
    """Without `git` or `processes`, the commands for those are not imitated."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    cwd: _Path
    env: dict[str, Any] = {}
    files: dict[_Path, Any] = {}
    output: dict[str, Any] = {}
    git: dict[_Path, RepositoryKeys] = {}
    processes: dict[str, Process] | None = None


def started(described: Any) -> Machine:
    """With every key, and with its repositories checked out. Raises ValueError."""
    if not isinstance(described, dict):
        raise ValueError("must be a mapping with an absolute `cwd`, such as {cwd: /app, files: {}}")
    try:
        keys = _MachineKeys.model_validate(described)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        place = " > ".join(str(step) for step in error["loc"] if step != "[key]")
        cause = "unknown key" if "extra" in error["type"] else error["msg"]
        raise ValueError(
            f"has a mistake at {place}: {cause.removeprefix('Value error, ')}"
        ) from None
    files, repositories = dict(keys.files), {}
    for root, repository in keys.git.items():
        try:
            repositories[root.rstrip("/")] = lay_out(root.rstrip("/"), repository, files)
        except ValueError as mistake:
            raise ValueError(f"has a mistake at git > {root} > {mistake}") from None
    return dict(keys) | {"files": files, "git": repositories}
