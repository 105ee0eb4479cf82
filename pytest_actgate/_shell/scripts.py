"""Whether a sed or awk script only prints. What is not recognised does more."""

from __future__ import annotations

import re

# Versions differ on whether a delimiter inside brackets ends the regex, so none may stand there.
_REGEX = r"(?:\\.|\[\^?+\]?+(?:\[:\w+:\]|(?!{end})[^][\n])*+\]|(?!{end})[^[\\\n])*+"
_SLASHED = "/" + _REGEX.format(end="/") + "/"
_ADDRESS = rf"(?:[+~]?\d+(?:~\d+)?|\$|{_SLASHED}I?)"
_SUBSTITUTION = (
    r"s(?P<end>[/|#@,:!%~])"
    + _REGEX.format(end="(?P=end)")
    + r"(?P=end)(?:\\.|(?!(?P=end))[^\\\n])*+(?P=end)[gpiImM\d]*+"
)
_SED_COMMAND = re.compile(
    rf"[\s;]*+(?:{_ADDRESS}(?: *, *{_ADDRESS})?)? *+!? *+"
    rf"(?:[{{}}]|(?:[pPdDnNgGhHxlqQ=]|{_SUBSTITUTION}) *+(?=[;}}\n]|\Z))[\s;]*+"
)
_AWK_TEXT = re.compile(rf'"(?:\\.|[^"\\\n])*+"|(?:^|(?<=[(,~!{{}};&|\n]))[ \t]*+{_SLASHED}')
_AWK_EFFECT = re.compile(
    r"""system | getline | [@"\#\\] | (?<!\|)\|(?!\|)
    | (?:[^\w)\]\s]|\b(?:printf?|return|case|else|do|in))\s*+/  # A regex that was not taken out.
    """,
    re.X,
)


def sed_only_prints(script: str) -> bool:
    at = 0
    while at < len(script):
        found = _SED_COMMAND.match(script, at)
        if found is None:
            return False
        at = found.end()
    return True


def awk_only_prints(script: str) -> bool:
    code = _AWK_TEXT.sub(" 0 ", script)
    # Before `print`, a `>` compares. After it, it redirects.
    printed = (statement.partition("print")[2] for statement in re.split(r"[;}]", code))
    return not _AWK_EFFECT.search(code) and not any(">" in text for text in printed)
