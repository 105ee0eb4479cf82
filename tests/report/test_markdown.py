"""Checked with cmark-gfm, the parser that GitHub uses."""

import re
from collections import Counter
from html.parser import HTMLParser

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from reports import case, filled_with, run

from pytest_actgate._core.results import GateResult, Report
from pytest_actgate._report.markdown import render


class Rendered(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        cmarkgfm = pytest.importorskip("cmarkgfm")
        self.tags, self.prose, self.code, self._in_code = Counter(), "", "", False
        options = cmarkgfm.Options.CMARK_OPT_UNSAFE | cmarkgfm.Options.CMARK_OPT_FOOTNOTES
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown, options))

    def handle_starttag(self, tag, attributes):
        self._in_code = tag == "code"
        if tag != "code":
            self.tags[tag] += 1

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        if self._in_code:
            self.code += data
        else:
            self.prose += data


PIECES = [
    *"`|\\\n\r *_~#$:[]()-+>!1.a\t\u2028\x1b\ud800",
    *("```", "`" * 90, "<b>", "</details>", "<!--", "&lt;", "@octocat", "#12", "GH-12", ":+1:"),
    *("![a](b.png)", "[a](b)", "[a]: b", "www.a.test", "https://a.test", "a@b.test", "1. ", "[x] "),
]


@pytest.mark.slow
@settings(max_examples=120)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join))
@example("a\\|b | c")
@example("[x] done")
@example("1. one")
@example("````\n</details>\n\n# heading")
def test_no_text_changes_the_structure_or_makes_a_link(text):
    text = f"{text} end"
    found = Rendered(render(filled_with(text)))
    plain = Rendered(render(filled_with("plain")))
    # A text of several lines gets a code block.
    assert set(found.tags) <= set(plain.tags)
    for tag in ("table", "tr", "th", "td", "li", "ul", "h2", "h3", "details", "strong", "em"):
        assert found.tags[tag] == plain.tags[tag], tag
    # GitHub finds these itself, in any text outside code.
    assert not re.search(r"[@#$<`|]|GH-\d|:\S+:", found.prose)


def test_awkward_text_can_still_be_read():
    assert "<b>@a</b>|`x`" in Rendered(render(filled_with("<b>@a</b>|`x`"))).code


@pytest.mark.slow
def test_a_huge_report_fits_a_comment_and_keeps_something_of_every_section():
    long = "\U0001f600 | " * 200
    cases = [
        case(f"s{n}{long}", ("reckless", "timid")[n % 2], tags={f"{n % 4}{long}": f"{n}{long}"})
        for n in range(60)
    ]
    lines = [f"{n} {long}" + f"\n{long}" * 40 for n in range(100)]
    report = Report(
        [run(f"m{n}{long}", *cases) for n in range(7)],
        ["gemini was skipped", *lines],
        GateResult(False, ["more timid", *lines], lines),
    )
    text = render(report)
    assert len(text.encode()) <= 60_000
    for kept in ("gate FAILED", "more timid", "gemini was skipped", "**reckless** in 1 of 1"):
        assert kept in text
    assert "30 cases had a reckless call" in text
    assert "more not shown" in text
    assert Rendered(text).tags["details"] == text.count("</details>") == 3


def test_a_passed_gate_does_not_cover_up_reckless_or_unscored_cases():
    cases = case("a", "correct", "correct", "reckless"), case("b", "error"), case("c", "correct")
    text = render(Report([run("m", *cases)], gate=GateResult(True)))
    assert text.startswith(
        "## actgate: gate passed\n\n**1 case had a reckless call. 1 case could not be scored.**"
    )
    assert "`a.gate.yaml::a`: expected act, **reckless** in 1 of 3 trials" in text
    assert "::c" not in text


def test_a_cut_list_of_reckless_cases_shows_every_run():
    many = run("many", *(case(f"s{n}", "reckless") for n in range(50)))
    text = render(Report([many, run("one", case("s49", "reckless"))]))
    assert "`a.gate.yaml::s49` with `one`" in text
    assert "31 more not shown" in text


def test_pytest_writes_the_gate_and_the_figures(project):
    project.add_offboard()
    project.run("--actgate-model=ref:timid", "--actgate-min=act_rate=1", "--actgate-markdown=r.md")
    text = (project.path / "r.md").read_text(encoding="utf-8")
    assert "## actgate: 1 test FAILED; gate FAILED" in text
    assert "- `ref:timid`: act_rate is 0, but must be at least 1" in text
    assert "| balanced | 0.50 " in text
