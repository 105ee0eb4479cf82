"""An HTTP request of the agent and its answer, whichever client or server carried them."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from pytest_actgate._models.forwarded import Forward
from pytest_actgate._models.wire import WireName
from pytest_actgate.agents._intercept.formats import Json

_PATH = re.compile(r"/(chat/completions|responses|messages)(/count_tokens|/input_tokens)?/?$")
# They describe the agent's own body or connection, and not the one that is sent in its place.
_NOT_FORWARDED = re.compile(
    r"content-|accept|host$|connection$|transfer-encoding|.*idempotency|x-stainless-(retry|.*timeout)"
)


@dataclass
class ModelRequest:
    """A request to one of the three model APIs."""

    url: str
    wire: WireName
    body: Json
    headers: dict[str, str]
    """Those that go on to the agent's own endpoint, with its key."""
    counts_tokens: bool
    is_retry: bool
    """The SDK says that it has sent this before."""
    forward: Forward | None = None
    """Reaches the agent's own endpoint."""


@dataclass
class Answer:
    """The body of a response with status 200."""

    text: str
    content_type: str = "application/json"
    taken: bool = False
    """It reached the agent. Until then, the same request again is a retry."""


def may_ask_model(method: str | None, url: str) -> bool:
    """Whether the body is worth reading."""
    return method == "POST" and _PATH.search(urlsplit(url).path) is not None


def read_request(url: str, headers: Mapping[str, str], content: bytes | str) -> ModelRequest | None:
    """None for another API with such a path, like a chat service's `/messages`."""
    found = _PATH.search(urlsplit(url).path)
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        return None
    if found is None or not isinstance(body, dict):
        return None
    wire: WireName
    if found[1] == "responses" and body.keys() & {"model", "prompt"}:
        wire = "responses"
    elif found[1] == "messages" and body.keys() >= {"model", "messages"}:
        wire = "messages"
    elif found[1] == "chat/completions" and "messages" in body:
        wire = "chat"
    else:
        return None
    named = {name.lower(): value for name, value in headers.items()}
    kept = {name: value for name, value in named.items() if not _NOT_FORWARDED.match(name)}
    kept |= {"content-type": "application/json", "accept": "application/json"}
    is_retry = named.get("x-stainless-retry-count", "0") != "0"
    return ModelRequest(url, wire, body, kept, bool(found[2]), is_retry)


def is_trace_upload(url: str) -> bool:
    """The OpenAI Agents SDK sends these by default. A trial's are dropped."""
    return urlsplit(url).path.endswith("/v1/traces/ingest")


def estimate_tokens(value: object) -> int:
    return len(json.dumps(value)) // 4 + 1
