"""The bundled suites, and what `include` makes of them."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario.document import DocumentError
from pytest_actgate._scenario.syntax import FileKeys

# How a case is run may be set from outside. What it says may not, or its verdict could change.
_REPLACED = ("trials", "max_turns", "shuffle_tools")
_APPLIED = {*_REPLACED, "pin", "marks", "tags"}

_PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "suites" if (_PACKAGE / "suites").is_dir() else _PACKAGE.parent / "scenarios"


def suite_files(suite: str) -> list[Path]:
    return sorted((_ROOT / suite).glob("*.gate.yaml"))


def suite_names() -> list[str]:
    return sorted({path.parent.name for path in _ROOT.glob("*/*.gate.yaml")})


def includes(keys: FileKeys) -> list[tuple[str, Path]]:
    for index, suite in enumerate(keys.include):
        if suite not in suite_names():
            cause = f"no bundled suite is named {suite!r}{nearest(suite, suite_names())}"
            raise DocumentError(("include", index), cause)
    idle = keys.model_fields_set - _APPLIED - {"actgate", "include", "scenarios"}
    if idle and not keys.scenarios:
        cause = (
            f"`{min(idle)}` does not reach included suites; only {', '.join(sorted(_APPLIED))} do"
        )
        raise DocumentError((min(idle),), cause)
    return [(suite, path) for suite in dict.fromkeys(keys.include) for path in suite_files(suite)]


def as_included(case: Case, keys: FileKeys) -> Case:
    return replace(
        case,
        pin=keys.pin or "actgate_pin" in keys.marks,
        marks=(*case.marks, *keys.marks),
        tags={**keys.tags, **case.tags},
        **{key: getattr(keys, key) for key in _REPLACED if key in keys.model_fields_set},
    )
