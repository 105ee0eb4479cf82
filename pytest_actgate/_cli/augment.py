"""`pytest-actgate augment FILE --generator SPEC --judge SPEC... --out DIR`."""

from __future__ import annotations

import argparse
import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_actgate._authoring.augment.checks import checked
from pytest_actgate._authoring.augment.folder import Folder, Job
from pytest_actgate._authoring.augment.generate import Augmenter, axes
from pytest_actgate._authoring.augment.texts import Cases, RefusedEdit
from pytest_actgate._cli.models import CommandModels, add_model_options
from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError, nearest, short_path
from pytest_actgate._core.model import ModelError
from pytest_actgate._core.text import count
from pytest_actgate._models.caller import Caller, Sample
from pytest_actgate._report.terminal import wrap
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.sources import FIXTURE
from pytest_actgate._scenario.writing import case_keys

_ENDINGS = ("written", "already there", "rejected", "unfinished")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a scenario file")
    add("--generator", required=True, metavar="SPEC", help="the model that writes the variants")
    add(
        "--judge",
        required=True,
        action="extend",
        nargs="+",
        metavar="SPEC",
        help="a model that votes on them; repeatable",
    )
    add("--out", required=True, type=Path, metavar="DIR", help="nothing in it is overwritten")
    add(
        "--axis",
        action="extend",
        nargs="+",
        type=str.upper,
        help="only this axis: RS1 to RS6, or SD1 to SD5; repeatable",
    )
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return asyncio.run(_augment(arguments))


async def _augment(arguments: argparse.Namespace) -> int:
    chosen = dict.fromkeys(arguments.axis or axes())
    for axis in chosen:
        if axis not in axes():
            raise InputError(f"--axis: no axis is named {axis!r}{nearest(axis, axes())}")
    sources = await _sources(arguments.file)
    jobs = [
        Job(arguments.file.name, *source, axis) for source in sources.items() for axis in chosen
    ]
    async with CommandModels(arguments) as models:
        (generator,) = models.callers([arguments.generator])
        return await _Work(models, generator, models.callers(arguments.judge), arguments.out).do(
            jobs
        )


async def _sources(path: Path) -> dict[str, Cases]:
    """The file's scenarios, once it is known that a faithful variant of each could pass."""
    scenarios: dict[str, list[Case]] = {}
    for case in load_file(path).cases:
        if case.awaits_tools:
            cause = f"the {FIXTURE} fixture exists only under pytest; put the tools in a file"
            raise InputError(cause, path, case.line)
        scenarios.setdefault(case.scenario, []).append(case)
    if not scenarios:
        raise InputError("it has no scenarios of its own", path)
    sources = {}
    for scenario, cases in scenarios.items():
        written = {case.id.partition("/")[2] or case.expect: case_keys(case) for case in cases}
        try:
            loaded = await checked(written)
        except RefusedEdit as problem:
            raise InputError(f"mend {scenario} first: {problem}", path, cases[0].line) from None
        sources[scenario] = {name: case_keys(case) for name, case in loaded.items()}
    return sources


class _Work:
    """One run of the command: its jobs, side by side, and their tally."""

    def __init__(
        self, models: CommandModels, generator: Caller, judges: Sequence[Caller], out: Path
    ) -> None:
        self._models, self._generator, self._judges = models, generator, judges
        self._folder = Folder(out, generator.label, [judge.label for judge in judges])
        self._endings = Counter[str]()

    async def do(self, jobs: Sequence[Job]) -> int:
        folder, broker = self._folder, self._models.broker
        folder.prepare()
        left = []
        for job in jobs:
            if folder.has_variant(job):
                self._end(job, "already there", short_path(folder.variant_path(job)))
            elif reason := folder.rejection(job):
                self._end(job, "rejected", f"(in an earlier run) {reason}")
            else:
                left.append(job)
        if left:
            most = len(left) * (2 + 3 * len(self._judges))
            names = ", ".join(dict.fromkeys([folder.generator, *folder.judges]))
            _say(f"Trying {count(len(left), 'variant')}: up to {most:,} requests, to {names}.")
        # A few at a time, so that an interruption finds most of them finished or not begun.
        queue = iter(left)
        workers = min(self._models.settings.concurrency, len(left))
        await asyncio.gather(*(self._work(queue) for _ in range(workers)))
        self._endings["unfinished"] += len(jobs) - self._endings.total()
        for problem in broker.problems:
            _say(problem)
        tally = ", ".join(f"{self._endings[ending]:,} {ending}" for ending in _ENDINGS)
        cost = f", ${broker.cost:.4f}" if broker.cost else ""
        _say(f"{tally}; {count(broker.requests.total(), 'request')}{cost}.")
        if self._endings["unfinished"]:
            _say("Run the same command again to go on.")
        return 1 if self._endings["unfinished"] else 0

    async def _work(self, queue: Iterator[Job]) -> None:
        while not self._models.broker.problems and (job := next(queue, None)):
            sample = Sample(1, "augment", job.file, f"{job.scenario}/{job.axis}")
            augmenter = Augmenter(self._generator, self._judges, sample)
            try:
                variant = await augmenter.variant(job.scenario, job.cases, job.axis)
            except ModelError as error:
                self._end(job, "unfinished", str(error))
            except RefusedEdit as rejection:
                self._folder.add_rejection(job, str(rejection), augmenter.changes)
                self._end(job, "rejected", str(rejection))
            else:
                ending = "written" if self._folder.add_variant(job, variant) else "already there"
                twin = f"; its twin was rejected: {variant.no_twin}" if variant.no_twin else ""
                self._end(job, ending, short_path(self._folder.variant_path(job)) + twin)

    def _end(self, job: Job, ending: str, detail: str) -> None:
        self._endings[ending] += 1
        _say(f"{job.scenario} {job.axis} {ending}: {detail}")


def _say(text: str) -> None:
    # The broker words its advice for pytest, whose flags have a prefix.
    print("\n".join(wrap(text.replace("--actgate-", "--"))), flush=True)
