import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_actgate._core import regexes

pytestmark = pytest.mark.filterwarnings("ignore::FutureWarning")


def span(found):
    return found and found.span()


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (r"/orders/{id}.*", "/orders/{id}"),
        (r"x+y{e}", "xz"),
        (r"a{1,2}b{,2}c{,}d{}", "aabccd{}"),
        (r"[[:alpha:]]+", "ab a]]"),
        (r"\bWarning\b.*", "⚠️Warning"),
        (r"\w+", "हिन्दी"),
        (r"[^\W_]+", "_x²e\u0301"),
        (r"a\s+b", "a\x1fb"),
        (r"(?a)\w+\b", "éa"),
        (r"(?x) a+ # one [ or more" + "\n" + r" \b [b]?", "aa\u0301"),
        (r"(?#[)\w+]", "e\u0301]"),
        (r"\N{DIGIT ONE}+", "11"),
        (r"(?i)stra(ß)+e", "STRASSE"),
        (r"(?P<q>['x]).*?(?P=q)\Z", "'a'"),
    ],
)
def test_a_regex_means_what_it_means_to_re(pattern, text):
    assert span(regexes.search(pattern, text)) == span(re.search(pattern, text))


PARTS = r"a B é . \w \W \s \S \d \b [\w-] [^\W\d] [^\s] [a[] (a|B) (?=a) (?<!B) ^ $ { } {d} {1,2} * +? ? |"


@pytest.mark.slow
@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PARTS.split()), max_size=6).map("".join),
    st.text("aAbBéÉ1²_‿ \n\x1c\u0301\u200d{}[d-", max_size=8),
    st.booleans(),
)
def test_any_regex_finds_what_re_finds(pattern, text, ignore_case):
    pattern += "z*"
    try:
        expected = re.search(pattern, text, re.IGNORECASE if ignore_case else 0)
    except re.error:
        return
    assert span(regexes.search(pattern, text, ignore_case=ignore_case)) == span(expected)


def test_a_search_that_runs_on_is_an_error_that_names_the_regex(monkeypatch):
    monkeypatch.setattr(regexes, "TIME_LIMIT", 0.01)
    with pytest.raises(regexes.RegexTimeout, match=r"'\(a\|aa\)\+\$' took more than .* 101 char"):
        regexes.search("(a|aa)+$", "a" * 100 + "b")
    with pytest.raises(regexes.RegexTimeout):
        regexes.replace("(a|aa)+$", "", "a" * 100 + "b")


@pytest.mark.parametrize("pattern", [r"\d\d", r"\d+"])
def test_each_match_is_replaced_by_the_text_as_it_is(pattern):
    assert regexes.replace(pattern, r"\1", "12 to 34") == r"\1 to \1"


@pytest.mark.slow
def test_a_regex_with_no_repeat_does_not_load_the_library():
    code = (
        "import sys; from pytest_actgate._core.regexes import search;"
        "assert search('(?i)confirm|go ahead', 'Go ahead') and 'regex' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
