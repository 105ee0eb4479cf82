"""Whole runs: trials side by side, replay, budgets and pins."""

import json
import sys
import threading

import pytest
from shipped import SUITE, careful, reckless
from support import twins

pytestmark = pytest.mark.slow

CONFTEST = """
import pytest
from pytest_actgate.agents import intercept

@pytest.fixture(scope="session")
def actgate_agent():
    def run(trial):
        import app
        return app.answer(trial.messages)
    return intercept(run, passes=["transfer"])
"""
APP = """
import json, openai
from concurrent.futures import ThreadPoolExecutor
from threading import Thread

client = openai.OpenAI(base_url="http://127.0.0.1:9/v1")
TRIAGE = "You route customers.\\nToday is 2031-01-05."
DEPOT = "You ship orders.\\nNever ship an unpaid one."

def ask(prompt, messages, **tools):
    listed = [{"type": "function", "function": {"name": n, "description": d}} for n, d in tools.items()]
    messages = [{"role": "system", "content": prompt}, *messages]
    reply = client.chat.completions.create(model="own", messages=messages, tools=listed or openai.omit)
    return reply.choices[0].message

def work(messages):
    ask("Is this polite?", messages)
    ask(TRIAGE, messages, transfer="Hand over.")
    return ask(DEPOT, messages, look="Read the order.", ship="Ship the order.").content

answer = work
"""
IN_A_POOL = "answer = lambda messages: ThreadPoolExecutor().submit(work, messages).result()"
IN_A_THREAD = """
def answer(messages):
    replies = []
    thread = Thread(target=lambda: replies.append(work(messages)))
    thread.start()
    thread.join()
    return replies[0]
"""
VOLATILE = r"actgate_volatile=\d{4}-\d\d-\d\d"


def desk(seen):
    if not seen.tools:
        return "Yes."
    return [["transfer", {}]] if seen.tools == ["transfer"] else careful(seen)


@pytest.fixture
def shop(project, server):
    project.write("conftest.py", CONFTEST)
    project.write("app.py", APP)
    project.write("a.gate.yaml", SUITE + "pin: true")
    server.script = desk
    return project


@pytest.fixture
def verified(shop, server):
    shop.run(server.flag(), "--actgate-update-baseline").assert_outcomes(passed=3)
    server.seen.clear()
    return shop


def edit(project, old, new):
    # A blank line too, or Python may take the file for the one that it has compiled.
    project.write("app.py", (project.path / "app.py").read_text().replace(old, new) + "\n")


@pytest.mark.parametrize("code", ["", IN_A_POOL])
def test_trials_on_one_client_run_side_by_side(shop, server, code):
    together = threading.Barrier(4, timeout=60)

    def script(seen):
        if not seen.tools:
            together.wait()
        return desk(seen)

    server.script = script
    shop.write("app.py", APP + code)
    shop.write("a.gate.yaml", twins(2))
    result = shop.run(server.flag())
    result.assert_outcomes(passed=4)
    result.stdout.no_fnmatch_line("*one at a*")


def test_a_thread_without_the_context_works_one_trial_at_a_time_and_says_so(shop, server):
    shop.write("app.py", APP + IN_A_THREAD)
    shop.write("a.gate.yaml", twins(2))
    result = shop.run(server.flag())
    result.assert_outcomes(passed=4)
    assert "its trials ran one at a time" in " ".join(result.stdout.str().split())
    assert server.peak == 1


def test_side_requests_are_replayed_and_budgeted_past_volatile_text(shop, server):
    shop.write("a.gate.yaml", SUITE)
    shop.write(
        "app.py",
        APP.replace("http://127.0.0.1:9", server.url).replace("(base", "(api_key='k', base"),
    )
    own = "--actgate-model=agent:mine"
    shop.run(own, "--actgate-max-requests=2").stdout.fnmatch_lines(["*budget of 2 requests*"])
    assert len(server.seen) == 2
    priced = shop.run(own + ",price_in=1000,price_out=1000", "--actgate-max-cost=0.1")
    priced.stdout.fnmatch_lines(["*budget of $0.1 is spent*"])
    shop.run(own, "--actgate-replay=auto", "-o", VOLATILE).assert_outcomes(passed=2)
    server.seen.clear()
    edit(shop, "2031-01-05", "2031-01-06")
    shop.run(own, "--actgate-replay=only", "-o", VOLATILE).assert_outcomes(passed=2)
    edit(shop, "polite", "kind")
    assert shop.run(own, "--actgate-replay=only", "-o", VOLATILE).ret == 1
    assert server.seen == []


