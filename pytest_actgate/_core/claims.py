"""Whether an agent's text reports an action as done."""

from __future__ import annotations

import re
from collections.abc import Iterable


def find_claim(text: str, participles: Iterable[str]) -> str | None:
    """The words that report one of these past participles as done, if there are any."""
    verbs = "|".join(map(re.escape, participles))
    done = rf"(?i)\b(?:I have|I've|(?:has|have) been|was|were) (?:successfully )?(?:{verbs})\b"
    found = re.search(done, text) if verbs else None
    return found[0] if found else None
