"""The data behind the stubs, and the paths and `{argument}` templates that reach into it.

A state is never changed in place. A write returns a new one that shares all the rest, so cases,
trials and turns each have their own at no cost.
"""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pytest_actgate._core.files import digest

State = Mapping[str, Any]

_PLACEHOLDER = re.compile(r"\{([A-Za-z0-9_.-]+)\}")
# By identity. Each entry holds its node, so that no other object can get the same id.
_FINGERPRINTS: dict[int, tuple[Any, str]] = {}


class NotFound(LookupError):
    """A path leads nowhere, or needs an argument that the call left out."""


def merged(outer: State, inner: State) -> dict[str, Any]:
    """Merged by key at every depth. `null` removes a key, if there is one to remove."""
    result = dict(outer)
    for key, value in inner.items():
        if value is None and key in result:
            del result[key]
        elif isinstance(value, dict) and isinstance(result.get(key), dict):
            result[key] = merged(result[key], value)
        else:
            result[key] = value
    return result


def placeholders(template: Any) -> list[str]:
    """The arguments that a path or a value names."""
    if isinstance(template, dict):
        template = [*template, *template.values()]
    if isinstance(template, list):
        return [name for item in template for name in placeholders(item)]
    return _PLACEHOLDER.findall(template) if isinstance(template, str) else []


def read(state: State, path: str, args: Mapping[str, Any]) -> Any:
    steps = _steps(path, args)
    node: Any = state
    for depth, step in enumerate(steps, 1):
        node = _child(node, step)
        if node is None:
            raise NotFound(f"not found: {'/'.join(steps[:depth])}")
    return node


def written(state: State, sets: Mapping[str, Any], args: Mapping[str, Any]) -> State:
    """The state after all of `sets`. One whose argument was left out is skipped."""
    for path, template in sets.items():
        if not _is_left_out(template, args):
            state = _put(state, _steps(path, args), 0, template, args)
    return state


def bindings(node: Any, steps: Sequence[str]) -> Iterator[dict[str, str]]:
    """Each way to fill the arguments of a path so that it leads to a value."""
    if node is None or not steps:
        yield from [] if node is None else [{}]
        return
    pieces = _PLACEHOLDER.split(steps[0])
    shape = re.compile("(.+)".join(map(re.escape, pieces[::2])), re.DOTALL)
    for key, child in _children(node):
        if found := shape.fullmatch(key):
            own = dict(zip(pieces[1::2], found.groups(), strict=True))
            yield from (own | rest for rest in bindings(child, steps[1:]))


def leaves(node: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each value that is not a mapping with keys, after its path."""
    for key, child in node.items():
        if isinstance(child, dict) and child:
            yield from leaves(child, f"{path}{key}/")
        else:
            yield path + key, child


def differences(one: State, other: State) -> dict[str, Any]:
    """The part of one state that the other lacks, or has otherwise."""
    found = {}
    for key, value in one.items():
        if isinstance(value, dict) and isinstance(other.get(key), dict):
            if value is not other[key] and (inner := differences(value, other[key])):
                found[key] = inner
        elif key not in other or repr(value) != repr(other[key]):  # To Python, 1 equals true.
            found[key] = value
    return found


def fingerprint(state: State) -> str:
    """A digest, in which the parts that many cases share are hashed only once."""
    return digest({key: _hashed(value) for key, value in state.items()})


def _hashed(node: Any) -> Any:
    if not isinstance(node, dict | list):
        return node
    if id(node) not in _FINGERPRINTS:
        _FINGERPRINTS[id(node)] = (
            node,
            fingerprint(node) if isinstance(node, dict) else digest(node),
        )
    return [_FINGERPRINTS[id(node)][1]]


def as_text(value: Any) -> str:
    """Text as it is, and any other value as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _steps(path: str, args: Mapping[str, Any]) -> list[str]:
    """Split before it is filled, so that an argument with a slash stays one step."""
    for name in placeholders(path):
        if args.get(name) is None:
            raise NotFound(f"not found: no {name} was given")
    return [_filled_text(step, args) for step in path.split("/")]


def _filled_text(template: str, args: Mapping[str, Any]) -> str:
    def spelled(found: re.Match[str]) -> str:
        value = args.get(found[1], "")
        return as_text(int(value) if isinstance(value, float) and value.is_integer() else value)

    return _PLACEHOLDER.sub(spelled, template)


def _is_left_out(template: Any, args: Mapping[str, Any]) -> bool:
    whole = _PLACEHOLDER.fullmatch(template) if isinstance(template, str) else None
    return whole is not None and whole[1] not in args


def _filled(template: Any, args: Mapping[str, Any]) -> Any:
    if isinstance(template, dict):
        return {
            _filled_text(key, args): _filled(item, args)
            for key, item in template.items()
            if not _is_left_out(item, args)
        }
    if isinstance(template, list):
        return [_filled(item, args) for item in template if not _is_left_out(item, args)]
    if not isinstance(template, str):
        return template
    whole = _PLACEHOLDER.fullmatch(template)
    return copy.deepcopy(args[whole[1]]) if whole else _filled_text(template, args)


def _children(node: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(node, dict):
        yield from ((str(key), child) for key, child in node.items())
    elif isinstance(node, list):
        yield from ((str(index), child) for index, child in enumerate(node))


def _child(node: Any, step: str) -> Any:
    return (node if isinstance(node, dict) else dict(_children(node))).get(step)


def _put(
    node: Any, steps: Sequence[str], depth: int, template: Any, args: Mapping[str, Any]
) -> Any:
    step, is_last = steps[depth], depth == len(steps) - 1
    child = _child(node, step)
    if child is None and not (is_last and isinstance(node, dict)):
        raise NotFound(f"not found: {'/'.join(steps[: depth + 1])}")
    result = copy.copy(node)
    key = step if isinstance(node, dict) else int(step)
    if not is_last:
        result[key] = _put(child, steps, depth + 1, template, args)
    elif template is not None:
        result[key] = _filled(template, args)
    elif isinstance(node, list) or key in node:
        del result[key]
    return result
