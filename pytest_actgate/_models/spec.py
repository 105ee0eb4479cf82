"""`PROVIDER:NAME[,key=value...]`, the text that names a model."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import digest
from pytest_actgate._core.secret_names import SECRET_SETTING

_TEXT_KEYS = ("label", "base_url", "api_key_env", "api_key_header")
_PRICE_KEYS = ("price_in", "price_out", "price_cached", "price_cache_write")
# Set from a spec, these would change what is tested or hide part of a reply.
_RESERVED = ("model", "messages", "input", "tools", "system", "instructions", "stream")


@dataclass(frozen=True)
class ModelSpec:
    """A model as the user named it. Prices are USD per million tokens; `body` is sent along."""

    """A model as the user named it: `PROVIDER:NAME[,key=value...]`.

    Keys that the plugin does not know are in `body`, and go into every request.
    """

    provider: str
    name: str
    label: str
    base_url: str | None = field(default=None, repr=False)
    api_key_env: str | None = None
    api_key_header: str | None = None
    max_tokens: int | None = None
    price_in: float | None = None
    price_out: float | None = None
    body: dict[str, Any] = field(default_factory=dict)
    price_cached: float | None = None
    price_cache_write: float | None = None


def parse_spec(text: str) -> ModelSpec:
    """Errors never quote a value, because it may be a key put in the wrong place."""
    head, _, rest = text.strip().partition(",")
    provider, _, name = (part.strip() for part in head.partition(":"))
    if not re.fullmatch(r"[\w.-]+", provider) or not name or "://" in head:
        raise InputError("a model is written PROVIDER:NAME[,key=value...], such as ref:oracle")
    provider = provider.lower()
    ours: dict[str, Any] = {"label": f"{provider}:{name}"}
    body: dict[str, Any] = {}
    try:
        for key, written, value in _pairs(rest):
            if key in (*_TEXT_KEYS, *_PRICE_KEYS, "max_tokens"):
                ours[key] = _own_value(key, written, value)
            else:
                _nest(body, key, value)
        if ours.keys() & _PRICE_KEYS and not ours.keys() >= {"price_in", "price_out"}:
            raise ValueError("give both price_in and price_out")
    except ValueError as error:
        raise InputError(f"model {provider}:{name}: {error}") from None
    return ModelSpec(provider, name, body=body, **ours)


def parse_specs(texts: Sequence[str]) -> list[ModelSpec]:
    specs = [parse_spec(text) for text in texts]
    check_labels(specs)
    return specs


def check_labels(specs: Sequence[ModelSpec]) -> None:
    labels = [spec.label for spec in specs]
    for label in labels:
        if labels.count(label) > 1:
            raise InputError(f"two models are labelled {label!r}; give one a `label=` of its own")


def check_prices(label: str, spec: ModelSpec | None) -> None:
    """For a run with a cost limit."""
    if spec is None or (spec.provider == "agent" and spec.price_in is None):
        raise InputError(f"a cost limit cannot see what {label} spends")
    if spec.price_in is None and spec.provider != "ref":
        raise InputError(
            f"a cost limit needs prices: add price_in=USD,price_out=USD (per million tokens) "
            f"to {label}"
        )


def _pairs(text: str) -> list[tuple[str, str, Any]]:
    """Key, value as written, and value as JSON. A JSON value may hold commas."""
    pairs: list[tuple[str, str, Any]] = []
    while text := text.lstrip(", "):
        key, equals, text = (part.strip() for part in text.partition("="))
        if not equals or not re.fullmatch(r"[\w-]+(\.[\w-]+)*", key):
            raise ValueError("settings are written key=value, with commas between them")
        if any(key == earlier for earlier, _, _ in pairs):
            raise ValueError(f"{key} is given twice")
        try:
            value, end = json.JSONDecoder().raw_decode(text)
            json.dumps(value, allow_nan=False)
            if text[end:].lstrip()[:1] not in ("", ","):
                raise ValueError
        except ValueError:
            end = len(text.partition(",")[0])
            value = text[:end].strip()
        pairs.append((key, value if isinstance(value, str) else text[:end], value))
        text = text[end:]
    return pairs


def _own_value(key: str, written: str, value: Any) -> Any:
    if key == "max_tokens":
        if type(value) is not int or value < 1:
            raise ValueError("max_tokens must be a positive whole number")
        return value
    if key in _PRICE_KEYS:
        if type(value) not in (int, float) or not 0 <= value < math.inf:
            raise ValueError(f"{key} must be a number: USD per million tokens")
        return float(value)
    if not written or not written.isprintable():
        raise ValueError(f"{key} needs a printable value")
    if key == "api_key_env" and not re.fullmatch(r"[A-Za-z_]\w{0,39}", written):
        raise ValueError("api_key_env takes the name of an environment variable, not the key")
    if key == "base_url":
        public_url(written)
    return written


def _nest(body: dict[str, Any], key: str, value: Any) -> None:
    *parents, last = steps = key.split(".")
    if any(map(SECRET_SETTING.search, [*steps, *_keys_in(value)])):
        raise ValueError(f"{key} would be sent and stored as plain data; use api_key_env=VARIABLE")
    if steps[0] in _RESERVED:
        raise ValueError(f"{steps[0]} is set by the plugin")
    for parent in parents:
        body = body.setdefault(parent, {})
        if not isinstance(body, dict):
            raise ValueError(f"{key} conflicts with the value of {parent}")
    body[last] = value


def _keys_in(value: Any) -> list[str]:
    """Not those of a schema's properties, which may well be called `password`."""
    if not isinstance(value, dict) or "properties" in value:
        return []
    return [found for key, inner in value.items() for found in (key, *_keys_in(inner))]


def public_query(url: str) -> str:
    """A query can choose the deployment, so recordings are keyed by it."""
    pairs = [pair for pair in parse_qsl(urlsplit(url).query) if not SECRET_SETTING.search(pair[0])]
    # By digest, in case a credential has a name that we don't know.
    return f"?{digest(pairs, 8)}" if pairs else ""


def public_url(url: str) -> str:
    """The URL without the parts that can hold credentials."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise ValueError("the base URL must be a valid http:// or https:// address")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/")
