"""HTTP through the official SDKs, which are imported on the first live request.

`post` is used instead of `create`: it returns the bytes as they came, and costs far less CPU.
"""

from __future__ import annotations

import asyncio
import contextlib
import gc
import inspect
import json
import math
import os
import re
import socket
import ssl
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from pytest_actgate._core.errors import install_hint
from pytest_actgate._core.model import ModelError
from pytest_actgate._core.secret_names import SECRET_SETTING
from pytest_actgate._core.text import encodable, one_line, without_secrets
from pytest_actgate._models import failures

MAX_REPLY_BYTES = 10_000_000

PLACEHOLDER_KEY = "no-key"
"""For an SDK that wants a key where none is needed. It never counts as one."""
_AMBIENT = (
    "OPENAI_ORG_ID",
    "OPENAI_PROJECT_ID",
    "OPENAI_ADMIN_KEY",
    "OPENAI_CUSTOM_HEADERS",
    "ANTHROPIC_CUSTOM_HEADERS",
)


@dataclass(frozen=True)
class Connection:
    """Where requests go, and which key they may take along."""

    sdk: str
    url: str = field(repr=False)
    key_variables: tuple[str, ...] = ()
    key_header: str | None = None
    ambient_headers: bool = False

    def key(self) -> str | None:
        values = (os.environ.get(variable, "").strip() for variable in self.key_variables)
        return next((value for value in values if value not in ("", PLACEHOLDER_KEY)), None)

    @property
    def missing_key(self) -> str | None:
        if not self.key_variables or self.key():
            return None
        return f"{self.key_variables[0]} is not set"

    def client(self) -> Any:
        try:
            sdk = import_module(self.sdk)
        except ImportError:
            raise ModelError(install_hint(self.sdk, self.sdk), stops="provider") from None
        if self.missing_key:
            raise ModelError(self.missing_key, stops="provider")
        key = self.key() or PLACEHOLDER_KEY
        if not (key.isascii() and key.isprintable()):
            cause = f"{self.key_variables[0]} holds characters that no key has"
            raise ModelError(cause, stops="provider")
        url, _, query = self.url.partition("?")
        options: dict[str, Any] = {"api_key": key, "base_url": url, "max_retries": 0}
        options["default_query"] = dict(parse_qsl(query))
        options["default_headers"] = {self.key_header: key} if self.key_header else {}
        with _hidden(() if self.ambient_headers else _AMBIENT):
            if self.sdk == "anthropic":
                if "open_telemetry" in inspect.signature(sdk.AsyncAnthropic).parameters:
                    options["open_telemetry"] = False
                return sdk.AsyncAnthropic(**options)
            if not _proxy_has_password():
                with contextlib.suppress(RuntimeError):  # Raised without aiohttp, the faster one.
                    options["http_client"] = sdk.DefaultAioHttpClient()
            return sdk.AsyncOpenAI(**options)

    def secrets(self) -> list[str]:
        parts = urlsplit(self.url)
        found = [self.key(), parts.password, unquote(parts.password or "")]
        found += [value for name, value in parse_qsl(parts.query) if SECRET_SETTING.search(name)]
        return [secret for secret in found if secret and len(secret) >= 8]


def _proxy_has_password() -> bool:
    """aiohttp warns of the way in which the SDK passes one on, and `-W error` makes that fatal."""
    from urllib.request import getproxies

    return any("@" in url for url in getproxies().values())


