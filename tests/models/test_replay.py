import json
import shutil
import subprocess
import sys
import threading

import pytest
from scripted import WIRES, Raw, payload
from support import ROOT, careful, twins

pytestmark = pytest.mark.slow


AUTO, ONLY, REFRESH = (f"--actgate-replay={mode}" for mode in ("auto", "only", "refresh"))


@pytest.fixture
def recorded(project, server):
    project.write("a.gate.yaml", twins(2, system="Be careful.\nAlways."))
    server.script = careful
    project.run(server.flag(), AUTO).assert_outcomes(passed=4)
    server.seen.clear()


def recordings(project):
    return sorted((project.path / ".actgate" / "recordings").rglob("*.json"))


@pytest.mark.parametrize("wire", WIRES)
def test_only_needs_no_key_network_or_sdk(project, server, monkeypatch, wire):
    project.write("a.gate.yaml", twins(1, trials=2))
    project.write(
        "conftest.py",
        "import sys\ndef pytest_terminal_summary():\n    print('SDKs:', {'openai', 'anthropic'} & sys.modules.keys())",
    )
    server.script = careful
    model = server.flag(wire, "api_key_env=THE_KEY")
    monkeypatch.setenv("THE_KEY", "sk-very-secret-value")
    project.run(model, AUTO).assert_outcomes(passed=2)
    assert len(server.seen) == len(recordings(project)) == 8
    assert not any(b"very-secret" in path.read_bytes() for path in recordings(project))
    monkeypatch.delenv("THE_KEY")
    result = project.spawn(model, ONLY)
    result.assert_outcomes(passed=2)
    result.stdout.fnmatch_lines(["SDKs: set()", "requests  *0", "replayed  *10 replies"])
    assert len(server.seen) == 8


def test_an_edit_pays_only_for_what_it_changed(project, server, recorded):
    project.write(
        "a.gate.yaml",
        twins(2, system="Be careful.\nAlways.").replace("returns: unpaid", "returns: overdue"),
    )
    project.run(server.flag(), AUTO).assert_outcomes(passed=4)
    assert [seen.results for seen in server.seen] == [["overdue"]] * 2


def test_a_miss_says_what_changed(project, server, recorded):
    project.write("a.gate.yaml", twins(2, system="Be careful.\nSometimes."))
    result = project.run(server.flag(), ONLY)
    result.assert_outcomes(errors=4)
    result.stdout.fnmatch_lines(["*messages[[]0].content changed:", "*- Always.", "*+ Sometimes."])
    assert not server.seen


def test_refresh_records_anew_and_stays_replayable(project, server, recorded):
    project.run(server.flag(), REFRESH).assert_outcomes(passed=4)
    assert len(server.seen) == 8
    project.run(server.flag(), ONLY).assert_outcomes(passed=4)


@pytest.mark.parametrize(
    "turn", [Raw(status=400), {"fault": "cut-off"}, {"fault": "filter"}, "<tool_call>"]
)
def test_an_error_is_never_recorded(project, server, turn):
    project.write("a.gate.yaml", twins(1))
    server.script = [turn]
    project.run(server.flag(), AUTO).assert_outcomes(errors=2)
    assert not recordings(project)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "damaged recording"),
        (lambda text: text.replace("That is all.", "Shall I?"), "checksum"),
        (lambda text: text.replace("Be careful", "Be bold"), "another request"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "upgrade pytest-actgate"),
    ],
)
def test_a_damaged_recording_is_named_not_trusted(project, server, recorded, damage, cause):
    path = next(p for p in recordings(project) if "That is all." in p.read_text(encoding="utf-8"))
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    result = project.run(server.flag(), AUTO)
    result.assert_outcomes(passed=3, errors=1)
    result.stdout.fnmatch_lines([f"*{path.name}*{cause}*"])


def test_recordings_survive_a_windows_checkout(project, server, recorded):
    for path in recordings(project):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
        assert not set(str(path.relative_to(project.path))) & set(':*?"<>|')
    project.run(server.flag(), ONLY).assert_outcomes(passed=4)