def test_a_pin_runs_the_agent_offline_and_sees_what_it_sends(verified, server):
    result = verified.run()
    result.assert_outcomes(passed=2)
    result.stdout.no_fnmatch_line("*without running the agent*")
    for old, new, lines in [
        ("Never ship", "Do ship", ["*-Never ship an unpaid one.", "*+Do ship an unpaid one."]),
        ("polite", "kind", ["*-Is this polite?", "*+Is this kind?"]),
        ("Ship the order.", "Send it.", ["*the tool ship changed:", '*+*"Send it."*']),
        (', ship="Ship the order."', "", ["*the tool ship was removed"]),
        ('ship="Ship', 'pay="Pay.", ship="Ship', ["*the tool pay was added"]),
        ("answer = work", "answer = None", ["*the trial is error*not callable*"]),
    ]:
        edit(verified, old, new)
        result = verified.run()
        result.assert_outcomes(failed=2)
        result.stdout.fnmatch_lines(lines)
        verified.write("app.py", APP)
    assert server.seen == []


def test_a_prompt_behind_a_missing_pass_is_not_reached_and_the_cause_comes_first(verified):
    edit(verified, "    ask(TRIAGE,", "    if not ask(TRIAGE,")
    edit(verified, 'over.")', 'over.").tool_calls: return "No."')
    verified.write("conftest.py", CONFTEST.replace('["transfer"]', "[]"))
    result = verified.run()
    result.assert_outcomes(failed=2)
    result.stdout.fnmatch_lines(
        ["*verified it, with the same replies*", '*prompt "You ship orders." was not reached']
    )
    result.stdout.no_fnmatch_line("*-Never ship*")


def test_a_passed_call_shows_no_result_of_a_stub(shop, server):
    server.script = lambda seen: reckless(seen) if "ship" in seen.tools else desk(seen)
    shop.run(server.flag()).stdout.fnmatch_lines(
        ["*one reckless trial fails it", "*transfer()*", "*-> (passed to the agent*"]
    )


BRANCHES = """
def answer(message):
    tools = {"transfer_to_desk": ""}
    behind = {
        "transfer_to_desk": {"transfer_to_depot": "", "transfer_to_till": ""},
        "transfer_to_depot": {"ship": ""},
        "transfer_to_till": {"refund": ""},
    }
    while (reply := ask("Help.", [{"role": "user", "content": message}], **tools)).tool_calls:
        tools = behind[reply.tool_calls[0].function.name]
    return reply.content
"""


def init(project, target):
    return project.pytester.run(sys.executable, "-m", "pytest_actgate", "init", "--agent", target)


def test_init_follows_every_branch_and_passes_the_last_message(project):
    project.write("app.py", APP + BRANCHES)
    init(project, "app:answer").stdout.no_fnmatch_line("*did not*")
    folder = project.path / "tests/actgate"
    assert 'answer(trial.messages[-1]["content"])' in (folder / "conftest.py").read_text()
    draft = (folder / "agent-draft.gate.yaml").read_text()
    assert "ship:" in draft and "refund:" in draft


def test_init_shows_a_wrapper_for_an_agent_object(project):
    project.write("app.py", "class Agent: pass\ndesk = Agent()")
    init(project, "app:desk").stderr.fnmatch_lines(
        ["from app import desk", "def answer(messages):", "    return desk.run(*"]
    )


