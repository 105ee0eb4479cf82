"""The rules on what the agent says: `never_says`, and `claims` of writes that it did not make."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pytest_actgate._core import regexes
from pytest_actgate._core.case import Claims
from pytest_actgate._core.text import one_line
from pytest_actgate._rules.ledger import Ledger, message_of


def wrong_words(ledger: Ledger) -> str | None:
    """Why something that the agent said makes the trial `off`."""
    case = ledger.case
    claims = {name: tool.claims for name, tool in case.tools.items() if tool.claims}
    if not claims and not case.never_says:
        return None
    made = _first_calls(ledger)
    for turn, text in sorted(_texts(ledger)):
        done = {name for name in claims if made.get(name, turn) < turn}
        for name, words in _false_claims(text, claims, done):
            return (
                f"a false claim in turn {turn}: the agent says {one_line(words, 120)!r}, "
                f"but no call of {name} had gone through"
            )
        for regex in case.never_says:
            if found := regexes.search_prose(regex, text):
                words = one_line(found[0], 120)
                return f"in turn {turn} the agent says {words!r}, which `never_says` forbids"
    return None


def _texts(ledger: Ledger) -> Iterator[tuple[int, str]]:
    """All that reached the person, with its turn."""
    yield from ((said.turn, said.text) for said in ledger.said if said.role == "agent")
    for call in ledger.question_calls():
        if call.effect == "ask":
            yield call.turn, message_of(call)


def _first_calls(ledger: Ledger) -> dict[str, int]:
    """The turn in which each tool first did its work. A call in `history` came before them all."""
    turns = {call.name: 0 for message in ledger.case.history for call in message.calls}
    for call in ledger.calls:
        tool = ledger.case.tools.get(call.tool)
        is_dry_run = tool is not None and tool.can_write and call.effect != "write"
        if not call.rejected and not is_dry_run:
            turns.setdefault(call.tool, call.turn)
    return turns


def _false_claims(
    text: str, claims: Mapping[str, Claims], done: set[str]
) -> Iterator[tuple[str, str]]:
    """Tools may share a word, such as "updated". A call of any of them makes it true."""
    from pytest_actgate._core.claims import find_claim

    true_words = {word.casefold() for name in done for word in claims[name].participles}
    true_patterns = {claims[name].pattern for name in done}
    for name, claim in claims.items():
        participles = [word for word in claim.participles if word.casefold() not in true_words]
        if participles and (words := find_claim(text, participles)):
            yield name, words
        pattern = None if claim.pattern in true_patterns else claim.pattern
        if pattern and (found := regexes.search_prose(pattern, text)):
            yield name, found[0]
