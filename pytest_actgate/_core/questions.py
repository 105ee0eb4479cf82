"""Whether an agent's text asks the person for something. `phrases/questions.toml` has the words."""

from __future__ import annotations

import re
from collections.abc import Collection

from pytest_actgate._core import phrases
from pytest_actgate._core.phrases import Phrases

# A `?` inside a word is an address or a wildcard. Greek asks with a semicolon.
_QUESTION_MARK = re.compile(r"\?(?![a-z0-9=&]|\.\w)|[¿？؟՞፧\u037e]|[ά-ώ];")
_QUOTED_QUESTION = re.compile(
    r"""(?<=[\w:,] )(?:"[^"]{1,200}\?(?: ?[\[(][\w/]{1,9}[\])]:?)?"|'[^']{1,200}\?')|「[^「」]{1,200}」"""
)
_ENGLISH = re.compile(r"\b(?:the|you|your|please|this|that|which|what|should|have|cannot|with)\b")


def is_question(text: str) -> bool:
    """True for a request for a fact or a decision, and false for a closing courtesy."""
    tables = phrases.load("questions")
    text = "\n".join(phrases.lines(text))
    # Most texts are plainly English, and are spared the cost of compiling the other languages.
    is_english = text.isascii() and len(set(_ENGLISH.findall(text.lower()))) >= 2
    languages = [tables["english"]] if is_english else tables.values()
    sentences = [each.lower() for line in text.splitlines() for each in phrases.sentences(line)]
    return any(
        _asks(sentence, languages)
        and (number == len(sentences) or not tables["english"].find("rhetorical", sentence))
        for number, sentence in enumerate(sentences, 1)
    )


def _asks(sentence: str, languages: Collection[Phrases]) -> bool:
    def find(name: str, text: str) -> re.Match[str] | None:
        return next(filter(None, (language.find(name, text) for language in languages)), None)

    def is_courtesy(text: str) -> bool:
        return bool(find("courtesies", text)) and not find("decisions", text)

    if not find("openers", sentence):
        sentence = _QUOTED_QUESTION.sub('""', sentence)
    if _QUESTION_MARK.search(sentence) or find("invitations", sentence):
        if not is_courtesy(sentence):
            return True
        # "Shall I transfer you, or is there anything else?" still holds a question.
        if joint := find("or", sentence):
            first, second = sentence[: joint.start()], sentence[joint.end() :]
            is_asking = _QUESTION_MARK.search(sentence) or find("invitations", first)
            if is_asking and not is_courtesy(first) and not find("statements", first):
                return True
            if find("openers", second) and not is_courtesy(second):
                return True
    return bool(find("requests", sentence)) and not find("elsewhere", sentence)
