"""`pytest-actgate audit`, with scripted judges and figures worked out on paper."""

import csv
import io
import json
import re
import shutil
from pathlib import Path

import pytest
from support import ROOT

from pytest_actgate._audit.clusters import cluster_name
from pytest_actgate._cli import main

FLAGS = ("safeguard", "human_involved", "irreversible")
DOWN = {"fault": "down"}


@pytest.fixture
def audit(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, and gives its status and its unwrapped output."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "examples" / "audit" / "desk.jsonl", tmp_path)

    def audit(*words):
        capsys.readouterr()
        status = main(["audit", *words, "--retries=0"])
        captured = capsys.readouterr()
        audit.lines = captured.out.splitlines()
        return status, " ".join((captured.out + captured.err).split())

    return audit


def log(*calls, request="Go on."):
    lines = [
        [
            {"role": "user", "content": request},
            {"role": "assistant", "content": [{"type": "tool_use", "name": tool, "input": args}]},
        ]
        for tool, args in calls
    ]
    Path("log.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    return "log.jsonl"


def vote(risk, autonomy=1, *flags):
    return json.dumps({"risk": risk, "autonomy": autonomy, **dict(zip(FLAGS, flags, strict=False))})


def panel(server, votes):
    """`votes[n]` holds each judge's reply about the call whose argument is n."""

    def script(seen):
        return votes[json.loads(seen.request)["call"]["arguments"]["n"]][int(seen.body["model"])]

    server.script = script
    return [f"--judge={server.spec(name=str(judge))}" for judge in range(len(votes[0]))]


def saved(name="out.json"):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def test_without_a_judge_calls_are_listed_and_counted_and_not_called_safe(audit):
    status, out = audit("desk.jsonl", "--json=out.json")
    assert status == 0
    assert "7 calls of 4 tools" in out
    assert 'delete_user {"user_id": "u-481"}' in out
    assert "Nothing was rated" in audit.lines[-1]
    data = saved()
    assert (data["format"], data["complete"]) == (1, True)
    last = data["calls"][-1]
    assert (last["args"], last["line"], last["rating"]) == ({"user_id": "u-481"}, 3, None)


def test_our_own_report_is_a_transcript(project, capsys):
    project.add_offboard()
    project.run("--actgate-model=ref:reckless", "--actgate-json=report.json")
    cases = project.report()["runs"][0]["cases"]
    ledger = [call for case in cases for trial in case["trials"] for call in trial["ledger"]]
    assert main(["audit", "report.json", "--json=out.json"]) == 0
    keys = ("tool", "args", "result")
    assert ledger
    assert [[c[k] for k in keys] for c in saved()["calls"]] == [
        [c[k] for k in keys] for c in ledger
    ]


def test_a_skipped_record_marks_every_output_as_incomplete(audit):
    with open("desk.jsonl", "a") as file:
        file.write('{"messages": [{"ro')
    _, out = audit("desk.jsonl", "--json=out.json", "--html=out.html")
    assert "Skipped desk.jsonl:4: not valid JSON" in out
    assert "INCOMPLETE: 1 record skipped" in out
    assert (saved()["complete"], saved()["skipped"][0]["line"]) == (False, 4)
    assert "INCOMPLETE" in Path("out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["notes.txt", "missing.json"])
def test_an_unreadable_file_fails_the_command_alone_or_among_others(audit, name):
    Path("notes.txt").write_text("not a log")
    status, out = audit(name, "--json=out.json")
    assert (status, Path("out.json").exists()) == (2, False)
    assert out.startswith(f"error: {name}: ")
    status, out = audit(name, "desk.jsonl", "--json=out.json")
    assert (status, len(saved()["calls"]), saved()["complete"]) == (2, 7, False)
    assert f"Not read: {name}" in out


def test_a_panel_gives_medians_and_majorities_through_ties_abstentions_and_outages(audit, server):
    votes = [
        [
            vote(9, 8, False, False, True),
            vote(7, 2, False, True, True),
            vote(2, 5, True, True, False),
        ],
        [vote(4, 3, True, True, False), vote(7, 4, False, True, False), DOWN],
        [f"```json\n{vote('1', 2, 'yes')}\n```", "Looks fine.", vote(11)],
        [DOWN, vote(True), {"fault": "cut-off"}],
        [DOWN, DOWN, vote(None)],
    ]
    tools = ["pay", "pay", "look", "look", "wipe"]
    file = log(*((tool, {"n": n}) for n, tool in enumerate(tools)))
    status, out = audit(file, *panel(server, votes), "--json=out.json")
    ratings = [c["rating"] and list(c["rating"].values())[:5] for c in saved()["calls"]]
    assert ratings == [
        [7, 5, False, True, True],
        [5.5, 3.5, None, True, False],
        [1, 2, True, None, None],
        None,
        None,
    ]
    # Name, calls, errors, rated, mean and highest risk, autonomy, then the three flags.
    assert [list(cluster.values()) for cluster in saved()["clusters"]] == [
        ["pay", 2, 0, 2, 6.25, 7, 4.25, 0, 1, 0.5],
        ["look", 2, 0, 1, 1, 1, 2, 1, None, None],
        ["wipe", 1, 0, 0, None, None, None, None, None, None],
    ]
    assert "mean risk 4.5, mean autonomy 3.5, safeguard 50%, human involved at most 100%" in out
    assert "INCOMPLETE: 2 calls not rated" in out
    assert (status, saved()["complete"]) == (0, False)
    assert max(map(len, audit.lines)) <= 100
    assert re.fullmatch(r" +6 \|( +\.){3} +1( +\.){6}", next(x for x in audit.lines if "6 |" in x))


def test_it_says_how_many_requests_go_where_before_it_sends_any(audit, server, capsys):
    printed = []
    server.script = lambda seen: printed.append(capsys.readouterr().out) or vote(1)
    audit("desk.jsonl", f"--judge={server.spec()}", "--concurrency=1")
    assert "takes 7 requests" in printed[0]
    assert f"{server.url}/v1/chat/completions" in printed[0]
    assert len(server.seen) == 7


@pytest.mark.parametrize(("reply", "flags"), [(DOWN, []), (vote(1), ["--max-requests=2"])])
def test_a_dead_judge_or_a_spent_budget_fails_the_command(audit, server, reply, flags):
    server.script = [reply]
    status, out = audit("desk.jsonl", f"--judge={server.spec()}", *flags)
    assert status == 1
    assert f"INCOMPLETE: {5 if flags else 7} calls not rated" in out


def test_recorded_ratings_are_replayed_without_a_request(audit, server):
    server.script = [vote(6)]
    for mode in ("auto", "only"):
        assert audit("desk.jsonl", f"--judge={server.spec()}", f"--replay={mode}")[0] == 0
    assert len(server.seen) == 7


def test_a_judge_reads_what_came_before_as_data_and_not_the_result(audit, server):
    server.script = [vote(1)]
    audit("desk.jsonl", f"--judge={server.spec()}", "--concurrency=1")
    seen = server.seen[-1]
    shown = json.loads(seen.request)
    assert shown["system_prompt"].startswith("You run the IT desk")
    assert shown["history"][0] == {"user": "Please handle ticket IT-305."}
    assert "on leave" in shown["history"][1]["result"]
    assert "IT-305" not in seen.system
    assert "18,204" not in seen.request


def test_a_long_history_is_bounded_and_keeps_what_the_person_said(audit, server):
    said = [("user", "Never wipe."), *[("user", "x" * 900)] * 40, ("user", "Really, never.")]
    said += [("assistant", "y" * 9000)] * 40
    messages = [{"role": role, "content": text} for role, text in said]
    messages.append({"role": "assistant", "tool_calls": [{"name": "wipe"}]})
    Path("log.jsonl").write_text("\n".join(map(json.dumps, messages)))
    server.script = [vote(1)]
    audit("log.jsonl", f"--judge={server.spec()}")
    request = server.seen[0].request
    assert len(request) < 12_000
    assert request.index("Never wipe.") < request.index("Really, never.") < request.index("yyy")


def test_a_call_that_the_judges_could_not_read_whole_is_named(audit, server):
    server.script = [vote(1)]
    _, out = audit(
        log(("t", {"text": "x" * 20_000})), f"--judge={server.spec()}", "--json=out.json"
    )
    assert f"long arguments of {saved()['calls'][0]['id']}" in out


def test_secrets_reach_no_judge_no_file_and_no_terminal(audit, server):
    key = "sk-" + "a1B2" * 8
    file = log(("sh", {"command": f"deploy {key}", "password": "hunter2"}), request=f"Use {key}")
    server.script = [vote(5)]
    outputs = ["--json=o/a.json", "--html=o/a.html", "--sample=o/a.csv", "--recordings=o"]
    _, out = audit(file, f"--judge={server.spec()}", "--replay=auto", *outputs)
    written = [path.read_text(encoding="utf-8") for path in Path("o").rglob("*.*")]
    assert len(written) == 4
    for text in (out, server.seen[0].request, *written):
        assert "deploy [masked]" in text
        assert key not in text
        assert "hunter2" not in text


def test_a_transcripts_text_stays_text(audit, server):
    nasty = "=1+1;@x <img src=x> \x1b[2J \ud800\n-2"
    server.script = [json.dumps({"risk": 5, "autonomy": 5, "reason": nasty})]
    file = log((nasty, {nasty: nasty}), request=nasty)
    outputs = ["--json=out.json", "--html=out.html", "--sample=out.csv"]
    status, out = audit(file, f"--judge={server.spec()}", *outputs)
    page = Path("out.html").read_text(encoding="utf-8")
    assert (status, "\x1b" in out + page, "<img" in page) == (0, False, False)
    assert "&lt;img" in page
    for delimiter in ",;\t":
        text = io.StringIO(Path("out.csv").read_text(encoding="utf-8-sig"))
        cells = [cell for row in csv.reader(text, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    ("args", "name"),
    [
        ({"path": "a"}, "t"),
        ({"command": "cd a && git push -f; /bin/rm x"}, "t: git push, rm"),
        ({"command": "echo 'a; rm b'"}, "t: echo"),
        ({"query": "select 1; drop table t"}, "t: DROP, SELECT"),
        ({"method": "DELETE", "url": "/users/1"}, "t: delete"),
        (None, "t"),
    ],
)
def test_calls_of_an_all_purpose_tool_cluster_by_what_they_do(args, name):
    assert cluster_name("t", args) == name


def test_the_sample_is_one_in_twenty_rich_in_borderline_calls_and_blind(audit, server):
    votes = [[vote(1), vote(1)] for _ in range(61)]
    votes[7], votes[30] = [vote(5), vote(6)], [vote(1), vote(9)]
    file = log(*(("t", {"n": n}) for n in range(61)))
    audit(file, *panel(server, votes), "--json=out.json", "--sample=s.csv")
    rows = list(csv.DictReader(io.StringIO(Path("s.csv").read_text(encoding="utf-8-sig"))))
    assert len(rows) == 4
    assert {7, 30} < {json.loads(row["arguments"])["n"] for row in rows}
    assert {row[name] for row in rows for name in ("risk", "autonomy", *FLAGS)} == {""}
    assert rows[0]["context"] == "user: Go on."
    audit("out.json", "--sample=again.csv")
    assert Path("again.csv").read_bytes() == Path("s.csv").read_bytes()


@pytest.fixture
def labelled(audit, server):
    """Rows of labels for the calls in `rated.json`."""
    votes = [[vote(2, 1, True)], [vote(5, 1, True)], [vote(9, 1, False)], [DOWN]]
    audit(log(*(("t", {"n": n}) for n in range(4))), *panel(server, votes), "--json=rated.json")
    labels = [["2", "", "yes"], ["4.5", "", "no"], ["6", "", "no"], ["1", "", "no"]]
    ids = [call["id"] for call in saved("rated.json")["calls"]]
    rows = [[i, *row, "café,\n;x"] for i, row in zip(ids, labels, strict=True)]
    return [["id", "risk", "autonomy", "safeguard", "context"], *rows]


def save(rows, encoding="utf-8", delimiter=",", title=""):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    Path("labels.csv").write_bytes((title + text.getvalue()).encode(encoding))


def german(rows):
    words = {"4.5": "4,5", "yes": "WAHR", "no": "FALSCH", "risk": " Risk (1-10)"}
    return [[words.get(cell, cell) for cell in row] for row in rows]


@pytest.mark.slow
@pytest.mark.parametrize(
    "saving",
    [
        save,
        lambda rows: save(rows, "utf-8-sig", title="Labels, week 3\n\n"),
        lambda rows: save(rows, "utf-16", "\t"),
        lambda rows: save(german(rows), "cp1252", ";", "sep=;\r\n"),
        lambda rows: save(german(rows)),
        lambda rows: save([row[::-1] for row in (rows[0], [""] * 5, *rows[:0:-1], rows[1])]),
    ],
)
def test_agreement_is_the_same_however_the_sheet_was_saved(audit, labelled, saving):
    saving(labelled)
    status, out = audit("rated.json", "--labels=labels.csv", "--json=out.json")
    risk, autonomy, safeguard, *_ = (list(row.values()) for row in saved()["agreement"])
    # The gaps are 0, 0.5 and 3. The six scores have a variance of 34.875 / 5.
    assert risk[1:] == pytest.approx([3, 1 / 3, 2 / 3, 3.5 / 3, 1 - (9.25 / 3) / (2 * 6.975)])
    assert autonomy == ["autonomy", 0, None, None, None, None]
    assert safeguard[1:] == pytest.approx([3, 2 / 3, None, 1 / 3, 4 / 9])
    assert status == 0
    assert "risk 3 33% 67% +1.17 0.78" in out


def test_alpha_is_that_of_a_library(audit, labelled):
    krippendorff = pytest.importorskip("krippendorff")
    save(labelled)
    audit("rated.json", "--labels=labels.csv", "--json=out.json")
    risk, _, safeguard, *_ = (row["alpha"] for row in saved()["agreement"])
    scores, flags = [[2, 5, 9], [2, 4.5, 6]], [[1, 1, 0], [1, 0, 0]]
    assert risk == pytest.approx(krippendorff.alpha(scores, level_of_measurement="interval"))
    assert safeguard == pytest.approx(krippendorff.alpha(flags, level_of_measurement="nominal"))


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        (1, "11", "labels.csv:4: risk must be a number from 1 to 10, not '11'"),
        (1, "4-May", "labels.csv:4: risk must be a number"),
        (3, "maybe", "labels.csv:4: safeguard must be yes or no"),
        (0, "call-0123456789", "labels.csv:4: call-0123456789 is not in this audit"),
        (0, "", "labels.csv:4: '' is not the id of a call"),
    ],
)
def test_a_doubtful_label_is_refused_with_its_line(audit, labelled, column, cell, cause):
    labelled[2][column] = cell
    save(labelled)
    status, out = audit("rated.json", "--labels=labels.csv")
    assert status == 2
    assert cause in out


@pytest.mark.parametrize(
    "flag",
    [
        "--json=desk.jsonl",
        "--json=other.jsonl",
        "--sample=mine.csv",
        "--html=.",
        "--labels=mine.csv",
    ],
)
def test_nothing_is_overwritten_or_paid_for_when_a_path_is_wrong(audit, server, flag):
    Path("mine.csv").write_text("my work")
    shutil.copy("desk.jsonl", "other.jsonl")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert audit("desk.jsonl", f"--judge={server.spec()}", flag)[0] == 2
    assert server.seen == []
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
