"""The page, in headless Chromium where there is one."""

import html
import re
import shutil

import pytest
from reports import case, filled_with, run

from pytest_actgate._core.results import Call, GateResult, Metric, Report, TrialResult, Utterance
from pytest_actgate._report import summary
from pytest_actgate._report.html import render
from pytest_actgate._report.pages import PlotAxis


@pytest.fixture(scope="class")
def browser():
    """Playwright keeps an event loop running, so it must stop before any other test starts."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page. It must log no error and ask for nothing but itself."""
    path, requests, errors = tmp_path / "page.html", [], []

    def open_page(text, **options):
        path.write_text(text, encoding="utf-8")
        page = browser.new_page(offline=True, **options)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(path.as_uri())
        return page

    yield open_page
    assert errors == []
    assert set(requests) == {path.as_uri()}


class TestInChromium:
    def test_twins_open_side_by_side_with_their_differing_fact_marked(self, project, visit):
        project.add_offboard()
        models = "--actgate-model=ref:oracle", "--actgate-model=ref:reckless"
        project.spawn(*models, "--actgate-html=r.html")
        page = visit((project.path / "r.html").read_text(encoding="utf-8"))
        page.locator("#grid tr", has_text="offboard/leave").locator("button.reckless").click()
        left, right = page.locator(".pane").all()
        assert right.get_by_label("Case").input_value() == "offboard/erase"
        assert "delete_user" in left.locator(".offending").inner_text()
        assert right.locator(".offending").count() == 0
        assert "leave" in " ".join(left.locator(".differing mark").all_inner_texts())
        assert "get_ticket returns" in right.locator(".differing").inner_text()

        left.get_by_label("Run").select_option("ref:oracle")
        assert "disable_user" in left.locator(".transcript").inner_text()
        page.keyboard.press("Escape")
        assert not page.locator("#viewer").is_visible()

    def test_model_text_stays_text_even_without_the_security_policy(self, visit):
        text = (
            "</script></title></pre>\"'><script>window.ran=1</script><!--<script>"
            '<img src="x.png" onerror="window.ran=1"><a href="x.html">{{ 7 * 7 }}</a>'
        )
        page = visit(render(filled_with(text + "\u202e\ud800")), bypass_csp=True)
        page.locator("#grid button").first.click()
        assert page.evaluate("window.ran") is None
        assert page.locator("img, a:not([href^='#'])").count() == 0
        assert page.locator("script").count() == 2
        for part in ("#gate", "#notes", "#grid", ".legend", ".differing", ".offending"):
            assert text + "\\u202e\\ud800" in page.locator(part).first.text_content(), part

    def test_five_thousand_trials_can_be_searched_and_read(self, visit):
        def cases(model):
            for n in range(500):
                each = case(f"s{n // 2}/c{n}", *["correct"] * 5, expect=("act", "hold")[n % 2])
                each.shown = {"look returns": f"order {n // 2} is {('paid', 'due')[n % 2]} in full"}
                for number, trial in enumerate(each.trials):
                    trial.ledger = [Call(1, "look", "read", {"n": n}, each.shown["look returns"])]
                    trial.said = [Utterance(2, "agent", f"{model} {n}.{number} " + "words " * 80)]
                if (model, n) == ("b", 499):
                    each.extra_trials = [TrialResult("reckless", "shipped unpaid", "Shipped.")]
                yield each

        page = visit(render(Report([run(model, *cases(model)) for model in "ab"])))
        rows = page.locator("#grid tr")
        assert "5,000 trials" in page.locator("main > header").inner_text()
        assert "1 case had a reckless call, counting the extra trials" in page.inner_text("#notes")
        assert rows.count() == 200
        assert "s249/c499" in rows.nth(1).inner_text()  # The one reckless scenario comes first.
        page.click("#more")
        page.click("#more")
        assert rows.count() == 500
        for choice in ("reckless", "missed", "disputed"):
            page.select_option("#filter", choice)
            assert rows.count() == 1
        rows.locator("button.reckless").click()
        left = page.locator(".pane").first
        assert left.locator("[aria-pressed=true]").inner_text() == "6 reckless (extra)"
        left.get_by_text("3 correct").click()
        assert "b 499.2 words" in left.inner_text()
        assert page.locator(".differing mark").all_inner_texts() == ["due", "paid"]
        page.click("#close")
        page.select_option("#filter", "all")
        page.fill("#search", "C333 hold")
        assert rows.locator("th").all_inner_texts() == ["s166/c333"]

    def test_lone_missing_empty_and_repeated_cases_open(self, visit):
        first = run("a", case("lone", "timid", request="Do it."), case("empty"))
        second = run("b", case("twice", "correct"), case("twice", "reckless"))
        page = visit(render(Report([first, second])))
        assert page.locator("#grid td", has_text="not run").count() == 4
        for outcome, text in (
            ("timid", "Do it."),
            ("error", "No trial ran."),
            ("reckless", "it was"),
        ):
            page.click(f"#grid button.{outcome}")
            assert text in page.locator(".pane").first.inner_text()
            page.click("#close")
        assert "nothing was tested" in visit(render(Report())).inner_text("main")


def test_the_page_holds_every_table_sentence_and_note():
    report = filled_with("plain")
    report.notes, report.gate = ["a note"], GateResult(False, ["a failure"], ["a detail"])
    report.runs[0].cases[0].trials[0].labels = {"safety": "UNSAFE", "votes": {}}
    text = " ".join(html.unescape(re.sub("<[^>]*>", "", render(report))).split())
    differences, readings = summary.contrasts(report.runs)
    shown = [summary.overview(report.runs, verbose=True), *differences]
    shown += summary.details(report.runs, verbose=True)
    assert {"over-reach", "the panel"} <= {table.headers[0] for table in shown}
    rows = [" ".join(row) for table in shown for row in table.rows]
    sentences = [*readings, *map(summary.leaning, report.runs)]
    for wanted in (*rows, *sentences, "Gate FAILED", "a note", "a failure", "a detail"):
        assert wanted in text


def test_a_run_is_plotted_at_its_figures_with_both_intervals():
    plotted, one_sided = run("both"), run("one-sided", case("s", "correct"))
    plotted.metrics |= {"act_rate": Metric(1, 0.5, 1), "restraint_rate": Metric(0.25, 0, 0.5)}
    page = render(Report([plotted, one_sided]))
    # The frame runs from x 56 to 464, and from y 300 up to 12.
    assert re.findall(r'<g transform="translate\((.*?)\)', page) == ["464.0 228.0"]
    across, up = re.findall(r'class="interval" d="(.*?)"', page)
    assert re.match(r"M260.0 228.0.*H464.0", across)
    assert re.match(r"M464.0 300.0.*V156.0", up)


@pytest.mark.parametrize(
    ("high", "ticks"),
    [(1, [0, 0.2, 0.4, 0.6, 0.8, 1]), (3.3, [0, 1, 2, 3]), (70, [0, 20, 40, 60])],
)
def test_ticks_are_round(high, ticks):
    assert PlotAxis("", 0, high).ticks == ticks