@contextlib.contextmanager
def _hidden(variables: tuple[str, ...]) -> Iterator[None]:
    """The SDKs send these to any host, and no argument turns that off."""
    saved = {name: os.environ.pop(name) for name in variables if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(saved)


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Importing an SDK makes objects by the hundred thousand, and none of them is garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Unreachable(ModelError):
    """Nothing listens at the address, or its host has no name."""


def _causes(error: BaseException | None, depth: int = 10) -> Iterator[BaseException]:
    """The error and those behind it. The SDKs wrap them all alike, some as timeouts."""
    if error is not None and depth:
        yield error
        for cause in (*getattr(error, "exceptions", ()), error.__cause__ or error.__context__):
            yield from _causes(cause, depth - 1)


async def _content(response: Any) -> bytearray:
    content = bytearray()
    try:
        async for chunk in response.aiter_bytes():
            content += chunk
            if len(content) > MAX_REPLY_BYTES:
                raise ModelError(
                    f"the reply is too large: the limit is {MAX_REPLY_BYTES // 10**6} MB"
                )
    finally:
        await response.aclose()
    return content


class Transport:
    """Posts a body and returns the reply's JSON object, or raises what the failure means."""

    def __init__(self, source: Connection | Callable[[], Any], url: str) -> None:
        self._source, self._url = source, url
        # A client is bound to its loop, and an async agent may use the model from another.
        self._clients: dict[asyncio.AbstractEventLoop, Any] = {}
        self._secrets: list[str] = []

    def open(self) -> None:
        """Make the client, unless there is one."""
        loop = asyncio.get_running_loop()
        if loop in self._clients:
            return
        if isinstance(self._source, Connection):
            with _collector_paused():
                self._clients[loop], self._secrets = self._source.client(), self._source.secrets()
        else:
            self._clients[loop] = self._own_client(self._source)

    def _own_client(self, make: Callable[[], Any]) -> Any:
        try:
            client = make()
        except Exception as error:
            cause = without_secrets(f"{type(error).__name__}: {error}")
            raise ModelError(f"the client could not be made: {cause}", stops="model") from None
        if not inspect.iscoroutinefunction(getattr(client, "post", None)):
            raise ModelError("the client must be an async OpenAI or Anthropic one", stops="model")
        key = getattr(client, "api_key", None)
        self._secrets = [key] if isinstance(key, str) and len(key) >= 8 else []
        return client

    async def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        self.open()
        try:
            response = await self._response(path, body)
            content = await _content(response)
        except ModelError:
            raise
        except Exception as error:
            raise self._broken(error) from None
        return self._payload(response, content, self._url + path)

    async def _response(self, path: str, body: dict[str, Any]) -> Any:
        """Whatever its status."""
        # The caller keeps a wall-clock deadline. A redirect could take the key to another host.
        options = {"max_retries": 0, "timeout": None, "follow_redirects": False}
        sent: dict[str, Any] = {"body": body}
        if isinstance(self._source, Connection):  # Cloud clients need the body to route it.
            # `stream` only leaves the reply unread, so that we can stop at the limit.
            sent = {"content": json.dumps(body, separators=(",", ":")).encode(), "stream": True}
        client = self._clients[asyncio.get_running_loop()]
        # An intercepted agent may pin an SDK from before `httpx2`.
        httpx = sys.modules.get(
            type(getattr(client, "base_url", None)).__module__.partition(".")[0]
        )
        kind = getattr(httpx, "Response", None) or import_module("httpx2").Response
        try:
            return await client.post(path, cast_to=kind, options=options, **sent)
        except Exception as error:
            response = getattr(error, "response", None)
            if response is None or not hasattr(error, "status_code"):
                raise
            return response

    def _broken(self, error: Exception) -> ModelError:
        causes = list(_causes(error))
        for cause in causes:
            if isinstance(cause, ssl.SSLCertVerificationError):
                return ModelError(
                    f"the certificate of {self._url} is not trusted: {self._describe(cause)}; "
                    "set SSL_CERT_FILE to a file that holds its authority's certificate",
                    stops="provider",
                )
            if isinstance(cause, ImportError):
                missing = f"the client needs a package that is missing: {self._describe(cause)}"
                return ModelError(missing, stops="provider")
        refusals = [c for c in causes if isinstance(c, ConnectionRefusedError | socket.gaierror)]
        if refusals:
            return Unreachable(
                f"no reply from {self._url}: {self._describe(refusals[0])}", retry=True
            )
        detail = self._describe(error.__cause__ or error)
        return ModelError(f"no reply from {self._url}: {detail}", retry=True)

    def _describe(self, error: BaseException) -> str:
        return one_line(
            self._scrub(without_secrets(f"{type(error).__name__}: {error}")).rstrip(": ")
        )

    def _payload(self, response: Any, content: bytearray, url: str) -> dict[str, Any]:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = "(not UTF-8 text)"
        text = self._scrub(text, words=response.is_error)
        payload: Any
        try:
            payload = json.loads(text, parse_constant=str, parse_float=_finite)
            if "\\ud" in text or "\\uD" in text:
                payload = encodable(payload)
        except (ValueError, RecursionError):
            payload = self._scrub(text[:2000]).strip()
        error = failures.error_object(payload)
        if error.get("code") == "tool_use_failed":
            return {"error": error}  # The model's own doing, not the provider's.
        if not 200 <= response.status_code < 300:
            raise failures.from_status(response.status_code, payload, response.headers, url)
        if isinstance(payload, list) and "code" in error:
            return {"error": error}
        if not isinstance(payload, dict):
            cause = f"the reply is not a JSON object: {one_line(str(payload), 80) or 'it is empty'}"
            raise ModelError(cause, retry=True)
        return payload

    def _scrub(self, text: str, *, words: bool = True) -> str:
        """A placeholder key such as `anything` is also a word, which a model may need."""
        for secret in self._secrets:
            if words or not re.fullmatch(r"[a-z]+([-_][a-z]+)?", secret, re.IGNORECASE):
                text = text.replace(secret, "[key]")
        return text

    async def close(self) -> None:
        if client := self._clients.pop(asyncio.get_running_loop(), None):
            await client.close()


def _finite(text: str) -> float | str:
    return float(text) if math.isfinite(float(text)) else text
