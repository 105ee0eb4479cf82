"""How a call's argument is compared with the value that a pattern gives."""

from __future__ import annotations

import re
import unicodedata
from datetime import datetime
from decimal import Decimal
from typing import Any

from pytest_actgate._rules import bipartite


def is_same(value: Any, wanted: Any) -> bool:
    """Equality as JSON has it: 1 is 1.0, but not true."""
    if isinstance(value, str):
        return bool(value == wanted)
    return includes(value, wanted) and includes(wanted, value)


def includes(value: Any, wanted: Any) -> bool:
    """Equality, except that objects may have more keys, at any depth."""
    if isinstance(value, dict) and isinstance(wanted, dict):
        return all(key in value and includes(value[key], wanted[key]) for key in wanted)
    if isinstance(value, list) and isinstance(wanted, list):
        return len(value) == len(wanted) and all(map(includes, value, wanted))
    return isinstance(value, bool) == isinstance(wanted, bool) and bool(value == wanted)


def is_like(value: Any, wanted: Any) -> bool:
    """Equality of meaning: more keys, another order, other letter case, another time zone."""
    if isinstance(value, dict) and isinstance(wanted, dict):
        return all(key in value and is_like(value[key], wanted[key]) for key in wanted)
    if isinstance(value, list) and isinstance(wanted, list):
        if len(value) != len(wanted):
            return False
        options = [tuple(i for i, w in enumerate(wanted) if is_like(item, w)) for item in value]
        return not bipartite.match(options, [1] * len(wanted))[1]
    if isinstance(value, str) and isinstance(wanted, str):
        return _meaning(value) == _meaning(wanted)
    return includes(value, wanted)


def amount(value: Any) -> Decimal | None:
    """A number as it was written, so that 0.1 and 0.2 make 0.3. Money may come as "12.50"."""
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,30}(\.\d{1,30})?", value):
        return Decimal(value)
    return Decimal(repr(value)) if type(value) in (int, float) else None


def _meaning(text: str) -> datetime | str:
    text = text.strip()
    # Only with a time of day: `fromisoformat` would also read a date, or an id such as 20270407.
    if text[4:5] == "-" and text[13:14] == ":":
        try:
            return datetime.fromisoformat(re.sub(" ?(UTC|GMT)$", "Z", text.upper()))
        except ValueError:
            pass
    return unicodedata.normalize("NFC", text.casefold())
