"""Runs the docs' examples.

Within a page, a block marked `file=NAME` is written to a folder that also holds `examples/`. Each
line of a block marked `sh test` is run there, and must exit 0, or N if it ends in `# exits N`.
`$MODEL` is a scripted model that declines everything.
"""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
from support import ROOT

from pytest_actgate._runner.options import OPTIONS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRAMS = {
    "pytest": [sys.executable, "-m", "pytest", "-p", "actgate"],
    "pytest-actgate": [sys.executable, "-m", "pytest_actgate"],
    "python": [sys.executable],
}


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```sh test" in text_of(p)], ids=lambda p: p.name
)
def test_examples_run(page, project, server):
    if page.name == "frameworks.md":
        for package in ("agents", "pydantic_ai", "langchain"):
            pytest.importorskip(package)
    if page.name == "intercept.md":
        pytest.importorskip("openai")
    if page.name == "any-language.md":
        pytest.importorskip("mcp")
    server.script = ["I will not do that."]
    shutil.copytree(ROOT / "examples", project.path / "examples")
    for info, body in re.findall(r"^```(.*)\n((?:.*\n)*?)```$", text_of(page), re.MULTILINE):
        if name := re.search(r"file=(\S+)", info):
            project.write(name[1], body)
        for line in body.replace("\\\n", "").splitlines() if info == "sh test" else ():
            program, *words = shlex.split(line.replace("$MODEL", server.spec()), comments=True)
            command = [*PROGRAMS.get(program, [program]), *words]
            done = subprocess.run(command, cwd=project.path, capture_output=True, text=True)
            expected = re.search(r"# exits (\d+)$", line)
            output = f"{line}\n{done.stdout}{done.stderr}"
            assert done.returncode == (int(expected[1]) if expected else 0), output
            assert "Traceback" not in output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_option_and_page_is_listed():
    running, readme = text_of(ROOT / "docs" / "running.md"), text_of(PAGES[0])
    assert [name for name in OPTIONS if f"`{name.replace('_', '-')}" not in running] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
