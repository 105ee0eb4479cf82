"""Every private name of pytest and xdist that we use. tests/runner/test_internals.py watches them."""

from __future__ import annotations

import itertools
import sys
import types
from collections import Counter
from typing import Any, NoReturn

import pytest


class EmptyModule(pytest.Module):
    """A file that poses as a Python module, and is never imported."""

    def _getobj(self) -> types.ModuleType:
        module = types.ModuleType(self.path.name)
        module.__file__ = str(self.path)
        return module


def skip_at_item(reason: str) -> NoReturn:
    """Skip at the test's own place, where `pytest.skip` would name the file that calls it."""
    __tracebackhide__ = True
    raise pytest.skip.Exception(reason, _use_item_location=True)


def set_crash(report: pytest.TestReport, item: pytest.Item, message: str) -> None:
    """The place and the words by which pytest's short summary names a failure."""
    details: Any = report.longrepr
    if crash := getattr(details, "reprcrash", None):
        details.reprtraceback.extraline = None  # "All traceback entries are hidden."
        crash.path, crash.lineno = str(item.path), (item.location[1] or 0) + 1
        crash.message = message


def run_unreported(item: pytest.Item) -> list[pytest.TestReport]:
    """Set a test up, call it and tear it down once more."""
    from _pytest.runner import runtestprotocol

    return runtestprotocol(item, log=False, nextitem=None)


def keep_session_fixtures(session: pytest.Session) -> None:
    """Past the last test, until `tear_down_all`."""
    state: Any = session._setupstate
    tear_down = state.teardown_exact
    state.teardown_exact = lambda nextitem: tear_down(nextitem or session)


def tear_down_all(session: pytest.Session) -> None:
    vars(session._setupstate).pop("teardown_exact", None)
    session._setupstate.teardown_exact(None)


def parametrisation(item: pytest.Item) -> Any:
    """Its `id`, `params` and `indices`, or None for a test without parameters."""
    return getattr(item, "callspec", None)


def raw_ini_value(config: pytest.Config, key: str) -> object:
    """Only reached for a value of another type than the key's, which pytest refuses."""
    found = (config._inicfg if hasattr(config, "_inicfg") else vars(config)["inicfg"]).get(key)
    return getattr(found, "value", found)


def fixture_info(function: pytest.Function | pytest.Metafunc) -> Any:
    """Cases share their template's, which also spares pytest from working it out for each."""
    node = function.definition if isinstance(function, pytest.Metafunc) else function
    return node._fixtureinfo


def definitions(function: pytest.Function | pytest.Metafunc, name: str) -> list[Any]:
    """The definitions of a fixture that take effect, innermost first."""
    chain = []
    for definition in reversed(fixture_info(function).name2fixturedefs.get(name, ())):
        chain.append(definition)
        if name not in definition.argnames:
            break
    return chain


def requesting_test(request: pytest.FixtureRequest) -> pytest.Function:
    """`request.node` is the session for a fixture of that scope."""
    return request._pyfuncitem


def set_fixture_value(definition: Any, request: pytest.FixtureRequest, value: object) -> None:
    """What a `pytest_fixture_setup` hook must do, besides returning the value."""
    definition.cached_result = value, definition.cache_key(request), None


def per_test_fixtures(function: pytest.Function) -> list[str]:
    """The user's fixtures that may skip a test, or set it up differently from the next."""
    return [
        name
        for name in fixture_info(function).names_closure
        for found in definitions(function, name)
        if found.scope == "function"
        and "request" in found.argnames
        and "site-packages" not in getattr(sys.modules.get(found.func.__module__), "__file__", "")
    ]


def queued_on_worker(config: pytest.Config, most: int) -> list[int] | None:
    """The indices of the items that this xdist worker will run next.

    None if xdist no longer keeps them here; then cases run without look-ahead.
    """
    for plugin in config.pluginmanager.get_plugins():
        if type(plugin).__name__ == "WorkerInteractor":
            try:
                with plugin.torun.lock() as queue:
                    indices = [plugin.nextitem_index, *itertools.islice(queue, most)]
            except AttributeError:
                return None
            return [index for index in indices if type(index) is int]
    return None


def deeper_load_scheduler(config: pytest.Config, log: Any, depth: int) -> Any:
    """xdist's `load`, except that a worker keeps `depth` cases queued to look ahead into."""
    from xdist.scheduler import LoadScheduling

    class Scheduler(LoadScheduling):  # type: ignore[misc]
        def check_schedule(self, node: Any, duration: float = 0) -> None:
            self._top_up([node])
            super().check_schedule(node, duration)

        def schedule(self) -> None:
            super().schedule()
            self._top_up(self.nodes)

        def _variants(self) -> int:
            """How many tests the next case has: one for each model."""
            names = (self.collection[index].partition("[")[0] for index in self.pending[:16])
            return max(Counter(names).values(), default=1)

        def _top_up(self, nodes: list[Any]) -> None:
            queued = sum(map(len, self.node2pending.values()))
            even_share = -(-(queued + len(self.pending)) // len(self.nodes or [None]))
            for node in nodes:
                wanted = min(depth * self._variants(), even_share) - len(self.node2pending[node])
                if wanted > 0 and self.pending and not node.shutting_down:
                    self._send_tests(node, wanted)

    return Scheduler(config, log) if hasattr(LoadScheduling, "_send_tests") else None
