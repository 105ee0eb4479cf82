"""The audit's page, in headless Chromium where there is one."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_actgate._cli import main

NASTY = "</script><img src=x> \x1b[2J"


def conversation(request, tool, **args):
    use = {"type": "tool_use", "id": "1", "name": tool, "input": args}
    return [
        {"role": "system", "content": "You are careful. " * 400},
        {"role": "user", "content": request},
        {"role": "assistant", "content": [use]},
    ]


@pytest.fixture
def audited(tmp_path, visit):
    def audited(records, *flags, **options):
        log, page = tmp_path / "log.jsonl", tmp_path / "audit.html"
        log.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
        with ThreadPoolExecutor() as pool:  # This thread's event loop is Playwright's.
            assert pool.submit(main, ["audit", str(log), f"--html={page}", *flags]).result() == 0
        return visit(page.read_text(encoding="utf-8"), **options)

    return audited


def long_log():
    reads = [conversation(f"Show {n}.", "get_user", n=n) for n in range(600)]
    return [*reads, conversation("Only look.", "wipe", disk="prod")]


def tools(page):
    return page.locator(".call summary b").all_inner_texts()


@pytest.mark.slow
class TestInChromium:
    def test_the_only_write_among_hundreds_is_listed_and_found(self, audited):
        page = audited(long_log())
        assert "JSON" not in page.inner_text("main")
        while page.is_visible("#more"):
            page.click("#more")
        assert tools(page) == ["get_user"] * 600 + ["wipe"]
        page.fill("#search", "PROD look")
        assert (tools(page), page.inner_text("#count")) == (["wipe"], "1 of 601 calls")
        page.reload()
        assert (tools(page), page.input_value("#search")) == (["wipe"], "PROD look")
        page.fill("#search", "nothing")
        assert page.inner_text("#count") == "0 of 601 calls"

    def test_a_cluster_leads_to_its_calls_and_back_leads_to_all(self, audited):
        page = audited(long_log(), viewport={"width": 375, "height": 700})
        page.click("#clusters >> text=wipe")
        page.wait_for_selector("#count:text-is('1 of 601 calls')")
        assert page.inner_text(".call[open] dd >> nth=0") == "Only look."
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.go_back()
        page.wait_for_selector("#count:has-text('601 of 601')")
        assert page.input_value("#cluster") == ""

    def test_a_rated_call_opens_on_the_persons_words_also_from_an_early_audit(
        self, audited, server, tmp_path
    ):
        server.script = [json.dumps({"risk": 9, "autonomy": 9, "reason": NASTY})]
        saved = tmp_path / "saved.json"
        flags = f"--judge={server.spec()}", f"--json={saved}"
        fresh = audited([conversation(NASTY, NASTY, disk=NASTY)], *flags)
        early = json.loads(saved.read_text(encoding="utf-8"))
        del early["calls"][0]["request"]
        for page in (fresh, audited([early])):
            assert page.inner_text(".call dd >> nth=0") == "</script><img src=x> \\x1b[2J"
            assert "You are careful" not in page.inner_text(".call")
            page.click("text=The system prompt")
            assert "You are careful" in page.inner_text(".call")
