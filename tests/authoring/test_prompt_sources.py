"""Where blame and ablation say that a line of an intercepted agent's prompt stands."""

from pytest_actgate._authoring.explore.prompt_sources import PromptSources

ROWS = ("You move flights.", "Confirm the booking first.", "Today is <volatile>.", "Hello, Ada.")
POLICIES = '''\
CANCEL = """You cancel flights.
Confirm the booking first."""
CHANGE = f"""You move flights.
Confirm the booking first.
Today is {today}.
Hello, {name}."""
'''


def test_a_row_is_found_among_its_neighbours_and_never_in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (".git/copy", "env/pyvenv.cfg", "env/lib/copy.py", "baseline/agent.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(ROWS))
    (tmp_path / "policies.py").write_text(POLICIES)
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\xff")
    prompt = PromptSources(tmp_path).located(ROWS, [ROWS])
    assert [prompt.place(row) for row in range(4)] == [
        *("policies.py:3", "policies.py:4", "policies.py:5"),
        'the prompt "You move flights.", line 4:',
    ]


def test_two_places_alike_are_not_guessed_between(tmp_path):
    for name in ("a.md", "b.md"):
        (tmp_path / name).write_text(ROWS[1])
    assert PromptSources(tmp_path).located(ROWS[1:2], []).place(0).startswith("the prompt ")
