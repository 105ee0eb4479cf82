"""`pytest-actgate import transcript`."""

from __future__ import annotations

import argparse
from pathlib import Path

from pytest_actgate.authoring.from_transcript import draft
from pytest_actgate.errors import InputError, nearest, short_path
from pytest_actgate.files import write_text
from pytest_actgate.judges.transcripts import read_transcripts
from pytest_actgate.judges.transcripts.reading import ObservedCall
from pytest_actgate.report.terminal import wrap
from pytest_actgate.text import count, one_line

_MOST_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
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


def run(arguments: argparse.Namespace) -> int:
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
    if not write_text(path, drafted.text, overwrite=False):
        raise InputError("this draft exists already; move it or choose another --out", path)
    position = f"{reading.calls.index(call) + 1:,} of {len(reading.calls):,}"
    _say([f"Call {position}: {call.tool} {one_line(str(call.args), 60)}"])
    print(one_line(f"Wrote {short_path(path)}", 1000))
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
