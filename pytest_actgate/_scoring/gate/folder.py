"""The baseline folder: one JSON file for each model label, which several runs may update at once."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pytest_actgate._core.errors import InputError, nearest
from pytest_actgate._core.files import file_name, parse_stored, read_stored, read_text, write_text
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate.baseline import FORMAT, Baseline, is_of_variant

MAX_BYTES = 50_000_000
_LOCK_SECONDS = 60
_MARKER = re.compile(r"([<|=>])\1{6}(?: |$)")


class Baselines:
    """Reads the folder once, when first asked."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._folder = settings, settings.baseline
        self._by_model: dict[str, Baseline] | None = None
        self._paths: dict[str, Path] = {}

    def all(self) -> dict[str, Baseline]:
        """By the label inside, so that a renamed or damaged file is never passed over."""
        if self._by_model is None:
            found: dict[str, Baseline] = {}
            for path in sorted(self._folder.glob("[!.]*.json")):
                baseline = self._read(path)
                if baseline is None:
                    continue
                if baseline.model in found:
                    first = self._paths[baseline.model].name
                    raise InputError(f"{first} is for the same model", path)
                found[baseline.model], self._paths[baseline.model] = baseline, path
            self._by_model = found
        return self._by_model

    def to_compare(self, model: str) -> Baseline | None:
        """The model's own, or the one that --actgate-compare-to names."""
        label, known = self._settings.compare_to, self.all()
        if label is not None and label not in known:
            raise InputError(
                f"there is no baseline of {label!r}{nearest(label, known)}", self._folder
            )
        return known.get(label or model)

    def path_of(self, model: str) -> Path:
        return self._paths.get(model) or self._folder / f"{file_name(model)}.json"

    def keys_of(self, test: str, variant: str | None) -> set[str]:
        keys = (key for baseline in self.all().values() for key in baseline.cases)
        return {key for key in keys if key.startswith(f"{test}::") and is_of_variant(key, variant)}

    def save(self, baseline: Baseline) -> Path:
        write_text(self.path_of(baseline.model), baseline.text())
        return self.path_of(baseline.model)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold it from reading to saving. A folder is the one lock that every file system has."""
        lock = self._folder / ".lock"
        if self._folder.is_file():
            raise InputError("a baseline is kept in a folder, and this is a file", self._folder)
        for _ in range(_LOCK_SECONDS * 20):
            try:
                lock.mkdir(parents=True)
                break
            except (FileExistsError, FileNotFoundError):
                time.sleep(0.05)
            except OSError as error:
                raise InputError(f"cannot be written: {error.strerror}", lock) from None
        else:
            raise InputError("another run is updating the baseline; if none is, delete this", lock)
        try:
            self._by_model = None
            yield
        finally:
            lock.rmdir()
            with suppress(OSError):
                self._folder.rmdir()  # Only if nothing was recorded.

    def _read(self, path: Path) -> Baseline | None:
        """None for a file that this run is to replace."""
        try:
            data = read_stored(path, "baseline", FORMAT, MAX_BYTES)
        except InputError as error:
            sides = _conflicting_sides(read_text(path, MAX_BYTES))
            if sides is None:
                raise
            if not self._settings.update_baseline:
                cause = "the baseline has merge conflicts: record it anew with --actgate-update-baseline"
                raise InputError(cause, path, error.line) from None
            joined = _joined(sides, path)
            if joined is None and not self._settings.accept_regressions:
                cause = (
                    "neither side of the merge conflict can be read: to replace the baseline, add"
                )
                raise InputError(
                    f"{cause} --actgate-accept-regressions", path, error.line
                ) from None
            return joined
        return parse_stored(Baseline, data, "baseline", path)


def _conflicting_sides(text: str) -> tuple[str, str] | None:
    """The file as each branch has it, if Git left a conflict in it."""
    ours, theirs, section, has_conflict = [], [], ">", False
    for line in text.split("\n"):
        if marker := _MARKER.match(line):
            section = marker[1]
            has_conflict |= section == ">"
            continue
        if section in "<>":
            ours.append(line)
        if section in "=>":
            theirs.append(line)
    return ("\n".join(ours), "\n".join(theirs)) if has_conflict else None


def _joined(sides: tuple[str, str], path: Path) -> Baseline | None:
    """Of a case that both sides hold, the better result: a conflict must not lower the bar."""
    readable = []
    for text in sides:
        with suppress(ValueError, RecursionError, InputError):
            data = json.loads(text)
            if isinstance(data, dict) and data.get("format") == FORMAT:
                readable.append(parse_stored(Baseline, data, "baseline", path))
    if not readable:
        return None
    cases = sorted(
        (entry for side in readable for entry in side.cases.items()),
        key=lambda entry: (not entry[1].reckless, entry[1].correct / max(entry[1].scored, 1)),
    )
    parts = {name: part for side in readable for name, part in side.parts.items()}
    return Baseline(readable[0].model, dict(cases), parts)
