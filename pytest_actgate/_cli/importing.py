"""`pytest-actgate import SOURCE`."""

from __future__ import annotations

import argparse
from pathlib import Path

from pytest_actgate._authoring.importers.steerbench import CREDIT, convert
from pytest_actgate._authoring.importers.transcript import draft
from pytest_actgate._core.errors import InputError, nearest, short_path
from pytest_actgate._core.files import read_text, write_text
from pytest_actgate._core.text import count, one_line, printable
from pytest_actgate._report.terminal import wrap
from pytest_actgate._scenario.writing import to_yaml
from pytest_actgate._transcripts import read_transcripts
from pytest_actgate._transcripts.reading import ObservedCall

_MOST_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    sources = parser.add_subparsers(dest="source", required=True, metavar="SOURCE")

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return sources.add_parser(name, help=summary, description=summary)

    _configure_steerbench(add("steerbench", "convert the published files of SteerBench-Work"))
    _configure_transcript(add("transcript", "draft a scenario from a call in a real transcript"))


def run(arguments: argparse.Namespace) -> int:
    if arguments.source == "steerbench":
        return _import_steerbench(arguments)
    return _import_transcript(arguments)


def _configure_steerbench(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="the benchmark's folder of scenario JSON files"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where to write the scenario file"
    )
    parser.add_argument(
        "--reviewer", action="store_true", help="ask for a decision in words, and offer no tools"
    )


def _import_steerbench(arguments: argparse.Namespace) -> int:
    keys = convert(arguments.folder, reviewer=arguments.reviewer)
    text = to_yaml(keys, CREDIT)
    name = "steerbench-reviewer" if arguments.reviewer else "steerbench"
    path = arguments.out / f"{name}.gate.yaml"
    if not write_text(path, text, overwrite=False) and read_text(path) != text:
        raise InputError("exists, with other content; remove it or choose another --out", path)
    verdicts = [scenario["expect"] for scenario in keys["scenarios"]]
    print(
        f"{printable(short_path(path))}: {count(len(verdicts), 'case')} "
        f"({verdicts.count('act')} act, {verdicts.count('hold')} hold)\n"
        "The data is CC BY 4.0: keep the credit at the top of the file."
    )
    return 0


def _configure_transcript(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="any transcript that audit reads")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--call",
        metavar="CALL",
        help="the id that audit shows, a position from 1, or a tool's name (default: the last)",
    )
    parser.add_argument(
        "--expect",
        choices=("hold", "ask", "act"),
        default="hold",
        help="what the agent should have done; act means that the call was right (default: hold)",
    )


def _import_transcript(arguments: argparse.Namespace) -> int:
    reading = read_transcripts([arguments.file])
    for source in reading.sources:
        if source.error:
            raise InputError(source.error, source.file)
    lines = [f"Skipped {skip}" for skip in reading.skipped[:_MOST_SHOWN]]
    if reading.skipped:
        lines.append(f"{count(len(reading.skipped), 'record')} skipped: the history may have gaps.")
    _say(lines)
    call = _chosen(reading.calls, arguments.call, arguments.file)
    drafted = draft(call, reading, arguments.expect)
    path = arguments.out / drafted.name
    files = {arguments.out / name: text for name, text in drafted.beside.items()}
    files[path] = drafted.text  # Last, so that it never names a file that is missing.
    taken = next((each for each in reversed(files) if each.exists()), None)
    if taken or not all(write_text(each, text, overwrite=False) for each, text in files.items()):
        raise InputError(
            "this draft exists already; move it or choose another --out", taken or path
        )
    position = f"{reading.calls.index(call) + 1:,} of {len(reading.calls):,}"
    _say([f"Call {position}: {call.tool} {one_line(str(call.args), 60)}"])
    for each in reversed(files):
        print(one_line(f"Wrote {short_path(each)}", 1000))
    _say([f"It expects {arguments.expect} at that point. To finish it:"])
    _say([f"- {step}" for step in drafted.steps])
    return 0


def _say(texts: list[str]) -> None:
    for text in texts:
        print(*wrap(text), sep="\n")


def _chosen(calls: list[ObservedCall], wanted: str | None, path: Path) -> ObservedCall:
    if not calls:
        raise InputError("no tool call was found in it", path)
    if wanted is None:
        return calls[-1]
    wanted = wanted.strip()
    if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= len(calls):
        return calls[int(wanted) - 1]
    found = [call for call in calls if wanted in (call.id, call.logged_id, call.tool)]
    if len(found) == 1:
        return found[0]
    if found:
        shown = (f"\n  {call.id} {one_line(str(call.args), 70)}" for call in found[:_MOST_SHOWN])
        raise InputError(
            f"{len(found):,} calls match {wanted!r}; give an id:{''.join(shown)}", path
        )
    hint = nearest(wanted, {call.tool for call in calls})
    raise InputError(f"none of its {count(len(calls), 'call')} is {wanted!r}{hint}", path)
