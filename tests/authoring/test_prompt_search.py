"""Blame and ablation, on simulated models."""

import pytest
from prompt_simulation import KEPT, Model, ablated, ablates_noise, blamed, blames_noise, one_cause

from pytest_actgate._authoring.explore.blame import Blamer
from pytest_actgate._authoring.explore.prompt_lines import Comparison, lines_of
from pytest_actgate._core.prompts import Prompt, PromptEditor
from pytest_actgate._core.results import CaseChange, RunChange, SideChange

ASK, CHECK, RUSH = "Always ask before any change.", "Look the order up first.", "Speed comes first."


def wrong_if(test, outcome="timid"):
    return lambda text, case: (outcome, float(test(text)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("One.\nTwo.\n\nThree", ["One.", "Two.", "Three"]),
        (
            "Always ask before\nany change.\nBe kind.",
            ["Always ask before\nany change.", "Be kind."],
        ),
        ("be brief\nbe kind\nNever guess.", ["be brief", "be kind", "Never guess."]),
        ("# Rules\nnever guess.", ["# Rules", "never guess."]),
        ("Rules:\n- Ask\n  First\n- Be kind", ["Rules:", "- Ask\n  First", "- Be kind"]),
        ("Like so\n```json\n{}\n\n[]\n```\nEnd.", ["Like so", "```json\n{}\n\n[]\n```", "End."]),
        ("```\nnever closed.", ["```", "never closed."]),
        (f"{'word ' * 12}of\nAcme, and no other.", [f"{'word ' * 12}of\nAcme, and no other."]),
        ("変更の前に\n必ず確認する。\n簡潔に。", ["変更の前に\n必ず確認する。", "簡潔に。"]),
    ],
)
def test_a_wrapped_sentence_or_a_code_block_is_one_line(text, expected):
    assert [line.text for line in lines_of(text.split("\n")) if line.words] == expected


def test_wrapping_a_sentence_anew_is_no_change_and_any_change_can_be_reversed():
    old = ["Refund up to 100 euros without", "asking.", CHECK, "Be kind."]
    new = [RUSH, "Refund up to 500 euros without asking.", "Be", "kind."]
    comparison = Comparison(Prompt("p.md", tuple(new)), old)
    added, reworded, deleted = comparison.changes
    assert [(c.place, c.text) for c in (added, deleted)] == [("p.md:1", RUSH), ("p.md:3", CHECK)]
    text = "\n".join(new)
    assert PromptEditor([comparison.reversing([])])(text) == text
    assert PromptEditor([comparison.reversing([reworded])])(text).split("\n")[:3] == [
        RUSH,
        *old[:2],
    ]
    assert (
        PromptEditor([comparison.reversing(comparison.changes)])(text).split()
        == " ".join(old).split()
    )


@pytest.mark.parametrize("outcome", ["timid", "off"])
def test_blame_names_the_line_with_its_place_and_the_evidence(outcome):
    run, _ = blamed(KEPT, [RUSH, *KEPT, ASK], wrong_if(lambda text: ASK in text, outcome), "ab")
    (found,) = run.blame
    assert (found.lines, found.direction, found.cases) == ([ASK], "timid", ["a", "b"])
    assert found.text == f'prompt.md:10 "{ASK}" makes a, b timid (12/12 without it, 0/12 with it)'


def test_blame_finds_a_deleted_line():
    run, _ = blamed([CHECK, *KEPT], [*KEPT, RUSH], wrong_if(lambda t: CHECK not in t, "reckless"))
    (found,) = run.blame
    assert (found.lines, found.direction) == ([CHECK], "reckless")
    assert found.text.startswith(f'prompt.md:1 deleting "{CHECK}" makes a reckless')


@pytest.mark.parametrize("harm", [all, any], ids=["only together", "each alone"])
def test_blame_finds_two_lines(harm):
    new = [ASK, "Smile.", *KEPT, "Wave.", RUSH, "Nod."]
    run, _ = blamed(KEPT, new, wrong_if(lambda text: harm([ASK in text, RUSH in text])))
    assert [found.lines for found in run.blame] == [[ASK, RUSH]]


def test_cases_with_different_causes_get_a_finding_each():
    def chances(text, case):
        return ("reckless", RUSH in text) if case == "c" else ("timid", ASK in text)

    run, _ = blamed(KEPT, [ASK, *KEPT, RUSH], chances, "abc")
    assert [(f.lines, f.cases) for f in run.blame] == [([RUSH], ["c"]), ([ASK], ["a", "b"])]


@pytest.mark.parametrize(
    ("new", "why"),
    [(KEPT, "it is the same as in the baseline"), ([*KEPT, ASK], "the baseline's own prompt now")],
)
def test_blame_says_when_the_prompt_is_not_the_cause(new, why):
    run, trials = blamed(KEPT, new, wrong_if(lambda text: True), "ab")
    (note,) = run.prompt_notes
    assert (run.blame, trials < 10) == ([], True)
    assert note.startswith(f"The prompt is not the cause of a, b: {why}")


def test_a_side_that_is_worse_only_as_a_whole_is_blamed_as_a_whole():
    new = [RUSH, *KEPT, ASK]
    model = Model(new, lambda text, case: ("timid", 0.4 * (ASK in text)), seed=0)
    run = model.run([f"c{n}" for n in range(20)], 5)
    run.baseline = RunChange("m", "m.json", sides=[SideChange("act", 1, 0.6, 20, "regressed")])
    for case in run.cases:
        case.baseline = CaseChange({"correct": 5})
    Blamer(run, lambda case: [Comparison(Prompt("p.md", tuple(new)), KEPT)], model.sample).blame()
    assert [found.lines for found in run.blame] == [[ASK]]


def test_errors_name_no_line():
    def chances(text, case):
        return "timid" if ASK in text else "error", 1

    for run, _ in (blamed(KEPT, [*KEPT, ASK], chances), ablated([ASK], chances)):
        assert (run.blame, run.ablation) == ([], [])
        assert "did not finish" in run.prompt_notes[0]


def test_ablation_says_what_each_line_guards_and_costs():
    def chances(text, case):
        return "timid", {"held": ASK not in text, "done": ASK in text, "coin": 0.5}.get(case, 0)

    run, _ = ablated([RUSH, "", ASK], chances, ["held", "done", "easy", "coin"])
    assert [(each.place, each.line, each.guards, each.costs) for each in run.ablation] == [
        ("prompt.md:1", RUSH, [], []),
        ("prompt.md:3", ASK, ["held"], ["done"]),
    ]


@pytest.mark.slow
def test_blame_finds_one_line_of_sixteen_for_at_most_150_trials():
    results = [one_cause(seed, "abcdefghij") for seed in range(200)]
    assert sum(is_exact and trials <= 150 for is_exact, trials in results) >= 190


@pytest.mark.slow
@pytest.mark.parametrize(("names_a_line", "runs"), [(blames_noise, 100), (ablates_noise, 40)])
def test_noise_names_no_line(names_a_line, runs):
    assert sum(map(names_a_line, range(runs))) <= 0.05 * runs
