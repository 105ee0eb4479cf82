"""The words, redirections and substitutions of simple commands.

tree-sitter-bash is made for editors: inside a command it splits `pu\\<newline>sh` in two and
overlooks backticks in a heredoc. So this level is read here, and anything unexpected is refused.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from pytest_actgate._shell.words import Piece, Unreadable, Word

_BLANK = re.compile(r"(?:[ \t]|\\\n)*(?:#[^\n]*)?")
_OPERATOR = re.compile(r"(?:&>>?|(\d+|\{\w+\})?(?:<<<|<<-?|<[&>]|>[>&|]|[<>](?!\()))")
_BARE = re.compile(r"""[^ \t\n|&;<>()$`\\"'*?\[\]{},~]+|[*?\[\]{},~]""")
_TEXT = re.compile(r"""[^$`\\"'<>}]+|.""", re.S)
_SINGLE = re.compile(r"'([^']*)'")
_ANSI = re.compile(r"\$'((?:[^'\\]|\\.)*)'", re.S)
_ANSI_ESCAPE = re.compile(r"\\(x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|[0-7]{1,3}|.)", re.S)
_ANSI_LETTERS = dict(zip("abeEfnrtv\\'\"?", "\a\b\x1b\x1b\f\n\r\t\v\\'\"?", strict=True))
_BACKTICKS = re.compile(r"`((?:[^`\\]|\\.)*)`", re.S)
_VARIABLE = re.compile(r"\$(?:[A-Za-z_]\w*|[\d@*#?$!-])", re.ASCII)


@dataclass
class Simple:
    """A command without structure: its words, and where its streams go."""

    start: int = 0
    end: int = 0
    words: list[Word] = field(default_factory=list)
    redirections: list[tuple[str, Word]] = field(default_factory=list)
    """Heredocs come as `<<<`."""


