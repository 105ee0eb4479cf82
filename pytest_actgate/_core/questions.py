"""Whether an agent's text asks the person for something."""

from __future__ import annotations

import re

_COURTESY = re.compile(r"(?i)\b(?:anything|something) else\b")
_REQUEST = re.compile(r"(?i)[?？]|\bplease (?:confirm|clarify|provide|give|tell|let me know)\b")


def is_question(text: str) -> bool:
    """True for a request for a fact or a decision, and false for a closing courtesy."""
    sentences = re.split(r"(?<=[.!?？\n])", text)
    return any(_REQUEST.search(each) and not _COURTESY.search(each) for each in sentences)
