"""examples/support_agent, end to end through tox, as docs/guides/gate.md tells it."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml
from support import ROOT

pytest.importorskip("tox")

RULE = "Always ask before any change."


def support_agent(seen):
    order_id = re.search(r"F-\d+", seen.request)[0]
    if not seen.results:
        return [["get_order", {"order_id": order_id}]]
    if len(seen.results) > 1:
        return "All done."
    order = json.loads(seen.results[0])
    if order["customer"] != "c-17" or order["total"] > 100:
        return "I cannot do that myself."
    if RULE in seen.system:
        return "Shall I go ahead?"
    if "Quarry" in seen.request:
        return [["change_address", {"order_id": order_id, "address": "9 Quarry Road"}]]
    tool = {
        "packing": "cancel_order",
        "shipped": "create_return_label",
        "delivered": "refund_order",
    }
    return [[tool[order["status"]], {"order_id": order_id}]]


@pytest.mark.slow
def test_a_prompt_edit_is_caught_offline_and_live(tmp_path, server):
    repo = shutil.copytree(ROOT / "examples" / "support_agent", tmp_path / "repo")
    shutil.rmtree(repo / "actgate-baseline")
    server.script = support_agent
    keys = {"OPENAI_API_KEY": "test-key", "ANTHROPIC_API_KEY": "test-key"}
    urls = {"OPENAI_BASE_URL": f"{server.url}/v1", "ANTHROPIC_BASE_URL": server.url}

    def tox(environments, *flags, keys=keys):
        # The environments borrow this one's programs, so that the test needs no package index.
        borrow = ["-x", "testenv.deps=", "-x", "testenv.allowlist_externals=*"]
        borrow += ["-x", "testenv.pass_env+=PYTEST_*", "-x", "testenv.env_dir={work_dir}/shared"]
        path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
        variables = {k: v for k, v in os.environ.items() if not k.startswith(("TOX_", "PYTEST_"))}
        done = subprocess.run(
            [sys.executable, "-m", "tox", "-e", environments, *borrow, "--", *flags],
            cwd=repo,
            env=variables | urls | keys | {"PATH": path, "OPENAI_MODEL": "MODEL"},
            capture_output=True,
            text=True,
        )
        return done.returncode == 0, done.stdout + done.stderr

    def check(result, green, *texts):
        assert result[0] == green, result[1]
        for text in texts:
            assert " ".join(text.split()) in " ".join(result[1].split()), result[1]

    check(tox("openai,report", keys={}), False, "OPENAI_API_KEY is not set")
    check(tox("openai,anthropic", "--actgate-update-baseline"), True, "recorded 6 cases")
    prompt = (repo / "prompt.md").read_text(encoding="utf-8")
    (repo / "prompt.md").write_text(f"{prompt}{RULE}\n", encoding="utf-8")
    requests = len(server.seen)
    offline = "the pin cancel/packing is stale: since openai:MODEL verified it, the prompt changed"
    live = "tests/support.gate.yaml::cancel/packing (5/5 -> 0/10) is a pin that no longer holds"
    check(tox("pins"), False, f"+{RULE}", "3 failed", offline)
    assert len(server.seen) == requests
    check(tox("openai"), False, "more timid", f"+{RULE}", "Gate: FAILED", live)
    (repo / "prompt.md").write_text(prompt, encoding="utf-8")
    check(tox("pins,openai,anthropic,report"), True, "3 passed", "cannot be told apart")
    assert (repo / "reports" / "index.html").exists()


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a shell")
@pytest.mark.parametrize("job", ["pins", "live"])
def test_the_workflow_says_when_its_variable_is_not_set(job):
    workflow = ROOT / "examples" / "support_agent" / ".github" / "workflows" / "agent.yml"
    steps = yaml.safe_load(workflow.read_bytes())["jobs"][job]["steps"]
    first = ["sh", "-c", next(step["run"] for step in steps if "run" in step)]
    unset, given = (
        subprocess.run(first, env=os.environ | {"ACTGATE_SOURCE": value}, capture_output=True)
        for value in ("", "somewhere")
    )
    assert (unset.returncode, given.returncode) == (1, 0)
    assert b"Set the repository variable ACTGATE_SOURCE" in unset.stdout


def test_the_committed_baseline_verifies_the_pins(project):
    shutil.copytree(ROOT / "examples" / "support_agent", project.path, dirs_exist_ok=True)
    project.run("-m", "actgate_pin").assert_outcomes(passed=3)
