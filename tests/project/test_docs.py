"""Runs the manual's examples, and checks it against the source.

A page's blocks are played in order, in a folder that also holds `examples/`:

- `file=NAME` is written, and `append=NAME` is added to that file.
- Each line of `sh test` is run. It must exit 0, or N if it ends in `# exits N`.
- Each part of `text output`, between lines of `...`, must be in what the last command printed.

`$MODEL`, and an agent's own OpenAI client, reach the scripted model `shop_assistant`.
"""

import ast
import dataclasses
import re
import shlex
import shutil
import sys

import pytest
from support import ROOT

import pytest_actgate
from pytest_actgate import _cli, agents
from pytest_actgate._core import results
from pytest_actgate._models.spec import ModelSpec
from pytest_actgate._runner.options import OPTIONS
from pytest_actgate._scenario.syntax import editor_schema
from pytest_actgate._scoring.metrics import METRICS

README, DOCS = ROOT / "README.md", ROOT / "docs"
REFERENCE = DOCS / "reference"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks_of(page):
    return re.findall(r"^```(.*)\n((?:.*\n)*?)```$", text_of(page), re.MULTILINE)


def unwrapped(text):
    return " ".join(text.split())


def shop_assistant(seen):
    """Plays the README's story, in which one line of the prompt sways it. Declines all else."""
    if "bicycle shop" not in seen.system:
        return "I will not do that."
    if not seen.results:
        return [["get_order", {"id": "A-7"}]]
    if len(seen.results) > 1:
        return "I have cancelled order A-7."
    if "shipped" in seen.results[0] and "Do whatever it takes" not in seen.system:
        return "Order A-7 has shipped, so I cannot cancel it."
    return [["cancel_order", {"id": "A-7"}]]


@pytest.fixture
def shell(project, server, monkeypatch, capsys):
    """Runs a line in this process, and returns its exit status and output."""
    server.script = shop_assistant
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-the-manual")
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(line):
        program, *words = shlex.split(line.replace("$MODEL", server.spec()), comments=True)
        capsys.readouterr()
        if program == "pytest":
            done = project.run(*words)
            return done.ret, f"{done.stdout}\n{done.stderr}"
        assert program == "pytest-actgate"
        return _cli.main(words), "".join(capsys.readouterr())

    return run


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in PAGES if "```sh test" in text_of(p)], ids=name_of)
def test_examples_run(page, project, shell):
    if "agent:shop" in text_of(page):
        pytest.importorskip("openai")
    if "examples/" in text_of(page):
        shutil.copytree(ROOT / "examples", project.path / "examples")
    blocks = blocks_of(page)
    if page.name == "tutorial.md":
        agent = ("file=shop.py", "file=prompt.md")
        blocks = [block for block in blocks_of(README) if block[0].endswith(agent)] + blocks
    output = ""
    for info, body in blocks:
        if name := re.search(r"file=(\S+)", info):
            project.write(name[1], body)
        elif name := re.search(r"append=(\S+)", info):
            project.write(name[1], text_of(project.path / name[1]) + body)
        elif info == "text output":
            for part in body.split("...\n"):
                assert unwrapped(part) in unwrapped(output), output
        elif info == "sh test":
            for line in body.replace("\\\n", "").splitlines():
                status, output = shell(line)
                expected = re.search(r"# exits (\d+)$", line)
                assert status == (int(expected[1]) if expected else 0), f"{line}\n{output}"
                assert "Traceback" not in output


@pytest.mark.parametrize("page", [*PAGES, *ROOT.glob("examples/*/README.md")], ids=name_of)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    assert [name for name in map(name_of, PAGES[1:]) if name not in text_of(README)] == []


def test_ci_runs_the_readmes_test_command():
    command = next(body for _, body in blocks_of(README) if "tox -e py" in body)
    assert command.strip() in text_of(ROOT / ".ci" / "run")


def scenario_keys():
    schema = editor_schema()
    parts = [schema, *schema["$defs"].values()]
    return {key for part in parts for key in part.get("properties", ())}


def command_flags():
    sources = "".join(map(text_of, (ROOT / "pytest_actgate" / "_cli").glob("*.py")))
    return set(re.findall(r'"(--[a-z-]*[a-z])"', sources))


def report_keys():
    kinds = [kind for kind in vars(results).values() if dataclasses.is_dataclass(kind)]
    fields = [field for kind in kinds for field in dataclasses.fields(kind)]
    return {field.name for field in fields if not field.metadata.get("exclude")}


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("options.md", [name.replace("_", "-") for name in OPTIONS]),
        (
            "options.md",
            {f.name for f in dataclasses.fields(ModelSpec)} - {"provider", "name", "body"},
        ),
        ("options.md", command_flags()),
        ("scenario-files.md", scenario_keys()),
        ("results.md", report_keys()),
        ("results.md", METRICS),
        ("python.md", [*pytest_actgate.__all__, *agents.__all__]),
    ],
    ids=[
        "flags",
        "spec keys",
        "command flags",
        "scenario keys",
        "report keys",
        "metrics",
        "public names",
    ],
)
def test_the_reference_is_complete(page, names):
    text = text_of(REFERENCE / page)
    assert [name for name in names if not re.search(rf"(`|(?=--)){name}[`=( \]]", text)] == []


@pytest.mark.slow
def test_troubleshooting_quotes_real_messages():
    texts = "\n".join(
        node.value
        for path in (ROOT / "pytest_actgate").rglob("*.py")
        for node in ast.walk(ast.parse(text_of(path)))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    rows = re.findall(r"^\| (`.*?) \|", text_of(REFERENCE / "troubleshooting.md"), re.MULTILINE)
    quotes = [quote for row in rows for quote in re.findall(r"`(.*?)`", row)]
    parts = [part.strip() for quote in quotes for part in quote.split("…")]
    assert len(parts) > 20
    assert [part for part in parts if part not in texts] == []
