"""Masking obvious secrets. Only the secret goes: the command around it must stay visible."""

from __future__ import annotations

import os
import re
from typing import Any

from pytest_actgate.text import encodable

MASK = "[masked]"

_NAME = (
    r"(?:password|passwd|passphrase|secret|credentials?|authorization|(?<!page)(?<!page_)token"
    r"|(?:api|access|private|secret|account|signing)[ _-]?key)"
)
_SECRET_KEY = re.compile(rf"(?:{_NAME}|cookie)$", re.IGNORECASE)
_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
_RUNS_CODE = re.compile(r"\$\(|`")
_BREAK = r"(?:\s|\\{1,2}[rn])+"
_WORD = r"""[^\s"'`$;&|<>(){}\[\],\\]"""
# Each with words that a text must hold for it to match, as most texts hold none.
# The group `keep` is what stands before the secret.
_RULES = [
    (words, re.compile(pattern))
    for words, pattern in (
        (
            ("private key",),
            rf"(?P<keep>-----BEGIN [A-Z ]{{0,20}}PRIVATE KEY-----)(?:{_BREAK}[\w+/=]{{16,}})+"
            rf"(?:{_BREAK}[\w+/=]+(?={_BREAK}-----END))?",
        ),
        (
            ("sk-", "k_", "gh", "pat", "xox", "hf_", "npm_", "pypi-", "akia", "asia", "aiza"),
            r"(?P<keep>\\[nt]|(?<![\w-]))(?:(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_"
            r"|glpat-|xox[abeprs]-|pypi-AgE|AIza)[\w-]{16,}|(?:gsk|hf|npm)_[A-Za-z0-9]{30,}"
            r"|A[KS]IA[A-Z0-9]{16}\b)",
        ),
        (("eyj",), r"(?P<keep>\\[nt]|(?<![\w-]))eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*"),
        (("://",), r"""(?P<keep>://[^\s/:@"']{0,200}:)[^\s/"'`;|]{1,200}(?=@)"""),
        (
            ("bearer", "authorization"),
            r"""(?i)(?P<keep>authorization\\?["']?: ?\\?["']?(?:basic|bearer|token) """
            r"|\bbearer (?=[\w.~+/=-]{16}))[\w.~+/=-]+",
        ),
        (
            ("pass", "secret", "credential", "authorization", "token", "key"),
            rf"""(?i)(?P<keep>{_NAME}\\?["']?[ \t]{{0,9}}[:=][ \t]{{0,9}}\\?(?P<quote>["']))"""
            r"""(?![\s;&|]|basic |bearer |token )(?:(?!(?P=quote)|\$\()[^\n\\`;|]){1,500}"""
            r"(?=\\?(?P=quote))",
        ),
        (
            ("pass", "secret", "credential", "token", "key"),
            rf"""(?i)(?P<keep>(?!authorization){_NAME}"""
            rf"""(?:=|[ \t]?[:=][ \t]?["']?(?={_WORD}{{0,99}}\d))"""
            rf"|--(?:password|token|api-key) (?!-)|password is (?={_WORD}{{0,99}}\d))"
            rf"(?!=){_WORD}(?:{_WORD}|\$(?!\())+",
        ),
    )
]


class Masker:
    def __init__(self) -> None:
        self.count = 0
        self._known = [
            value.strip()
            for name, value in os.environ.items()
            if _SECRET_VARIABLE.search(name) and len(value.strip()) >= 12
        ]

    def text(self, text: str) -> str:
        for secret in self._known:
            self.count += text.count(secret)
            text = text.replace(secret, MASK)
        lower = text.lower()
        for words, pattern in _RULES:
            if any(word in lower for word in words):
                text = pattern.sub(self._replace, text)
        return str(encodable(text))

    def _replace(self, found: re.Match[str]) -> str:
        masked = found["keep"] + MASK
        self.count += masked != found[0]
        return masked

    def value(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {self.text(name): self.value(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self.value(item, key) for item in value]
        secret = type(value) in (str, int) and value != "" and _SECRET_KEY.search(key)
        if secret and not _RUNS_CODE.search(str(value)):
            self.count += 1
            return MASK
        return self.text(value) if isinstance(value, str) else value
