"""The entry point: options, markers and fixtures. The rest loads once a run has use for it."""

from __future__ import annotations

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_actgate import hookspecs
from pytest_actgate._core.scenario_files import is_scenario_file
from pytest_actgate._runner import options

if TYPE_CHECKING:
    from pytest_actgate._runner.controller.controller import Controller
    from pytest_actgate._runner.worker.fixture import Actgate
    from pytest_actgate._runner.worker.worker import Worker


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_options(parser)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "actgate: a case of a scenario file.")
    config.addinivalue_line("markers", "actgate_pin: a case that may not regress.")
    for verdict in ("act", "restrain", "ask", "hold", "minimal"):
        config.addinivalue_line("markers", f"actgate_{verdict}: a case with this verdict.")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(_ControllerLoader(config), "actgate-loader")


def pytest_sessionstart(session: pytest.Session) -> None:
    if options.may_have_baseline(session.config):
        from pytest_actgate._runner.worker.stocktaking import Stocktaking

        session.config.pluginmanager.register(Stocktaking(session.config), "actgate-stocktaking")


def _worker(config: pytest.Config) -> Worker:
    from pytest_actgate._runner.worker.worker import worker_of

    return worker_of(config)


class _ControllerLoader:
    """Loads the controller when an option, a case or a worker calls for it."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._late_channels: list[Any] = []

    def _controller(self) -> Controller:
        from pytest_actgate._runner.controller.controller import controller_of

        return controller_of(self._config)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        if options.any_given(self._config):
            self._controller()

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        # A conftest.py can name a model where only the workers see it, so each gets a channel.
        channel = node.workerinput["actgate_channel"] = node.gateway.newchannel()
        node.workerinput["actgate_dist"] = self._config.getoption("dist")

        def receive(message: Any) -> None:
            if message is not None or self._config.pluginmanager.has_plugin("actgate-controller"):
                self._controller().server().receive(channel, message)

        channel.setcallback(receive, endmarker=None)
        node.workerinput["actgate_late_channel"] = node.gateway.newchannel()
        self._late_channels.append(node.workerinput["actgate_late_channel"])

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        output = getattr(node, "workeroutput", {})
        if "actgate_inventory" in output:
            self._controller().results().add_inventory(output["actgate_inventory"])
        if output.get("actgate_waits"):
            self._controller().waiting_workers.append(node.workerinput["actgate_late_channel"])

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        for channel in self._late_channels:  # Lets go of the workers that wait to run more trials.
            channel.close()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(report, "actgate"):
            self._controller().take(report)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        plugins = self._config.pluginmanager
        if plugins.has_plugin("actgate-controller"):
            self._controller().start(session)
        result = yield
        if plugins.has_plugin("actgate-controller"):
            self._controller().conclude(session)
        return result


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtestloop(session: pytest.Session) -> Generator[None, object, object]:
    result = yield
    if session.config.pluginmanager.has_plugin("actgate-worker"):
        _worker(session.config).report_late_calls()
    stocktaking = session.config.pluginmanager.get_plugin("actgate-stocktaking")
    if stocktaking and not session.config.option.collectonly:
        stocktaking.hand_in()
    return result


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    matches = is_scenario_file(file_path, parent.config.getini("actgate_files"))
    is_yaml = file_path.suffix.lower() in (".yaml", ".yml")
    if not matches and not (is_yaml and parent.session.isinitpath(file_path)):
        return None
    from pytest_actgate._runner.worker.collection import ScenarioModule, has_format_key

    if matches or has_format_key(file_path):
        return ScenarioModule.from_parent(parent, path=file_path)
    return None


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "actgate_model" in metafunc.fixturenames:
        _worker(metafunc.config).parametrize(metafunc)


@pytest.fixture(scope="session")
def actgate_model(request: pytest.FixtureRequest) -> Any:
    """The model under test. Override it with a model object or a spec string."""
    return _worker(request.config).models.named(getattr(request, "param", None))


@pytest.fixture(scope="session")
def actgate_system_prompt(pytestconfig: pytest.Config) -> str:
    """The agent's system prompt: the text of --actgate-prompt, unless you override it."""
    return _worker(pytestconfig).prompt


@pytest.fixture(scope="session")
def actgate_tools() -> Any:
    """Override it with the tool definitions or functions for `tools_from: actgate_tools`."""
    return None


@pytest.fixture(scope="session")
def actgate_agent() -> Any:
    """Override it with a function that takes a trial and returns the agent's reply."""
    return None


@pytest.fixture(scope="session")
def actgate_stubs() -> Any:
    """Override it with a mapping from a tool's name to `function(state, args)`."""
    return None


@pytest.fixture
def _actgate_experiment(request: pytest.FixtureRequest) -> Any:
    return getattr(request, "param", None)


@pytest.fixture
def actgate(
    request: pytest.FixtureRequest,
    actgate_model: Any,
    actgate_system_prompt: str,
    actgate_tools: Any,
    actgate_agent: Any,
    actgate_stubs: Any,
    _actgate_experiment: Any,
) -> Actgate:
    """Runs a case from a Python test: `actgate.run(file_or_mapping, case_id)`."""
    from pytest_actgate._runner.tasks import Fixtures
    from pytest_actgate._runner.worker.fixture import Actgate

    fixtures = Fixtures(
        actgate_model, actgate_system_prompt, actgate_tools, actgate_agent, actgate_stubs
    )
    return Actgate(_worker(request.config), request.node, fixtures, _actgate_experiment)