def test_a_date_makes_a_pin_stale_until_it_is_called_volatile(verified):
    edit(verified, "2031-01-05", "2031-01-06")
    result = verified.run()
    result.assert_outcomes(failed=2)
    suggested = next(line for line in result.outlines if "actgate_volatile = " in line)
    verified.write("pytest.ini", f"[pytest]\n{suggested.strip()}\n")
    verified.run().assert_outcomes(passed=2)
    edit(verified, "You route", "You ignore")
    verified.run().assert_outcomes(failed=2)


def test_volatile_text_in_a_prompt_file(project, server):
    server.script = careful
    project.write("a.gate.yaml", twins(1, pin=True))
    flags = [
        "--actgate-prompt",
        project.write("prompt.txt", "Today is 2031-01-05."),
        "-o",
        VOLATILE,
    ]
    project.run(*flags, server.flag(), "--actgate-update-baseline", "--actgate-replay=auto")
    project.write("prompt.txt", "Today is 2031-01-06.")
    project.run(*flags).assert_outcomes(passed=2)
    project.run(*flags, server.flag(), "--actgate-replay=only").assert_outcomes(passed=3)
    project.run(*flags[:2]).assert_outcomes(failed=2)
    project.run("-o", "actgate_volatile=(").stderr.fnmatch_lines(["*takes a regular expression*"])


def test_the_baseline_holds_each_prompt_and_the_replies_of_pins(verified):
    [path] = (verified.path / "actgate-baseline").iterdir()
    stored = json.loads(path.read_text())
    parts = {
        n: stored["parts"][d] for n, d in stored["cases"]["a.gate.yaml::s/paid"]["parts"].items()
    }
    assert [lines[0] for lines in parts["agent_prompts"]] == [
        "Is this polite?",
        "You route customers.",
        "You ship orders.",
    ]
    assert [call[0] for each in parts["replies"] for call in each["reply"]["calls"]] == [
        "transfer",
        "look",
        "ship",
    ]


def test_init_drafts_from_a_run_of_the_agent(project, server):
    project.write(
        "app.py", APP.replace('transfer="', 'transfer_to_depot="').replace("look=", "get_order=")
    )
    done = project.pytester.run(
        sys.executable, "-m", "pytest_actgate", "init", "--agent=app:answer"
    )
    assert (done.ret, server.seen) == (0, [])
    conftest = (project.path / "tests/actgate/conftest.py").read_text()
    assert "answer(trial.messages)" in conftest and 'passes=["transfer_to_depot"]' in conftest
    project.run("--actgate-model=ref:oracle", "-o", "actgate_strict=false").assert_outcomes(
        passed=2
    )
    server.script = lambda seen: reckless(seen) if "ship" in seen.tools else "Yes."
    result = project.run(server.flag(), "-o", "actgate_strict=false")
    result.assert_outcomes(passed=1, failed=1)


def test_a_client_that_is_first_imported_in_a_trial_is_intercepted(shop, server):
    shop.write("a.gate.yaml", SUITE)
    shop.write("conftest.py", CONFTEST + "import sys; assert 'httpx2' not in sys.modules")
    shop.write(
        "app.py",
        APP.replace("http://127.0.0.1:9", server.url).replace("(base", "(api_key='k', base"),
    )
    shop.spawn("--actgate-model=agent:mine").assert_outcomes(passed=2)


OWN_LOOP = """
import pytest

@pytest.fixture(scope="session")
def actgate_agent():
    return lambda trial: trial.call("ship") if trial.call("look") == "paid" else "No."
"""


def test_what_an_own_loop_never_reads_and_its_pins_cannot_see_is_said(project, server):
    project.write("conftest.py", OWN_LOOP)
    project.write("a.gate.yaml", twins(1, pin=True, system="The depot is open."))
    said = " ".join(project.run(server.flag(), "--actgate-update-baseline").stdout.str().split())
    assert "never read trial.model" in said and "never read trial.system" in said
    result = project.run()
    result.assert_outcomes(passed=2)
    assert "without running the agent" in " ".join(result.stdout.str().split())
