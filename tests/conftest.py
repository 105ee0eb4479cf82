import gc
import json
import os
import re
import shutil
from importlib.util import find_spec
from pathlib import Path
from pkgutil import walk_packages

import pytest
from hypothesis import settings
from scripted import Server
from support import OFFBOARD

import pytest_actgate

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# pytester forgets the modules that a run imports, and these are slow or unsafe to import twice.
for _module in ("openai", "anthropic", "aiohttp", "jsonschema", "tabulate", "jinja2"):
    if find_spec(_module):
        __import__(_module)
for _module in walk_packages(pytest_actgate.__path__, "pytest_actgate."):
    # The adapters would bring their frameworks, and __main__ would run.
    if not re.search(r"__main__|agents\._(langchain|openai|pydantic|command)\.", _module.name):
        __import__(_module.name)

_AMBIENT = (
    "ACTGATE_MODEL",
    "OPENAI_",
    "ANTHROPIC_",
    "GEMINI_",
    "GROQ_",
    "DEEPSEEK_",
    "OPENROUTER_",
)


def pytest_collection_finish():
    """Or every full collection of garbage would walk the SDKs, the frameworks and SciPy."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _no_real_provider(monkeypatch):
    for name in list(os.environ):
        if name.startswith(_AMBIENT):
            monkeypatch.delenv(name)


@pytest.fixture
def server():
    server = Server()
    yield server
    server.close()


@pytest.fixture(scope="session")
def reference():
    """Other people's data, which is not part of this project."""
    folder = os.environ.get("ACTGATE_REFERENCE_DATA")
    if not folder:
        pytest.skip("ACTGATE_REFERENCE_DATA is not set")
    return Path(folder)


class Project:
    """A user's repository, with only this plugin loaded unless a test adds `-p`."""

    def __init__(self, pytester):
        self.pytester, self.path = pytester, pytester.path

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def add_offboard(self):
        shutil.copy(OFFBOARD, self.path)

    def run(self, *args):
        return self.pytester.runpytest_inprocess("-p", "actgate", *args)

    def spawn(self, *args):
        return self.pytester.runpytest_subprocess("-p", "actgate", *args, timeout=240)

    def report(self, name="report.json"):
        return json.loads((self.path / name).read_text(encoding="utf-8"))


@pytest.fixture
def project(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("COLUMNS", "100")
    # These change what pytest prints or does, and a test must see the same on every machine.
    for name in ("CI", "BUILD_NUMBER", "FORCE_COLOR", "NO_COLOR", "PYTEST_TIMEOUT"):
        monkeypatch.delenv(name, raising=False)
    return Project(pytester)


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
    assert {url.partition("#")[0] for url in requests} == {path.as_uri()}
