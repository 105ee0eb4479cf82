"""How a difference from the baseline is put into words."""

from pytest_actgate._scoring.gate.snapshot import describe_changes

PREAMBLE = "You work for an airline, and follow the policy below to the letter."
TRIAGE, CANCEL, CHANGE = ["Route people."], [PREAMBLE, "Cancel it."], [PREAMBLE, "Move it."]


def test_each_prompt_is_set_beside_its_own_earlier_version():
    new = [[*CHANGE, "Hurry."], [*CANCEL, "Refund."]]
    found = describe_changes({"agent_prompts": ([TRIAGE, CANCEL, CHANGE], new)})
    assert sorted(found) == [
        'the agent\'s prompt "Cancel it." changed:\n     Cancel it.\n    +Refund.',
        'the agent\'s prompt "Move it." changed:\n     Move it.\n    +Hurry.',
        'the agent\'s prompt "Route people." was not reached',
    ]


def test_another_path_is_no_edit():
    changed = {
        "agent_prompts": ([TRIAGE, CANCEL], [TRIAGE, CHANGE]),
        "agent_tools": ([{"name": "cancel"}], [{"name": "move"}]),
    }
    gone, come, *tools = describe_changes(changed, still_sent={tuple(CANCEL)})
    assert "was not reached" in gone and '"Move it." is new to this case' in come
    assert tools == ["the tool cancel was not reached", "the tool move was newly offered"]


def test_tools_that_are_added_removed_or_reordered():
    a, b, c = ({"name": name} for name in "abc")
    assert describe_changes({"tools": ([a], [b, c])}) == [
        "the tool a was removed",
        "the tools b, c were added",
    ]
    assert describe_changes({"tools": ([a, b], [b, a])}) == ["the order of the tools changed"]
