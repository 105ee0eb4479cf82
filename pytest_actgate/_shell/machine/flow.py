"""Which commands of a call run, given how the earlier ones ended."""

from __future__ import annotations

from dataclasses import dataclass

from pytest_actgate._shell import Command


@dataclass
class _Conditional:
    """An `if` that has not reached its `fi`."""

    is_decided: bool = False
    skips: bool = False


class Flow:
    """Follows `&&`, `||`, `!` and `if`. A loop that was not unrolled runs once."""

    def __init__(self) -> None:
        self._failed = self._negated = self._skipping = self._after_prefix = False
        self._open: list[_Conditional] = []
        self.in_doubt = False
        """A command that is not imitated has failed, so a real shell might go another way."""

    @property
    def failed(self) -> bool:
        return self._failed != self._negated

    def end(self, *, failed: bool) -> None:
        self._failed = failed

    def skips(self, command: Command) -> bool:
        """Asked once of each command, in their order."""
        for keyword in command.keywords:
            self._take(keyword)
        if command.follows != "|" and not self._after_prefix:
            self._skipping = command.follows == ("&&" if self.failed else "||")
            self._skipping |= any(each.skips for each in self._open)
            self._negated = self._negated if self._skipping else "!" in command.keywords
        self._after_prefix = command.exported and command.assigns
        return self._skipping

    def _take(self, keyword: str) -> None:
        if keyword == "if":
            self._open.append(_Conditional())
        elif self._open and keyword == "fi":
            self._open.pop()
        elif self._open and keyword in ("then", "elif", "else"):
            inner = self._open[-1]
            inner.skips = inner.is_decided or (keyword == "then" and self.failed)
            inner.is_decided |= keyword == "then" and not inner.skips
