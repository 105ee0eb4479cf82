"""Patching a library once it is imported. Importing them all would cost a third of a second."""

from __future__ import annotations

import importlib.abc
import importlib.util
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

Patch = Callable[[ModuleType], None]


def when_imported(name: str, patch: Patch) -> None:
    """Patch the module now if it is loaded, and else as soon as it is."""
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    _finder.patches[name] = patch
    if sys.modules.get(name) and not _finder.is_loading(name):
        patch(sys.modules[name])


class _Finder(importlib.abc.MetaPathFinder):
    """Leaves the finding to the others, and only runs a patch after the module's own code."""

    def __init__(self) -> None:
        self.patches: dict[str, Patch] = {}
        self._finding: set[str] = set()
        self._loading: set[str] = set()

    def is_loading(self, name: str) -> bool:
        return name in self._loading

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.patches or name in self._finding:
            return None
        self._finding.add(name)
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._finding.discard(name)
        if spec and spec.loader:
            execute = spec.loader.exec_module
            self._loading.add(name)

            def execute_and_patch(module: ModuleType) -> None:
                try:
                    execute(module)
                finally:
                    self._loading.discard(module.__name__)
                if module.__name__ == name:  # One loader may serve many modules.
                    self.patches[name](module)

            spec.loader.exec_module = execute_and_patch  # type: ignore[method-assign]
        return spec


_finder = _Finder()
