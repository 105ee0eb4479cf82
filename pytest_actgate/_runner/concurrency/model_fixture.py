"""The values of `actgate_model` for several models at once.

pytest keeps one value of a parametrised fixture at a time. To run models side by side, we call the
fixture's function ourselves, once for each parameter, and hand pytest the value when it asks.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Hashable, Sequence
from types import SimpleNamespace
from typing import Any

import pytest

from pytest_actgate._runner import internals
from pytest_actgate._runner.item import CaseItem

NAME = "actgate_model"
# The `request` that we pass has only `param` and `config`.
_NEEDS_PYTEST = frozenset({"addfinalizer", "getfixturevalue", "node", "session"})


def why_one_at_a_time(template: pytest.Function) -> str | None:
    """What keeps the model of this test from being in use beside another."""
    for name in internals.fixture_info(template).names_closure:
        if name != NAME and any(NAME in d.argnames for d in internals.definitions(template, name)):
            return f"the fixture {name} is set up for each model"
    overrides = _overrides(template, NAME)
    if len(overrides) > 1 or not all(_is_plain(override.func) for override in overrides):
        return f"{NAME} does more than return a value"
    if _may_configure_the_agent(template) and not _is_a_model(_param(template)):
        return f"{NAME} may choose the model that your agent uses"
    return None


def _overrides(function: pytest.Function, name: str) -> list[Any]:
    found = internals.definitions(function, name)
    return [each for each in found if each.func.__module__ != "pytest_actgate.plugin"]


def _is_plain(function: Callable[..., Any]) -> bool:
    """Not async, and with nothing to tear down."""
    code = inspect.unwrap(function).__code__
    resumable = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
    return not code.co_flags & resumable and _NEEDS_PYTEST.isdisjoint(code.co_names)


def _may_configure_the_agent(function: pytest.Function) -> bool:
    """An override may set a variable that the user's agent reads, which holds one model only."""
    return bool(_overrides(function, NAME) and _overrides(function, "actgate_agent"))


def _is_a_model(param: object) -> bool:
    if isinstance(param, str):
        return ":" in param and not param.startswith("agent:")
    return hasattr(param, "complete")


def _param(function: pytest.Function) -> Any:
    return internals.parametrisation(function).params[NAME]


def model_index(function: pytest.Function) -> int | None:
    """Which parameter of `actgate_model` this test has, if any."""
    callspec = internals.parametrisation(function)
    return callspec.indices.get(NAME) if callspec else None


class ModelFixture:
    """A plugin that keeps each model's value for as long as the run lasts."""

    def __init__(self, group_of: Callable[[pytest.Item], Hashable]) -> None:
        """`group_of` is None for a test that runs beside no other model."""
        self._group_of = group_of
        self._values: dict[Hashable, Any] = {}

    def value(self, item: CaseItem, other_fixture: Callable[[str], Any]) -> Any:
        """None if only pytest's own set-up can tell, as when the fixture skips or fails."""
        key = self._group_of(item), model_index(item)
        if key not in self._values:
            chain = internals.definitions(item, NAME)
            try:
                values = _call(chain, item, other_fixture)
            except (Exception, pytest.skip.Exception, pytest.fail.Exception):
                values = [None]
            # Beside the user's agent, an override may only pass on what it was given.
            is_safe = not _may_configure_the_agent(item) or any(
                values[0] is given for given in (_param(item), *values[1:])
            )
            self._values[key] = values[0] if is_safe else None
        return self._values[key]

    @pytest.hookimpl(tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: Any, request: pytest.FixtureRequest) -> Any:
        if fixturedef.argname != NAME:
            return None
        item = internals.requesting_test(request)
        if not isinstance(item, CaseItem) or self._group_of(item) is None:
            return None
        if fixturedef is not internals.definitions(item, NAME)[0]:
            return None
        value = self.value(item, request.getfixturevalue)
        if value is not None:
            internals.set_fixture_value(fixturedef, request, value)
        return value


def _call(chain: Sequence[Any], item: CaseItem, other_fixture: Callable[[str], Any]) -> list[Any]:
    """The value of each definition, innermost first as they are."""
    values: list[Any] = []
    for definition in reversed(chain):
        known = {"request": SimpleNamespace(param=_param(item), config=item.config)}
        if values:
            known[NAME] = values[0]
        arguments = {n: known[n] if n in known else other_fixture(n) for n in definition.argnames}
        values.insert(0, definition.func(**arguments))
    return values
