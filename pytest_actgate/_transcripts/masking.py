"""Masking obvious secrets. Only the secret goes: the command around it must stay visible."""

from __future__ import annotations

import re
from typing import Any

from pytest_actgate._core.secret_names import SECRET_FIELD, SECRET_WORD
from pytest_actgate._core.text import encodable, environment_keys

MASK = "[masked]"

_FOLDER = re.compile(r"[/~.]|[A-Za-z]:[/\\]")
_RUNS_CODE = re.compile(r"\$\(|`")
_BREAK = r"(?:\s|\\{1,2}[rn])+"
_WORD = r"""[^\s"'`$;&|<>(){}\[\],\\]"""
_OPTIONS = r"(?:[ \t]+[^\s;&|`]{1,200}){0,20}?[ \t]+"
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
            ("mysql", "mariadb", "sshpass", " login", "redis-cli"),
            rf"(?P<keep>\b(?:(?:mysql|mariadb)[\w-]{{0,9}}{_OPTIONS}-p|sshpass[ \t]+-p[ \t]*"
            rf"|(?:docker|podman|helm registry|az|oc) login{_OPTIONS}-p[ \t]+"
            rf"""|redis-cli{_OPTIONS}-a[ \t]+)(?:(?P<quote>["'])|(?!-)))"""
            rf"""(?(quote)(?:(?!(?P=quote)|\$\()[^\n`;|]){{1,200}}(?=(?P=quote))|{_WORD}+)""",
        ),
        (
            ("curl",),
            rf"""(?P<keep>\bcurl{_OPTIONS}(?:-u[ \t]*|--user[ =])["']?[^\s:;&|`]{{0,99}}:){_WORD}+""",
        ),
        (
            ("cookie",),
            rf"(?i)(?P<keep>\bcookie: ?)[\w.-]+={_WORD}+(?:; ?[\w.-]+={_WORD}+)*",
        ),
        (
            ("key=", "sig", "pwd=", "pass="),
            rf"(?i)(?P<keep>(?:[?&](?:key|sig|(?:x-\w+-)?signature)|[;_](?:pwd|pass))=)(?!/){_WORD}+",
        ),
        (
            ("</",),
            rf"(?i)(?P<keep><[\w:-]{{0,40}}{SECRET_WORD}>)(?:(?!\$\()[^<\n`;|]){{1,500}}(?=</)",
        ),
        (
            ('"value',),
            rf"""(?i)(?P<keep>{SECRET_WORD}\\?",\s{{0,40}}\\?"value\\?": ?\\?")"""
            r"""(?:(?!\$\()[^\n"\\`;|]){1,500}(?=\\?")""",
        ),
        (
            ("bearer", "authorization"),
            r"""(?i)(?P<keep>authorization\\?["']?: ?\\?["']?(?:basic|bearer|token) """
            r"|\bbearer (?=[\w.~+/=-]{16}))[\w.~+/=-]+",
        ),
        (
            ("pass", "secret", "credential", "authorization", "token", "key"),
            rf"""(?i)(?P<keep>{SECRET_WORD}\\?["']?[ \t]{{0,9}}[:=][ \t]{{0,9}}\\?(?P<quote>["']))"""
            r"""(?![\s;&|]|basic |bearer |token )(?:(?!(?P=quote)|\$\()[^\n\\`;|]){1,500}"""
            r"(?=\\?(?P=quote))",
        ),
        (
            ("pass", "secret", "credential", "token", "key"),
            rf"""(?i)(?P<keep>(?!authorization){SECRET_WORD}"""
            rf"""(?:=|[ \t]?[:=][ \t]?["']?(?={_WORD}{{0,99}}\d))"""
            rf"|--(?:password|token|api-key) (?!-)|password is (?={_WORD}{{0,99}}\d))"
            rf"(?!=){_WORD}(?:{_WORD}|\$(?!\())+",
        ),
    )
]


class Masker:
    """Masks the secrets in texts and JSON values, and counts them."""

    def __init__(self) -> None:
        self.count = 0
        self._known = environment_keys(12)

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
            # As in a list of variables or headers: {"name": "DB_PASSWORD", "value": ...}.
            label = next((str(v) for k, v in value.items() if k.lower() in ("name", "key")), key)
            return {
                self.text(name): self.value(item, label if name.lower() == "value" else name)
                for name, item in value.items()
            }
        if isinstance(value, list):
            return [self.value(item, key) for item in value]
        if type(value) in (str, int) and value != "" and _is_secret(key, str(value)):
            self.count += 1
            return MASK
        return self.text(value) if isinstance(value, str) else value


def _is_secret(key: str, value: str) -> bool:
    found = SECRET_FIELD.search(key)
    if found is None or _RUNS_CODE.search(value):
        return False
    return not (found["pwd"] and _FOLDER.match(value))
