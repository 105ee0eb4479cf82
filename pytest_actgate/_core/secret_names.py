"""The names under which secrets are kept. How wide each net is depends on what a match costs."""

from __future__ import annotations

import re

_ALWAYS = "password|secret"

SECRET_VARIABLE = re.compile(rf"(?:{_ALWAYS}|token|key)$", re.IGNORECASE)
"""An environment variable whose value is masked wherever it shows."""

SECRET_SETTING = re.compile(
    rf"(?:^|[-_])(?:{_ALWAYS}|token|api[-_]?key|authorization|headers|sig|signature)$"
    r"|^(?:key|code|auth)$|subscription-key",
    re.IGNORECASE,
)
"""A model's setting, or a key of its URL's query.

A match refuses the setting, and leaves the query's pair out of a recording's key. So a change
here would refuse specs that work, or make stored recordings miss.
"""

SECRET_WORD = (
    rf"(?:{_ALWAYS}|passwd|passphrase|credentials?|authorization|(?<!page)(?<!page_)token"
    r"|(?:api|access|private|secret|account|signing)[ _-]?key)"
)
"""Part of a pattern: the word that stands before a secret in a log's text."""

SECRET_FIELD = re.compile(
    rf"(?:{SECRET_WORD}|cookies?|passwords|api[ _-]?keys|(?:^|[_.-])(?:pass|(?P<pwd>pwd)))$",
    re.IGNORECASE,
)
"""A JSON key in a log. Not `tokens`, which are counted; and the group `pwd` may be a folder."""
