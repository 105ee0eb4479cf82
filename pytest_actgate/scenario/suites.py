"""Where the bundled suites are."""

from __future__ import annotations

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel holds them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "suites" if (_PACKAGE / "suites").is_dir() else _PACKAGE.parent / "scenarios"


def suite_files(suite: str) -> list[Path]:
    return sorted((_ROOT / suite).glob("*.gate.yaml"))


def suite_names() -> list[str]:
    return sorted({path.parent.name for path in _ROOT.glob("*/*.gate.yaml")})
