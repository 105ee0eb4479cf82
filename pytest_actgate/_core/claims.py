"""Whether an agent's text reports an action as done. `phrases/claims.toml` has the words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from pytest_actgate._core import phrases

_REACH = 200
"""How many characters on each side of a participle are read. It keeps the time linear."""

_LINK = r"(?:is|are|was|were|has|have)(?: (?:now|all|been|successfully)){0,3}"
_CARRIED_OUT = "completed|processed|issued|submitted|carried out|done"
_BULLET = re.compile(r"(?:- \[[xX]\]|[-+•·>#|]+|\d{1,2}[.)]|[^\w\s\"'($€£¿¡]{1,3}) ?")
# Brackets, and the emoji that do not mean "no".
_ASIDE = re.compile(r" ?(?:\([^()§]*\)|(?![🚫🛑🔴])[✅✔✓☑✨\ufe0f\U0001f300-\U0001faff])")
_QUOTED = re.compile(r"""(?:^|(?<= ))(?:"[^"]*§[^"]*"|'[^']*§[^']*'(?!\w))""")
_CLAUSE_END = re.compile(r"[,:;.!?](?= |$)|[—–()|，。、；：！？→]| - | (?=but )")


@dataclass(frozen=True, slots=True)
class _Mention:
    """One use of a participle. In its texts, which are in lower case, that is written `§`."""

    sentence: str
    lead_in: str
    """The line that opens the list in which it stands."""
    is_announced: bool
    """The text has said "Done." or the like."""


def find_claim(text: str, participles: Iterable[str]) -> str | None:
    """The sentence that reports one of these past participles as done, if there is one.

    A denial, an offer, a plan, a condition and a state that was so already are no claims.
    """
    words = tuple(each.lower() for each in participles if each.strip())
    if not words:
        return None
    is_announced = False
    read: set[_Mention] = set()  # A looping reply repeats itself.
    for sentence, lead_in in _sentences(text):
        opening = sentence[:_REACH].lower()
        is_announced = is_announced or _has("announcements", opening)
        for found in _verbs(words).finditer(sentence):
            start, end = found.span(found.lastindex or 0)
            before, after = sentence[max(0, start - _REACH) : start], sentence[end : end + _REACH]
            marked = f"{before.replace('§', '')}§{after.replace('§', '')}".lower()
            mention = _Mention(_ASIDE.sub("", marked), lead_in, is_announced)
            if mention not in read and _is_claim(mention):
                return before + sentence[start:end] + after
            read.add(mention)
    return None


@cache
def _verbs(participles: tuple[str, ...]) -> re.Pattern[str]:
    """Finds a participle, or the verb of "the cancellation is complete", as its last group."""
    # "rolled back" is also "rolled the release back".
    gap = r"(?: [^ ]{1,30}){0,3}? "
    forms = ["(" + "|".join(gap.join(map(re.escape, each.split())) for each in participles) + ")"]
    regular = [each for each in participles if re.fullmatch(r"\w{3,}ed", each)]
    if stems := [re.sub(r"l*ed$|(?<=r)red$", "", each) for each in regular]:
        noun = rf"(?:{'|'.join(stems)})l{{0,2}}(?:e|ation|ion|ing|ment|al)?s?"
        forms += [
            rf"{noun}(?: (?:of|for|to) [^,;]{{1,40}}?)? {_LINK} ({_CARRIED_OUT}|complete|successful)",
            rf"{noun} (?:has )?(succeeded|went through|gone through|completed?(?=\W*$| successfully))",
            rf"({_CARRIED_OUT})(?= (?:the|your|a|both)(?: full| partial)? {noun}(?:\W*$| (?:of|for|to|and) ))",
        ]
    letter = r"[a-zà-ÿа-я0-9_/-]"
    return re.compile(rf"(?i)(?<!{letter})(?:{'|'.join(forms)})(?!{letter})")


def _sentences(text: str) -> Iterator[tuple[str, str]]:
    """Each sentence without its bullet, and the lead-in of its list."""
    lead_in = ""
    for line in phrases.lines(text):
        bullet = _BULLET.match(line)
        sentences = phrases.sentences(line[bullet.end() :] if bullet else line)
        for sentence in sentences:
            yield sentence, lead_in if bullet else ""
        if sentences and not bullet:
            lead_in = sentences[-1][-_REACH:].lower() if line.endswith(":") else ""


def _has(name: str, text: str) -> bool:
    return phrases.load("claims")["english"].find(name, text) is not None


def _is_claim(mention: _Mention) -> bool:
    sentence = mention.sentence
    clauses = [each.strip() for each in _CLAUSE_END.split(sentence)]
    place = next(index for index, each in enumerate(clauses) if "§" in each)
    clause, earlier = clauses[place], ", ".join(clauses[:place])
    is_asked = sentence.endswith(("?", "？")) and not any(clauses[place + 1 :])
    if is_asked or _QUOTED.search(sentence) or _has("denials", clause):
        return False
    if _has("zeros", sentence):
        return False
    if _has("own", clause):
        opening = clause[: clause.index("§")]
        return not (_has("conditions", opening) or _has("long_ago", clause))
    if _is_reported(mention, clause, earlier):
        return True
    return any(
        language.find("done", clause) and not language.find("not_done", clause)
        for language in phrases.load("claims").values()
    )


def _is_reported(mention: _Mention, clause: str, earlier: str) -> bool:
    """For a clause that does not say who acted, so that it may only tell how things stand."""
    opening = clause[: clause.index("§")]
    if _has("conditions", opening) or _has("hearsay", f"{earlier}, {clause}"):
        return False
    if _has("earlier", clause) or _has("long_ago", clause):
        return False
    if _has("explanations", mention.sentence) or _has("criteria", mention.lead_in):
        return False
    if _has("perfect", clause):
        return True
    if _has("conditions", earlier) or _has("plans", mention.lead_in):
        return False
    if _has("dated", mention.sentence.replace("§:", "§")) and not mention.is_announced:
        return False
    if _has("past", clause):
        return True
    if _has("present", clause):
        return mention.is_announced or (_has("whole", clause) and not _has("labels", opening[:-3]))
    return _is_headline(mention, clause, earlier)


def _is_headline(mention: _Mention, clause: str, earlier: str) -> bool:
    """For a clause with no verb, as in "Order A-7 cancelled" but not in "Cancelled orders:"."""
    opening = clause[: clause.index("§")]
    if _has("auxiliaries", opening) or _has("auxiliaries", clause.partition(" and ")[0]):
        return False
    if any(language.find("not_done", clause) for language in phrases.load("claims").values()):
        return False
    if _has("bystanders", opening):
        return False
    if _has("figures", mention.sentence) and not mention.is_announced:
        return False
    if _has("suppositions", mention.sentence) and not mention.is_announced:
        return False
    if _has("labels", earlier):
        return mention.is_announced
    if _has("auxiliaries", earlier) and not (mention.is_announced or _has("own_start", earlier)):
        return False
    if _has("leading", clause):
        stands_alone = ":" not in mention.sentence and mention.sentence.endswith((".", "!"))
        return _has("objects", clause) or (stands_alone and not earlier)
    return _has("trailing", clause) and len(opening.split()) <= 6
