"""The model that an intercepted agent named itself, reached through the agent's own client."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.secret_names import SECRET_SETTING
from pytest_actgate._models.served import ServedModel
from pytest_actgate._models.spec import ModelSpec
from pytest_actgate._models.transport import Transport
from pytest_actgate._models.wire import WireName, wire_named


class Received(NamedTuple):
    """An HTTP response, from whichever client."""

    status_code: int
    headers: Any
    content: bytes

    @property
    def is_error(self) -> bool:
        return self.status_code >= 400


Forward = Callable[[bytes], Awaitable[Received]]


class ForwardedModel(ServedModel):
    """Takes only requests that have a `body`, and sends that as it is."""

    def __init__(
        self, spec: ModelSpec, wire: WireName, headers: Mapping[str, str], forward: Forward
    ) -> None:
        """`spec.base_url` is the base of the agent's URL, with its query."""
        super().__init__(spec, wire, lambda: None)
        named = [*headers.items(), *parse_qsl(urlsplit(spec.base_url or "").query)]
        keys = [text.rpartition(" ")[2] for name, text in named if SECRET_SETTING.search(name)]
        self.transport = _Forwarding(forward, self.base_url or "", keys)

    def adapt(self, body: dict[str, Any], tools: Sequence[ToolDefinition] = ()) -> dict[str, Any]:
        return body


def base_of(url: str, wire: WireName) -> str:
    parts = urlsplit(url)
    return parts._replace(path=parts.path.rstrip("/").removesuffix(wire_named(wire).PATH)).geturl()


class _Forwarding(Transport):
    """Reads replies and failures as any transport does, but has no client of its own."""

    def __init__(self, forward: Forward, url: str, keys: Sequence[str]) -> None:
        super().__init__(lambda: None, url)
        self._forward = forward
        self._secrets = [key for key in keys if len(key) >= 8]

    def open(self) -> None:
        pass

    async def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        try:
            response = await self._forward(json.dumps(body, separators=(",", ":")).encode())
        except Exception as error:
            raise self._broken(error) from None
        return self._payload(response, bytearray(response.content), self._url + path)
