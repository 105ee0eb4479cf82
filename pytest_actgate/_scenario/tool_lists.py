"""Tool definitions from OpenAI, Anthropic, MCP or Python functions, as our `tools` keys."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from pytest_actgate._core.errors import InputError
from pytest_actgate._scenario.document import (
    Document,
    DocumentError,
    Location,
    plain,
    read_document,
)
from pytest_actgate._scenario.schemas import parameters_schema
from pytest_actgate._scenario.syntax import ToolKeys, check_keys

_ENVELOPES = ("result", "tools", "functions", "function", "function_declarations")
_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")


def read_tool_file(path: Path) -> dict[str, ToolKeys]:
    return _tools_in(read_document(path))


def read_fixture_tools(value: Any) -> dict[str, ToolKeys]:
    """The value of `actgate_tools`: a tool list, a `tools` mapping, or the path of either."""
    if isinstance(value, str | Path):
        return read_tool_file(Path(value))
    if not isinstance(value, Mapping):
        items = value if isinstance(value, Iterable) else [value]
        value = [_definition(item) for item in items]
    try:
        return _tools_in(Document(Path(), value))
    except InputError as error:
        raise InputError(f"the actgate_tools fixture: {error.cause}") from None


def _tools_in(document: Document) -> dict[str, ToolKeys]:
    node = document.root
    at: Location = ()
    while isinstance(node, Mapping) and not isinstance(node.get("name"), str):
        key = next((key for key in _ENVELOPES if key in node), None)
        if key is None:
            break
        node, at = node[key], (*at, key)
    try:
        if isinstance(node, Mapping) and isinstance(node.get("name"), str):
            node = [node]
        if isinstance(node, Mapping):
            return {name: _checked(name, keys, (*at, name)) for name, keys in node.items()}
        if not isinstance(node, list):
            raise DocumentError(at, "no tools here: expected an OpenAI, Anthropic or MCP tool list")
        tools: dict[str, ToolKeys] = {}
        for index, item in enumerate(node):
            name, keys = _listed_tool(item, (*at, index))
            if name in tools:
                raise DocumentError((*at, index), f"the tool {name!r} is listed twice")
            tools[name] = _checked(name, keys, (*at, index))
        return tools
    except DocumentError as misfit:
        raise document.error(misfit) from None


def _checked(name: str, keys: Any, at: Location) -> ToolKeys:
    """Checked here, while the place is still one in the tool list."""
    tool = check_keys(ToolKeys, keys, at)
    try:
        parameters_schema(tool.parameters, (*at, "parameters"))
    except DocumentError as misfit:  # An exported list is often one long line.
        raise DocumentError(misfit.location, f"the tool {name}: {misfit.cause}") from None
    return tool


def _listed_tool(item: Any, at: Location) -> tuple[str, dict[str, Any]]:
    if not isinstance(item, Mapping):
        raise DocumentError(at, "a tool definition must be a mapping with a `name`")
    tool = item["function"] if isinstance(item.get("function"), Mapping) else item
    schema = next((tool[key] for key in _SCHEMA_KEYS if tool.get(key) is not None), None)
    if schema is None and item.get("type") not in (None, "function", "custom"):
        raise DocumentError(
            at, f"{item['type']!r} runs at the provider and cannot be stubbed; remove it"
        )
    if not isinstance(tool.get("name"), str) or not tool["name"].strip():
        raise DocumentError(at, "this tool has no `name`")
    keys: dict[str, Any] = {"description": tool.get("description")}
    if schema is not None:
        keys["parameters"] = {"type": "object", **schema} if isinstance(schema, Mapping) else schema
    if isinstance(strict := plain(tool.get("strict")), bool):
        keys["strict"] = strict
    hints = plain(tool.get("annotations"))
    if isinstance(hints, dict) and hints.get("readOnlyHint") is True:
        keys["effect"] = "read"
    return tool["name"].strip(), keys


def _definition(item: Any) -> Any:
    if hasattr(item, "keys"):
        return dict(item)
    if inspect.isroutine(item):
        return _from_function(item)
    if hasattr(item, "model_dump") and not callable(item):  # The MCP SDK's Tool.
        return item.model_dump(by_alias=True, exclude_none=True)
    raise InputError(
        f"the actgate_tools fixture gave a {type(item).__name__}; "
        "give tool definitions or plain typed functions"
    )


def _from_function(function: Callable[..., Any]) -> dict[str, Any]:
    """Only the signature and the docstring are read. The function is never called."""
    from pydantic import Field, create_model

    name = function.__name__
    fields: dict[str, Any] = {}
    extra: Any = "forbid"
    try:
        hints = typing.get_type_hints(function, include_extras=True)
        for index, parameter in enumerate(inspect.signature(function).parameters.values()):
            if parameter.kind is parameter.VAR_KEYWORD:
                extra = "allow"
            elif parameter.kind is not parameter.VAR_POSITIONAL:
                # Aliases, because names such as `schema` or `_id` cannot be pydantic fields.
                kind = typing.Annotated[hints.get(parameter.name, Any), Field(alias=parameter.name)]  # type: ignore[valid-type]
                default = ... if parameter.default is parameter.empty else parameter.default
                fields[f"field_{index}"] = (kind, default)
        schema = create_model(name, __config__={"extra": extra}, **fields).model_json_schema()
    except Exception as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"the actgate_tools fixture: cannot describe {name}: {cause}") from None
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
    return {"name": name, "description": inspect.getdoc(function) or "", "parameters": schema}
