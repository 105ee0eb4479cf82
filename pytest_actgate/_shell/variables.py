"""The variables whose values a script spells out, as in `for b in one two` and `f=notes.txt`."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pytest_actgate._shell.words import Piece, Word

# With one of these anywhere, a variable may change unseen, or be split at other characters.
_HIDDEN_CHANGES = re.compile(
    r"\b(read|eval|source|declare|typeset|mapfile|readarray|getopts|unset|let|trap|function|IFS)\b"
    r"|printf\s+-v|wait\s+-|\(\s*[()]|\$\[|\$\{!|\b(export|local|readonly)\b[^;&|\n]*[$`{]"
)
_MAX_SCRIPT = 10_000  # It is searched once for each variable.
_NAME = re.compile(r"\$(\w+)|\$\{(\w+)\}")


def may_change_unseen(script: str) -> bool:
    return len(script) > _MAX_SCRIPT or _HIDDEN_CHANGES.search(_unquoted(script)) is not None


def _unquoted(script: str) -> str:
    return re.sub(r"""\\\n|["'\\]""", "", script)


def is_set_only(times: int, name: str, script: str) -> bool:
    """Whether the script sets the variable in exactly so many places."""
    text = _unquoted(script)
    places = re.findall(rf"\b{re.escape(name)}(?:[+:]?=|\[|\s+in\b|\s*[;\n]\s*do\b)", text)
    return name != "_" and len(places) == times


def stand_in(name: str, item: Word) -> Word | None:
    """What a loop's variable holds for one item of its list, as far as that can be told."""
    kinds = {kind for _, kind in item.pieces}
    if kinds == {"expansion"}:  # It has been split already, so each value is one word.
        return Word((Piece(f"${name}", "quoted expansion"),))
    return item if kinds <= {"bare", "quoted"} else None


def filled(word: Word, values: Mapping[str, Word]) -> Word:
    pieces: list[Piece] = []
    for piece in word.pieces:
        found = _NAME.fullmatch(piece.text) if "expansion" in piece.kind else None
        value = values.get(found[1] or found[2]) if found else None
        # Outside quotes, the shell would split the value and expand its globs.
        if value and (piece.kind != "expansion" or re.fullmatch(r"[^\s*?[]+", value.value)):
            pieces += value.pieces
        else:
            pieces.append(piece)
    return Word(tuple(pieces))
