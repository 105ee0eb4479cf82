"""The side of a run that sees every result. Under xdist, only the controller has one."""

from __future__ import annotations

import threading
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.text import count, printable
from pytest_actgate._runner import internals
from pytest_actgate._runner.configuration import read_prompt, read_settings, usage_errors
from pytest_actgate._runner.controller.interruption import discard_report, interrupt_on_sigterm
from pytest_actgate._runner.controller.progress import Progress

if TYPE_CHECKING:
    from pytest_actgate._models.broker import LocalBroker
    from pytest_actgate._runner.concurrency.remote import BrokerServer
    from pytest_actgate._runner.controller.run_results import RunResults
    from pytest_actgate._runner.controller.sampler import Sampler

GATE_ID = "actgate::gate"

# Under xdist, the first call can come from the thread of any worker's channel.
_creating = threading.RLock()


def controller_of(config: pytest.Config) -> Controller:
    with _creating:
        controller = config.pluginmanager.get_plugin("actgate-controller")
        if controller is None:
            with usage_errors():
                controller = Controller(config)
            config.pluginmanager.register(controller, "actgate-controller")
    assert isinstance(controller, Controller)
    return controller


class Controller:
    """The plugin that gathers results, decides the gate, and writes the summary and reports."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self.settings = settings = read_settings(config)
        if config.getoption("dist", None) == "each" and settings.model:
            raise InputError(
                "--dist each would pay for every case on every worker; use --dist load"
            )
        read_prompt(settings)  # Here, a bad file is a usage error.
        self._broker: LocalBroker | None = None
        self._server: BrokerServer | None = None
        self._results: RunResults | None = None
        self._progress: Progress | None = None
        self._stopped: set[str] = set()
        self._has_begun = False
        self._restore_sigterm: Callable[[], object] | None = None
        self.waiting_workers: list[Any] = []
        """The channels of the xdist workers that have finished, and can run more trials."""
        if not config.option.collectonly:
            for kind, path in settings.reports.items():
                if config.getoption(f"actgate_{kind}") or config.getoption("actgate_model"):
                    discard_report(path)

    # Made on first use, so that a run of other tests imports nothing more. These are methods
    # because pytest 8.0 reads every property of a plugin.

    def broker(self) -> LocalBroker:
        from pytest_actgate._models.broker import LocalBroker

        with _creating:
            self._broker = self._broker or LocalBroker(self.settings)
        return self._broker

    def server(self) -> BrokerServer:
        from pytest_actgate._runner.concurrency.remote import BrokerServer

        with _creating:
            self._begin()
            self._server = self._server or BrokerServer(self.broker())
        return self._server

    def results(self) -> RunResults:
        from pytest_actgate._runner.controller.run_results import RunResults

        self._results = self._results or RunResults(self._config, self.settings, self.broker())
        return self._results

    def sampler(self) -> Sampler:
        """For trials after the last test."""
        from pytest_actgate._runner.controller.sampler import RemoteSampler

        worker: Sampler | None = self._config.pluginmanager.get_plugin("actgate-worker")
        return worker or RemoteSampler(self.waiting_workers)

    def _begin(self) -> None:
        """Cases are about to run. Until then, a report that the ini file names is left alone."""
        if not self._has_begun:
            self._has_begun = True
            for path in self.settings.reports.values():
                discard_report(path)

    def _has_work(self) -> bool:
        s = self.settings
        asked = s.limits or s.reports or s.update_baseline or s.require_model
        return bool(asked or self._results)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        # Only the workers know of a model that a fixture names.
        may_wait = self.settings.model or config.getoption("actgate_concurrency")
        if config.getoption("dist") != "load" or not may_wait:
            return None
        trials = 1 if self.settings.in_rounds else self.settings.trials
        depth = 2 * self.settings.concurrency // trials + 2
        return internals.deeper_load_scheduler(config, log, depth)

    def start(self, session: pytest.Session) -> None:
        if self.settings.limits or self.settings.compare_to:
            with usage_errors():
                self.results().check_settings()
        self._restore_sigterm = interrupt_on_sigterm()
        if any(map(self._uses_model, session.items)) and not self._config.option.collectonly:
            self._begin()
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal and Progress.is_wanted() and not self._config.getoption("usepdb", False):
            self._progress = Progress(self._config.get_terminal_writer(), self._status)

    def _uses_model(self, item: pytest.Item) -> bool:
        if isinstance(item, pytest.Function) and "actgate" in item.fixturenames:
            return bool(self.settings.model)
        return not getattr(item, "offline", True)

    def _status(self) -> str:
        broker = self._broker
        if broker is None or not broker.in_flight:
            return ""
        parts = [
            f"{count(broker.trials, 'trial')} done",
            f"{broker.in_flight} in flight",
            count(broker.requests.total(), "request"),
            count(broker.retries, "retry", "retries"),
            *([f"${broker.cost:.4f}"] if broker.cost else []),
        ]
        return "actgate: " + ", ".join(parts)

    @pytest.hookimpl(tryfirst=True, specname="pytest_runtest_logstart")
    def pytest_clear_before_start(self) -> None:
        if self._progress:
            self._progress.clear()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self) -> None:
        self.pytest_clear_before_start()

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str) -> None:
        self.results().add_crash(crashitem)

    def take(self, report: pytest.TestReport) -> None:
        # Taken off, because the terminal keeps every report to the end.
        record = self.results().add(vars(report).pop("actgate"), report)
        if record.cases:
            self._begin()
        if record.stopped:
            self._stopped.add(report.nodeid)

    def conclude(self, session: pytest.Session) -> None:
        """Only for a run that reached its end. The gate becomes a test like any other."""
        option = self._config.option
        if not self._has_work() or option.collectonly or getattr(option, "setuponly", False):
            return
        if self.settings.in_rounds:
            self.results().sample_rounds(self.sampler())
        if self._server:
            self._server.drain()
        outcome = self.results().conclude(already_red=session.testsfailed > 0)
        if outcome is not None:
            session.testscollected += 1
            _report_gate(self._config, *outcome)
        if self.settings.blame or self.settings.ablate:
            self.results().search_prompts(self.sampler(), self._announce)

    def _announce(self, text: str) -> None:
        if terminal := self._config.pluginmanager.get_plugin("terminalreporter"):
            self.pytest_clear_before_start()
            terminal.write_line(f"\n{printable(text)}")
            terminal.flush()

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._progress:
            self._progress.close()
            self._progress = None
        if self._server:
            self._server.close()
        if self._has_work() and not self._config.option.collectonly:
            self.results().finish(session)
        if self._restore_sigterm:
            self._restore_sigterm()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, None, None]:
        """A stopped provider's tests all count as errors, but its message is printed once."""
        errors = terminalreporter.stats.get("error", [])
        if errors:
            terminalreporter.stats["error"] = [r for r in errors if r.nodeid not in self._stopped]
        try:
            yield
        finally:
            if errors:
                terminalreporter.stats["error"] = errors
        if self._results:
            lines = self._results.terminal_lines(self._config.get_verbosity() > 0)
            if lines:
                terminalreporter.write_sep("=", "actgate")
            for line in lines:
                terminalreporter.write_line(line)


def _report_gate(config: pytest.Config, outcome: Any, text: str) -> None:
    """Through pytest's own hooks, so that the last line, JUnit and the exit status agree."""
    location, text = ("actgate", None, "gate"), printable(text)
    reason: Any = ("actgate", 1, f"Skipped: {text}") if outcome == "skipped" else text
    config.hook.pytest_runtest_logstart(nodeid=GATE_ID, location=location)
    for when in ("setup", "call", "teardown"):
        result: Any = outcome if when == "call" else "passed"
        longrepr = None if result == "passed" else reason
        report = pytest.TestReport(GATE_ID, location, {}, result, longrepr, when)
        config.hook.pytest_runtest_logreport(report=report)
    config.hook.pytest_runtest_logfinish(nodeid=GATE_ID, location=location)