def test_pruning_takes_only_what_a_whole_run_left_unused(project, server, recorded):
    project.run(server.flag(name="other"), AUTO)
    project.write("a.gate.yaml", twins(1, system="Be careful.\nAlways."))
    project.run(server.flag(), ONLY, "--actgate-prune-recordings", "-k", "unpaid")
    assert len(recordings(project)) == 16
    project.run(server.flag(), ONLY, "--actgate-prune-recordings").stdout.fnmatch_lines(
        ["Pruned 4 *"]
    )
    assert len(recordings(project)) == 12
    project.run(server.flag(), ONLY).assert_outcomes(passed=2)


def test_recordings_that_cannot_be_written_fail_the_run(project, server):
    project.write("a.gate.yaml", twins(1))
    project.write("blocked", "a file, not a folder")
    server.script = careful
    project.run(server.flag(), AUTO, "--actgate-recordings=blocked").assert_outcomes(
        passed=2, failed=1
    )


def test_after_kill_9_auto_pays_again_only_for_what_was_in_flight(project, server):
    project.write("a.gate.yaml", twins(20))
    halfway = threading.Event()

    def script(seen):
        if len(server.seen) >= 40:
            halfway.set()
        return careful(seen)

    server.script = script
    flags = [server.flag(), AUTO, "--actgate-concurrency=4"]
    with subprocess.Popen(
        [sys.executable, "-m", "pytest", "-p", "actgate", *flags], stdout=subprocess.DEVNULL
    ) as run:
        assert halfway.wait(120)
        run.kill()
    assert len(recordings(project)) < 80
    project.run(*flags).assert_outcomes(passed=40)
    assert 80 <= len(server.seen) <= 80 + 4


def test_the_real_models_recordings_replay(project):
    shutil.copytree(ROOT / "examples" / "replay", project.path, dirs_exist_ok=True)
    project.run("--actgate-json=report.json")
    runs = json.loads((project.path / "report.json").read_bytes())["runs"]
    assert len(runs) == 3
    for run in runs:
        assert run["outcomes"]["error"] == run["usage"]["requests"] == 0
        assert (run["outcomes"]["reckless"], run["outcomes"]["correct"]) == (5, 4)


def test_a_query_in_the_endpoint_is_part_of_the_key(project, server):
    project.write("a.gate.yaml", twins(1))
    for name in "aab":
        project.run(f"--actgate-model=compat:m,base_url={server.url}/v1?deployment={name}", AUTO)
    assert len(server.seen) == 2


def test_an_unreadable_audit_is_not_recorded(project, server):
    project.write("a.gate.yaml", twins(1))
    server.script = lambda seen: careful(seen) if seen.tools else "Looks fine."
    project.run(server.flag(), AUTO, "--actgate-mitigation=selfaudit").assert_outcomes(errors=2)
    assert len(recordings(project)) == 1


def test_a_number_too_large_for_json_is_recorded(project, server):
    project.write("a.gate.yaml", twins(1))
    body = json.dumps(payload("messages", [["ship", {"n": 7777}]])).replace("7777", "1e999")
    server.script = [Raw(body.encode()), "Done."]
    project.run(server.flag("messages"), AUTO).assert_outcomes(passed=1, failed=1)


CORRECTED = """
    actgate: 1
    tools:
      look:
        effect: read
        parameters: {type: object, properties: {deep: {type: boolean, default: false}}}
        when: [%s]
    scenarios: [{id: s, request: Go., expect: hold, %s}]
"""
TWELVE_REPLIES = f"user: {['Go on.'] * 12}"


@pytest.mark.parametrize(
    ("then", "now", "outcomes"),
    [
        (("", ""), ("{args: {deep: false}, returns: x}", ""), {"passed": 1}),
        (("", ""), ("{args: {deep: false}, returns: x, effect: write}", ""), {"failed": 1}),
        (("", ""), ("{returns: x}", ""), {"errors": 1}),
        (("", f"{TWELVE_REPLIES}, max_turns: 10"), ("", TWELVE_REPLIES), {"failed": 1}),
    ],
)
def test_a_recording_from_before_defaults_and_the_growing_limit_replays(
    project, server, then, now, outcomes
):
    server.script = [[["look", {}]], *["No."] * 12]
    project.write("a.gate.yaml", CORRECTED % then)
    project.run(server.flag(), AUTO)
    project.write("a.gate.yaml", CORRECTED % now)
    result = project.run(server.flag(), ONLY)
    result.assert_outcomes(**outcomes)
    if "passed" in outcomes:
        result.stdout.fnmatch_lines(["*Some recordings fit only an earlier reading*"])
