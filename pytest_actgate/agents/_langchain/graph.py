"""Finds the chat model and the middleware inside a compiled graph's nodes.

A compiled graph has no attribute for its model: the node's function closes over it, or names it
as a global. So another model means a copy of that function. The original stays as it is.
"""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Callable, Iterator
from functools import partial
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

from langchain.agents.middleware import AgentMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import RunnableBinding, RunnableSequence
from langgraph.utils.runnable import RunnableCallable  # type: ignore[attr-defined]

_LIBRARIES = ("langchain", "langchain_core", "langgraph", "langsmith")


class NodeSearch:
    """Searches one node. `copy` is the node with each chat model passed through `swap`."""

    def __init__(self, node: Any, swap: Callable[[BaseChatModel], Any] = lambda model: model):
        self.models: list[BaseChatModel] = []
        self.middleware: list[AgentMiddleware[Any, Any]] = []
        self.variables: dict[str, Any] = {}
        self._swap = swap
        self._seen: dict[FunctionType, Any] = {}
        self.copy = self._visit(node)

    def _visit(self, value: Any) -> Any:
        if isinstance(value, BaseChatModel):
            self.models.append(value)
            return self._swap(value)
        if isinstance(value, MethodType) and isinstance(value.__self__, AgentMiddleware):
            self.middleware.append(value.__self__)
        elif isinstance(value, FunctionType):
            if value not in self._seen:
                self._seen[value] = value  # For functions that call themselves.
                self._seen[value] = self._function(value)
            return self._seen[value]
        elif isinstance(value, RunnableBinding):
            if (bound := self._visit(value.bound)) is not value.bound:
                return bound.bind(**value.kwargs)
        elif isinstance(value, RunnableSequence):
            if steps := self._changed(dict(enumerate(value.steps))):
                return RunnableSequence(*(dict(enumerate(value.steps)) | steps).values())
        elif isinstance(value, partial):
            parts: dict[Any, Any] = {None: value.func}
            parts |= dict(enumerate(value.args)) | value.keywords
            if changed := self._changed(parts):
                parts |= changed
                arguments = [parts[index] for index in range(len(value.args))]
                return partial(parts[None], *arguments, **{k: parts[k] for k in value.keywords})
        elif isinstance(value, RunnableCallable):
            changed = self._changed({"func": value.func, "afunc": value.afunc})
            value = copy.copy(value)
            vars(value).update(changed)
        return value

    def _changed(self, values: dict[Any, Any]) -> dict[Any, Any]:
        return {k: new for k, old in values.items() if (new := self._visit(old)) is not old}

    def _function(self, function: FunctionType) -> FunctionType:
        code, module = function.__code__, function.__globals__
        cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
        enclosed = {}
        for name, cell in cells.items():
            with contextlib.suppress(ValueError):  # A variable that was never assigned.
                enclosed[name] = cell.cell_contents
        self.variables = enclosed | self.variables
        in_library = str(module.get("__name__")).partition(".")[0] in _LIBRARIES
        named = {} if in_library else {n: module[n] for n in _names(code) if n in module}
        # Of global functions, only the module's own: the rest would lead through every library.
        named = {n: v for n, v in named.items() if _globals_of(v, module) is module}
        new_cells, new_globals = self._changed(enclosed), self._changed(named)
        if not new_cells and not new_globals:
            return function
        cells |= {name: CellType(value) for name, value in new_cells.items()}
        twin = FunctionType(
            code,
            module | new_globals if new_globals else module,
            function.__name__,
            function.__defaults__,
            tuple(cells.values()),
        )
        twin.__kwdefaults__ = function.__kwdefaults__
        return twin


def _globals_of(value: Any, default: dict[str, Any]) -> dict[str, Any]:
    return value.__globals__ if isinstance(value, FunctionType) else default


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
