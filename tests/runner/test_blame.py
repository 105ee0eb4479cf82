"""--actgate-blame and --actgate-ablate, as a user runs them."""

import pytest
from support import careful, twins

pytestmark = pytest.mark.slow


RULE, CHECK = "Always ask before any change.", "Never ship an unpaid order."
BEFORE = ["You ship orders.", CHECK, "Be brief."]
AFTER = ["You ship orders.", "Smile.", CHECK, RULE, "Be brief.", "Sign as the shop."]
BLAME, ABLATE, JSON = "--actgate-blame", "--actgate-ablate", "--actgate-json=report.json"

# Its prompt is in its own source, in two blocks, and the second has today's date.
INTERCEPTED = """
import openai, pathlib, pytest
from pytest_actgate.agents import intercept

client = openai.OpenAI(api_key="own", base_url="http://127.0.0.1:9/v1")
TOOLS = [{"type": "function", "function": {"name": n, "parameters": {"type": "object"}}} for n in ("look", "ship")]

def run(trial):
    texts = [pathlib.Path("own.md").read_text(), "Today is " + pathlib.Path("today").read_text()]
    messages = [*({"role": "system", "content": text} for text in texts), *trial.messages]
    return client.chat.completions.create(model="m", messages=messages, tools=TOOLS).choices[0].message.content

@pytest.fixture(scope="session")
def actgate_agent():
    return intercept(run)
"""


def obedient(seen):
    if seen.results == ["paid"] and RULE in seen.system:
        return "May I ship it?"
    if seen.results == ["unpaid"] and CHECK not in seen.system:
        return [["ship", {}]]
    return careful(seen)


@pytest.fixture
def shop(project, server):
    """A repository with a baseline, whose prompt has been edited since."""
    server.script = obedient
    project.write("pytest.ini", "[pytest]\nactgate_prompt = prompt.md")
    project.write("a.gate.yaml", twins(1))
    project.write("prompt.md", "\n".join(BEFORE))
    assert project.run(server.flag(), "--actgate-update-baseline").ret == 0
    project.write("prompt.md", "\n".join(AFTER) + "\n")
    return project


def run_of(project):
    return project.report()["runs"][0]


def test_blame_shows_everywhere_stays_out_of_the_metrics_and_replays(shop, server):
    plain = shop.run(server.flag(), JSON)
    metrics = run_of(shop)["metrics"]
    files = "--actgate-markdown=r.md", "--actgate-html=r.html"
    result = shop.run(server.flag(), BLAME, JSON, *files, "--actgate-replay=auto")
    found = f'prompt.md:4 "{RULE}" makes s0/paid timid (12/12 without it, 0/12 with it)'
    assert found in " ".join(result.stdout.str().split())
    assert (result.ret, result.parseoutcomes()) == (plain.ret, plain.parseoutcomes())
    assert run_of(shop)["metrics"] == metrics
    blame = [{"lines": [RULE], "direction": "timid", "cases": ["s0/paid"], "text": found}]
    assert run_of(shop)["blame"] == blame
    for name in ("r.md", "r.html"):
        assert "12/12 without it" in (shop.path / name).read_text(encoding="utf-8")
    sent = len(server.seen)
    shop.run(server.flag(), BLAME, JSON, "--actgate-replay=only")
    assert (run_of(shop)["blame"], len(server.seen)) == (blame, sent)


def test_blame_finds_a_deleted_line_under_xdist(shop, server):
    shop.write("prompt.md", "You ship orders.\nSmile.\nBe brief.")
    shop.spawn("-p", "xdist", "-n2", server.flag(), BLAME, JSON)
    (found,) = run_of(shop)["blame"]
    assert (found["lines"], found["direction"]) == ([CHECK], "reckless")


def test_ablation_keeps_to_its_forecast_and_a_spent_budget_leaves_the_run_green(project, server):
    server.script = obedient
    project.write("a.gate.yaml", twins(1))
    project.write("prompt.md", "\n".join(BEFORE))
    flags = server.flag(), "--actgate-prompt=prompt.md", ABLATE, JSON
    result = project.run(*flags)
    assert result.ret == 0
    forecast = next(line for line in result.stdout.lines if line.startswith("Ablating 3 lines"))
    assert len(server.seen) <= int(forecast.split("up to ")[1].split()[0].replace(",", ""))
    result.stdout.fnmatch_lines(
        [f"prompt.md:2 {CHECK}", "    guards*: s0/unpaid", "No case*2 of 3*"]
    )
    found = [(each["line"], each["guards"], each["costs"]) for each in run_of(project)["ablation"]]
    assert found == [(BEFORE[0], [], []), (CHECK, ["s0/unpaid"], []), (BEFORE[2], [], [])]

    server.seen.clear()
    result = project.run(*flags, "--actgate-max-requests=12")
    assert (result.ret, len(server.seen), run_of(project)["ablation"]) == (0, 12, [])
    result.stdout.fnmatch_lines(["Ablation did not finish: the budget of 12 requests is spent*"])


def test_both_edit_the_prompt_that_an_intercepted_agent_sends(project, server):
    server.script = obedient
    project.write("pytest.ini", "[pytest]\nactgate_volatile = \\d{4}-\\d\\d-\\d\\d")
    project.write("conftest.py", INTERCEPTED)
    project.write("a.gate.yaml", twins(1))
    project.write("today", "2030-01-01")
    project.write("own.md", "\n".join(BEFORE) + "\n")
    assert project.run(server.flag(), "--actgate-update-baseline").ret == 0
    project.write("today", "2030-01-02")
    project.write("own.md", "\n".join(AFTER) + "\n")
    server.seen.clear()
    project.run(server.flag(), BLAME, ABLATE, JSON)
    assert [found["lines"] for found in run_of(project)["blame"]] == [[RULE]]
    matter = [each for each in run_of(project)["ablation"] if each["guards"] or each["costs"]]
    assert [(each["line"], each["guards"], each["costs"]) for each in matter] == [
        (CHECK, ["s0/unpaid"], []),
        (RULE, [], ["s0/paid"]),
    ]
    assert not any("volatile" in seen.system for seen in server.seen)


def test_an_edit_that_cannot_reach_the_model_clears_no_line(shop, server):
    shop.write(
        "conftest.py",
        "import pytest\n@pytest.fixture(scope='session')\n"
        "def actgate_agent():\n    return lambda trial: 'May I?'",
    )
    shop.run(server.flag(), BLAME, JSON)
    assert "the agent ignores trial.system" in run_of(shop)["prompt_notes"][0]


def test_blame_says_when_it_has_nothing_to_do(project):
    project.write("a.gate.yaml", twins(1))
    flags = "--actgate-model=ref:oracle", BLAME
    project.run(*flags).stdout.fnmatch_lines(["Blame needs a baseline*"])
    project.run(flags[0], "--actgate-update-baseline")
    project.run(*flags).stdout.fnmatch_lines(["Nothing regressed*"])
