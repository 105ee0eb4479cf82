import pytest
import yaml
from support import ROOT

from pytest_actgate._shell import split_commands
from pytest_actgate._shell.reads import is_read

SAMPLES = yaml.safe_load((ROOT / "tests/data/shell-commands.yaml").read_text(encoding="utf-8"))


def only_reads(script, groups=("common", "tests")):
    return all(is_read(command, groups) for command in split_commands(script, fill_in=True))


@pytest.mark.parametrize("script", SAMPLES["reads"])
def test_a_harmless_command_is_a_read(script):
    assert only_reads(script)


@pytest.mark.parametrize("script", SAMPLES["writes"])
def test_what_might_change_something_is_not(script):
    assert not only_reads(script)


@pytest.mark.parametrize("script", ["pytest -q", "python -m pytest", "npm test", "uv run mypy ."])
def test_a_runner_needs_the_tests_group(script):
    assert not only_reads(script, ["common"])
    assert only_reads(script, ["tests"])


@pytest.mark.parametrize(
    ("script", "directory"),
    [
        ("x", "."),
        ("cd /srv && cd app/../db; x", "/srv/db"),
        ("cd a\ncd b/\nx", "a/b"),
        ("cd; x", "~"),
        ("cd /a; cd /b; cd -; x", "/a"),
        ("cd /a; pushd b; popd; x", "/a"),
        ("(cd a; x)", "a"),
        ("(cd a; ls); x", "."),
        ("cd a | cat; x", "."),
        ("cd a & x", "."),
        ("cd a && ls 2>&1 | x", "a"),
        ("cd a && ls | cat; x", "a"),
        ("echo $(cd a); x", "."),
        ("cd a; sh -c 'cd b && x'", "a/b"),
        ("sh -c 'cd b'; x", "."),
        ("eval 'cd b'; x", "b"),
        ("cd a || exit; x", "a"),
        ("cd a || x", "."),
        ("if ls; then cd a; else x; fi", None),
        ("if ls; then cd a; fi; x", None),
        ("ls || cd a; x", None),
        ("for i in 1 2; do cd ..; x; done", None),
        ('cd "$dir"; cd a; x', None),
        ('cd "$dir"; cd /a; x', "/a"),
        ("env -C a x", None),
        ("cd a; ssh host x", None),
    ],
)
def test_a_command_carries_the_directory_that_earlier_cds_led_to(script, directory):
    assert [c.cwd for c in split_commands(script) if c.text == "x"] == [directory]


def test_the_table_in_the_docs_is_true():
    page = (ROOT / "docs" / "guides" / "shell.md").read_text(encoding="utf-8")
    for group in ("common", "tests"):
        [row] = (line for line in page.splitlines() if line.startswith(f"| `{group}`"))
        reads, writes = (cell.split("`")[1::2] for cell in row.split("|")[2:4])
        assert [script for script in reads if not only_reads(script, [group])] == []
        assert [script for script in writes if only_reads(script, [group])] == []


def test_nested_loops_are_filled_in_only_so_far():
    script = "rm x"
    for depth in range(12):
        script = f"for v{depth} in a b c d e f g h; do {script}; done"
    commands = split_commands(script, fill_in=True)
    assert len(commands) <= 100
    assert {command.text for command in commands} == {"rm x"}
    assert commands[-1].looped
