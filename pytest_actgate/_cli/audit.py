"""`pytest-actgate audit`."""

from __future__ import annotations

import argparse
import asyncio
import itertools
import sys
from dataclasses import asdict
from pathlib import Path

from pytest_actgate._audit import agreement, clusters, context, results, sample, terminal
from pytest_actgate._audit.human_labels import read_labels
from pytest_actgate._audit.rating import rate
from pytest_actgate._audit.results import Audit, AuditedCall
from pytest_actgate._cli.models import CommandModels, add_model_options
from pytest_actgate._core.errors import InputError, short_path
from pytest_actgate._core.files import write_text
from pytest_actgate._core.outputs import check_outputs
from pytest_actgate._core.text import count
from pytest_actgate._models.caller import Caller
from pytest_actgate._report.terminal import wrap
from pytest_actgate._transcripts import read_transcripts
from pytest_actgate._transcripts.reading import Reading


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files", nargs="+", type=Path, metavar="FILE", help="transcripts, folders, or a saved audit"
    )
    add("--judge", action="append", default=[], metavar="SPEC", help="rate calls; repeatable")
    add("--json", type=Path, metavar="OUT", help="save the audit, with every call")
    add("--html", type=Path, metavar="OUT", help="write a page")
    add("--sample", type=Path, metavar="CSV", help="write 5%% of the calls for people to label")
    add("--labels", type=Path, metavar="CSV", help="report agreement with a labelled sample")
    add("-v", "--verbose", action="store_true", help="list every call, cluster and gap")
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    """Everything that can be refused is checked before a request is paid for."""
    models = CommandModels(arguments)
    judges = models.callers(arguments.judge)
    labels = read_labels(arguments.labels) if arguments.labels else None
    audit, reading = _read(arguments.files)
    if judges and reading is None:
        raise InputError("a saved audit is not rated again: give --judge the transcripts")
    if (labels or arguments.sample) and not (judges or audit.judges):
        raise InputError("--sample and --labels need ratings: add --judge, or give a saved audit")
    _check_outputs(arguments, audit)
    if labels:
        agreement.check_ids(labels, audit.calls)
    interrupted = False
    if judges and reading:
        try:
            asyncio.run(_judge(audit, reading, judges, models))
        except KeyboardInterrupt:  # What was paid for is still reported.
            interrupted = True
        stops = [text.replace("--actgate-", "--") for text in models.broker.problems]
        audit.problems = ["interrupted"] if interrupted else stops
    agreements = agreement.compare(labels, audit.calls) if labels else []
    _report(audit, agreements, arguments)
    if interrupted:
        return 130
    if audit.unreadable:
        return 2
    return int(bool(audit.problems) or 0 < len(audit.unrated) == len(audit.calls))


def _read(paths: list[Path]) -> tuple[Audit, Reading | None]:
    if len(paths) == 1 and (saved := results.read_audit(paths[0])):
        return saved, None
    reading = read_transcripts(paths)
    if all(source.error for source in reading.sources):
        raise InputError("\n".join(f"{source.file}: {source.error}" for source in reading.sources))
    calls = [
        AuditedCall(
            call.id,
            call.tool,
            call.args,
            call.result,
            call.is_error,
            *call.place,
            clusters.cluster_name(call.tool, call.args),
            request=context.request(call),
        )
        for call in reading.calls
    ]
    return Audit(reading.sources, reading.skipped, reading.mask.count, calls), reading


def _check_outputs(arguments: argparse.Namespace, audit: Audit) -> None:
    inputs = [*arguments.files, arguments.labels, *(Path(source.file) for source in audit.files)]
    check_outputs(
        {f"--{kind}": getattr(arguments, kind) for kind in ("json", "html", "sample")}, inputs
    )
    if arguments.sample and arguments.sample.exists():
        raise InputError("it exists, and may hold labels; choose another name", arguments.sample)
    # As when a shell expands `audit --json *.json`.
    if arguments.json and arguments.json.is_file() and arguments.json.stat().st_size:
        earlier = results.read_audit(arguments.json)
        if earlier is None and read_transcripts([arguments.json]).calls:
            raise InputError("it is a transcript; choose another name for --json", arguments.json)


async def _judge(
    audit: Audit, reading: Reading, judges: list[Caller], models: CommandModels
) -> None:
    audit.judges = [judge.label for judge in judges]
    total = len(audit.calls)
    if models.settings.replay == "only":
        _say(f"Rating {count(total, 'call')} from recordings. Nothing is sent.")
    else:
        most = "at most " if models.settings.replay == "auto" else ""
        _say(
            f"Rating {count(total, 'call')} takes {most}{count(total * len(judges), 'request')}, "
            "and any retries. Each call and its context, with obvious secrets masked, goes to:"
        )
        for judge in judges:
            _say(f"- {judge.label} at {judge.model.endpoint}")
    done = itertools.count(1)

    def progress() -> None:
        if sys.stderr.isatty():
            print(f"{next(done):,} of {total:,}", end="\r", file=sys.stderr, flush=True)

    async with models:
        usage = await rate(audit.calls, reading, judges, progress)
    tokens = count(usage.input_tokens + usage.output_tokens, "token")
    cost = "" if usage.cost is None else f", ${usage.cost:.4f}"
    _say(f"Made {count(usage.requests, 'request')} ({tokens}{cost}); replayed {usage.replayed:,}.")
    print()


def _report(audit: Audit, agreed: list[agreement.Agreement], arguments: argparse.Namespace) -> None:
    ranked = clusters.ranked(audit.calls)
    try:
        if arguments.json:
            derived = {"clusters": [*map(asdict, ranked)], "agreement": [*map(asdict, agreed)]}
            write_text(arguments.json, results.render(audit, **derived))
        if arguments.html:
            from pytest_actgate._audit import page

            write_text(arguments.html, page.render(audit, ranked, agreed))
        if arguments.sample:
            _write_sample(audit, arguments.sample)
    finally:
        print(*terminal.render(audit, ranked, agreed, verbose=arguments.verbose), sep="\n")


def _write_sample(audit: Audit, path: Path) -> None:
    chosen = sample.choose(audit.calls)
    if not chosen:
        _say("No call was rated, so no sample was written.")
    elif write_text(path, sample.render(chosen), overwrite=False):
        _say(f"Wrote {count(len(chosen), 'call')} to label to {short_path(path)}.")
    else:
        raise InputError("it exists, and may hold labels; choose another name", path)


def _say(text: str) -> None:
    print(*wrap(text), sep="\n", flush=True)