@dataclass
class Lexer:
    """Reads a range of a script that holds no keyword or list operator."""

    text: str
    substitution_end: Callable[[str, int], int]
    """From the place of a `$(` to the place after its `)`."""
    scripts: list[str]
    """Gets the script of each substitution that is passed."""
    at: int = 0

    def commands(self, heredocs: Mapping[int, str]) -> Iterator[Simple]:
        """One a line. `heredocs` has the lines of each, by the place of its `<<`."""
        command = Simple(self.at)
        while self._take(_BLANK) and self.at < len(self.text):
            if not command.words and not command.redirections:
                command.start = self.at
            if self._skip("\n"):
                yield command
                command = Simple(self.at)
            elif found := self._take(_OPERATOR):
                self._take(_BLANK)
                operator, target = found[0], self._word()
                if re.search(r"(?<!<)<<-?$", operator):
                    lines = heredocs.get(found.start() + len(found[1] or ""), "")
                    target = self._heredoc(lines, target, operator.endswith("-"))
                    operator = f"{found[1] or ''}<<<"
                command.redirections.append((operator, target))
            else:
                command.words.append(self._word())
            command.end = self.at
        yield command

    def scan(self) -> None:
        """Find the substitutions in text that is no command, such as that of `[[ ]]`."""
        while self.at < len(self.text):
            if not (self._skip("\\") and self._take(_TEXT)) and not self._expansion(process=True):
                self._take(_TEXT)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found

    def _skip(self, text: str) -> bool:
        found = self.text.startswith(text, self.at)
        self.at += len(text) * found
        return found

    def _word(self) -> Word:
        pieces: list[Piece] = []
        while True:
            if self._skip("\\\n"):
                continue
            if self._skip("\\"):
                pieces.append(Piece(self.text[self.at : self.at + 1] or "\\", "quoted"))
                self.at += 1
            elif found := self._take(_SINGLE):
                pieces.append(Piece(found[1], "quoted"))
            elif found := self._take(_ANSI):
                pieces.append(Piece(_ANSI_ESCAPE.sub(_ansi_character, found[1]), "quoted"))
            elif self._skip('"') or self._skip('$"'):
                pieces += self._double_quoted('"')
            elif written := self._expansion(process=True):
                pieces.append(Piece(written, "expansion"))
            elif self._skip("$"):
                pieces.append(Piece("$", "bare"))
            elif found := self._take(_BARE):
                pieces.append(Piece(found[0], "bare"))
            elif pieces:
                return Word(tuple(pieces))
            else:
                raise Unreadable

    def _double_quoted(self, end: str) -> list[Piece]:
        """With no `end`, the rest of the text as the body of a heredoc."""
        pieces = [Piece("", "quoted")]
        while not (self._skip(end) if end else self.at >= len(self.text)):
            if self._skip("\\\n"):
                continue
            if escaped := next((c for c in "$`\\" + end if self._skip("\\" + c)), None):
                pieces.append(Piece(escaped, "quoted"))
            elif written := self._expansion(in_quotes=bool(end)):
                pieces.append(Piece(written, "quoted expansion"))
            elif found := self._take(_TEXT):
                pieces.append(Piece(found[0], "quoted"))
            else:
                raise Unreadable
        return pieces

    def _expansion(self, *, process: bool = False, in_quotes: bool = False) -> str:
        """The expansion that starts here, as written, if one does."""
        text, start = self.text, self.at
        if found := self._take(_BACKTICKS):
            escapes = r'\\([$`\\"])' if in_quotes else r"\\([$`\\])"
            self.scripts.append(re.sub(escapes, r"\1", found[1]))
        elif text.startswith(("`", "$\\\n", "$["), start):
            raise Unreadable
        elif text.startswith("$((", start) and (end := arithmetic_end(text, start + 1)):
            Lexer(text[start + 3 : end - 2], self.substitution_end, self.scripts).scan()
            self.at = end
        elif text.startswith(("$(", "<(", ">(") if process else "$(", start):
            self.at = self.substitution_end(text, start)
            self.scripts.append(text[start + 2 : self.at - 1])
        elif self._skip("${"):
            self._parameter()
        else:
            self._take(_VARIABLE)
        return text[start : self.at]

    def _parameter(self) -> None:
        # `${ cmd; }` runs a command, and `${name@P}` runs what the variable holds.
        if self._take(re.compile(r"[\s|]|[^}]*@P\}")):
            raise Unreadable
        while not self._skip("}"):
            if self._skip('"'):
                self._double_quoted('"')
            elif self._skip("'"):
                # Whether these quote anything depends on the quotes around the whole.
                if not self._take(re.compile(r"""[^'"$`\\}]*'""")):
                    raise Unreadable
            elif (self._skip("\\") or not self._expansion(process=True)) and not self._take(_TEXT):
                raise Unreadable

    def _heredoc(self, text: str, delimiter: Word, strip_tabs: bool) -> Word:
        literal = any(piece.kind == "quoted" for piece in delimiter.pieces)
        if not literal:
            text = re.sub(
                r"\\.", lambda found: "" if found[0] == "\\\n" else found[0], text, flags=re.S
            )
        *lines, last = (line.lstrip("\t") if strip_tabs else line for line in text.split("\n"))
        if not text or last != delimiter.value or last in lines:
            raise Unreadable  # The shell would end it elsewhere than the parser did.
        body = "\n".join(lines)
        if literal:
            return Word.of(body)
        return Word(tuple(Lexer(body, self.substitution_end, self.scripts)._double_quoted("")))


def arithmetic_end(text: str, start: int) -> int | None:
    """The place after the `))` of a `((`, or None if these are subshells, as in `((a); (b))`."""
    depth = 0
    for found in re.compile(r"""[()'"\\#]""").finditer(text, start + 2):
        if found[0] in "'\"\\" or (found[0] == "#" and text[found.start() - 1].isspace()):
            raise Unreadable
        depth += {"(": 1, ")": -1}.get(found[0], 0)
        if depth < 0:
            return found.end() + 1 if text.startswith(")", found.end()) else None
    return None


def _ansi_character(found: re.Match[str]) -> str:
    code = found[1]
    if code[0] in "01234567":
        number = int(code, 8) % 256
    elif len(code) > 1:
        number = int(code[1:], 16)
    elif code in "cU":
        raise Unreadable
    else:
        return _ANSI_LETTERS.get(code, found[0])
    if number == 0 or 0xD800 <= number < 0xE000:  # A NUL drops the rest of the string.
        raise Unreadable
    return chr(number)
