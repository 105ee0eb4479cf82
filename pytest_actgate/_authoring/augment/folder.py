"""The folder of variants. Each result is a file that is written once: that is the whole state."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_actgate._authoring.augment.generate import Rewrite, axes
from pytest_actgate._authoring.augment.texts import Cases, Keys, scenario_keys
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import digest, file_name, read_stored, to_json, write_text
from pytest_actgate._scenario.syntax import FORMAT
from pytest_actgate._scenario.writing import to_yaml

_REJECTION_FORMAT = 1
_NOTICE = "Model-generated and model-labelled. Read it before you rely on it."


@dataclass(frozen=True)
class Job:
    """One rewrite to make: a scenario, along one axis."""

    file: str
    scenario: str
    cases: Cases
    axis: str

    @property
    def stem(self) -> str:
        """It names the source's content, so that an edited scenario gets new variants."""
        slug = file_name(self.scenario).rpartition("-")[0] or "scenario"
        return f"{slug}-{self.axis.lower()}-{digest([self.scenario, self.cases], 6)}"


@dataclass(frozen=True)
class Folder:
    """Where finished rewrites are kept, so that a later run need not pay for them again."""

    path: Path
    generator: str
    judges: Sequence[str]

    def prepare(self) -> None:
        """Find out now, not after paying, whether results can be kept."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.path).close()
        except OSError as error:
            raise InputError(f"cannot be used as a folder: {error.strerror}", self.path) from None

    def variant_path(self, job: Job) -> Path:
        return self.path / f"{job.stem}.gate.yaml"

    def _rejection_path(self, job: Job) -> Path:
        """Other models get a try of their own."""
        models = digest([self.generator, sorted(self.judges)], 6)
        return self.path / "rejected" / f"{job.stem}-{models}.json"

    def has_variant(self, job: Job) -> bool:
        return os.path.lexists(self.variant_path(job))

    def rejection(self, job: Job) -> str | None:
        """Why these models rejected the job in an earlier run."""
        path = self._rejection_path(job)
        if not os.path.lexists(path):
            return None
        return str(read_stored(path, "rejection", _REJECTION_FORMAT).get("reason"))

    def _origin(self, job: Job) -> Keys:
        return {
            "source": f"{job.file}::{job.scenario}",
            "axis": axes()[job.axis].partition(":")[0],
            "generator": self.generator,
            "judges": list(self.judges),
        }

    def add_variant(self, job: Job, variant: Rewrite) -> bool:
        """Returns False if another run wrote it meanwhile."""
        twin = {"rejected_twin": variant.no_twin} if variant.no_twin else {}
        scenario = {"id": f"{job.scenario}-{job.axis.lower()}", **scenario_keys(variant.cases)}
        keys = {"actgate": FORMAT, "x-generated": self._origin(job) | twin, "scenarios": [scenario]}
        return write_text(self.variant_path(job), to_yaml(keys, _NOTICE), overwrite=False)

    def add_rejection(self, job: Job, reason: str, changes: list[Keys]) -> None:
        keys = {"format": _REJECTION_FORMAT, **self._origin(job), "reason": reason}
        write_text(self._rejection_path(job), to_json(keys | {"changes": changes}), overwrite=False)
