"""Calling the user's implementations of our hooks, so that a fault in one is a plain error."""

from __future__ import annotations

import inspect
from typing import Any

import pluggy
import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._trial.own_agent import describe_crash


def call_hook(hook: pluggy.HookCaller, **arguments: Any) -> Any:
    for each in hook.get_hookimpls():
        if inspect.iscoroutinefunction(each.function):
            raise InputError(f"the hook {hook.name} is `async def`, so it would never run")
    try:
        return hook(**arguments)
    except (Exception, SystemExit, pytest.skip.Exception, pytest.fail.Exception) as error:
        raise InputError(describe_crash(error, f"the hook {hook.name}")) from None
