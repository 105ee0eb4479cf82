"""Replacing the agent's own functions by stubs, for whoever holds a reference to them.

Setting a module's attribute would miss `from tools import refund` and every list of tools. So
the function stays the same object, and gets other code.
"""

from __future__ import annotations

import contextlib
import inspect
import json
import pkgutil
import threading
import types
import typing
import weakref
from collections.abc import Mapping
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._core.errors import InputError
from pytest_actgate.agents._intercept import routing

# Where tool classes keep the function that they run.
_HOLDERS = ("forward", "func", "coroutine", "function", "fn", "__wrapped__")
_PLACEHOLDER = "the dispatcher"
_TRAMPOLINE = """
def outer({cells}):
    {prefix}def stub(*args, **kwargs):
        if False: [{cells}]
        dispatch = {placeholder!r}
        return {wait}dispatch(args, kwargs)
    return stub
"""

_replaced = weakref.WeakSet[types.FunctionType]()
_lock = threading.Lock()


def install(stubs: Mapping[str, str]) -> dict[object, str]:
    """Returns the tool of each function."""
    tools: dict[object, str] = {_resolve(tool, path): tool for tool, path in stubs.items()}
    with _lock:
        for function in tools:
            assert isinstance(function, types.FunctionType)
            if function not in _replaced:
                _replace(function)
                _replaced.add(function)
    return tools


def _resolve(tool: str, path: str) -> types.FunctionType:
    try:
        found = pkgutil.resolve_name(path)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"the stub {tool!r}: {path} cannot be found: {error}") from None
    if not inspect.isroutine(found) or hasattr(found, "cache_clear"):
        found = next(filter(None, (getattr(found, name, None) for name in _HOLDERS)), found)
    found = getattr(found, "__func__", found)
    if not inspect.isfunction(found):
        raise InputError(
            f"the stub {tool!r}: {path} is a {type(found).__name__}; "
            "name the Python function or method that it runs"
        )
    if inspect.isgeneratorfunction(found) or inspect.isasyncgenfunction(found):
        raise InputError(f"the stub {tool!r}: {path} is a generator, and a stub has one result")
    return found


def _replace(function: types.FunctionType) -> None:
    code = function.__code__
    original = types.FunctionType(
        code, function.__globals__, function.__name__, function.__defaults__, function.__closure__
    )
    original.__kwdefaults__ = function.__kwdefaults__
    original.__annotations__ = function.__annotations__
    vars(original).update(vars(function))
    is_async = bool(code.co_flags & inspect.CO_COROUTINE)

    def dispatch(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        route = None
        if any(function in each.stubs for each in routing.candidates()):
            route = routing.find(f"a call of {function.__name__}")
        if route is None or route.call_stub is None:
            return original(*args, **kwargs)
        call = ToolCall(route.stubs[function], _arguments(original, args, kwargs))
        result = _value(route.call_stub(call), original)
        # A plain wrapper around a coroutine function is awaited too.
        return _ready(result) if is_async or _wraps_async(original) else result

    scope: dict[str, Any] = {}
    cells = [f"cell{n}" for n in range(len(code.co_freevars))]
    source = _TRAMPOLINE.format(
        cells=", ".join(cells),
        prefix="async " if is_async else "",
        wait="await " if is_async else "",
        placeholder=_PLACEHOLDER,
    )
    exec(compile(source, "<stub>", "exec"), scope)
    stub = scope["outer"](*cells).__code__
    constants = tuple(dispatch if each == _PLACEHOLDER else each for each in stub.co_consts)
    # Frameworks still read the signature and the source through this.
    function.__wrapped__ = original  # type: ignore[attr-defined]
    function.__code__ = stub.replace(co_consts=constants, co_name=code.co_name)


def _wraps_async(function: types.FunctionType) -> bool:
    return inspect.iscoroutinefunction(inspect.unwrap(function))


async def _ready(value: Any) -> Any:
    return value


def _arguments(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    # The innermost one's, as decorators may advertise a signature that they are not called with.
    signature = inspect.signature(inspect.unwrap(function))
    bound = signature.bind(*args, **kwargs)
    bound.apply_defaults()
    named: dict[str, Any] = {}
    for name, value in bound.arguments.items():
        if signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD:
            named |= value
        elif name not in ("self", "cls") and "Context" not in type(value).__name__:
            named[name] = value
    return named


def _value(result: Message, function: types.FunctionType) -> Any:
    """The result as the function would give it: text, data, or its annotated type."""
    from pydantic import TypeAdapter

    if result.is_error:
        raise RuntimeError(result.text.removeprefix("Error: "))
    with contextlib.suppress(Exception):  # Any annotation may be out of reach, or not fit.
        kind = typing.get_type_hints(function)["return"]
        return result.text if kind is str else TypeAdapter(kind).validate_json(result.text)
    try:
        return json.loads(result.text)
    except ValueError:
        return result.text
