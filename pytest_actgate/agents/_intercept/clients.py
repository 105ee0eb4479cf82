"""Taking model requests from the HTTP clients of this process, whenever those were made."""

from __future__ import annotations

import asyncio
import concurrent.futures
import datetime
import email
import functools
import io
import threading
import urllib.error
import urllib.request
import urllib.response
from collections.abc import Callable
from importlib import import_module
from typing import Any

from pytest_actgate._models.forwarded import Received
from pytest_actgate._trial.own_agent import LOOP_THREAD
from pytest_actgate._trial.state import TrialOver
from pytest_actgate.agents._intercept import guard, routing
from pytest_actgate.agents._intercept.http import (
    Answer,
    ModelRequest,
    is_trace_upload,
    may_ask_model,
    read_request,
)
from pytest_actgate.agents._intercept.importing import when_imported
from pytest_actgate.agents._intercept.responder import Pending

KEY_VARIABLES = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY")
# The plugin keeps its own deadline for each request that it sends.
_NO_TIMEOUT = {"timeout": dict.fromkeys(("connect", "read", "write", "pool"))}
_DROPPED = Answer("{}")


def install() -> None:
    when_imported("httpx", _patch_httpx)
    when_imported("httpx2", _patch_httpx)
    when_imported("requests.adapters", _patch_requests)
    routing.replace_once(urllib.request.OpenerDirector, "open", _urllib_open)


def _patch_httpx(httpx: Any) -> None:
    replace = routing.replace_once
    # `send` comes before the transport, so this holds for the SDKs' aiohttp transport too.
    replace(httpx.Client, "send", functools.partial(_sync_send, httpx))
    replace(httpx.AsyncClient, "send", functools.partial(_async_send, httpx))
    replace(httpx.HTTPTransport, "handle_request", _guarded)
    replace(httpx.AsyncHTTPTransport, "handle_async_request", _async_guarded)


def _patch_requests(adapters: Any) -> None:
    routing.replace_once(adapters.HTTPAdapter, "send", _requests_send)


def _submit(sent: ModelRequest) -> Pending:
    route = routing.find("a model request")
    if route is None:
        raise TrialOver  # It has ended just now.
    return route.submit(sent)


def _taken(answer: Answer | None) -> Answer:
    if answer is None:
        raise TrialOver
    answer.taken = True
    return answer


def _wait(sent: ModelRequest) -> Answer:
    try:
        return _taken(_submit(sent).result())
    except concurrent.futures.CancelledError:
        raise TrialOver from None


def _is_dropped(url: str) -> bool:
    return is_trace_upload(url) and not guard.allows(url)


def _response(httpx: Any, request: Any, answer: Answer) -> Any:
    headers, content = {"content-type": answer.content_type}, answer.text.encode()
    response = httpx.Response(
        200, headers=headers, stream=httpx.ByteStream(content), request=request
    )
    response.elapsed = datetime.timedelta()
    return response


def _forwarded(httpx: Any, url: Any, sent: ModelRequest, content: bytes) -> Any:
    return httpx.Request("POST", url, headers=sent.headers, content=content, extensions=_NO_TIMEOUT)


def _received(response: Any) -> Received:
    return Received(response.status_code, response.headers, response.content)


def _sync_send(httpx: Any, send: Callable[..., Any]) -> Callable[..., Any]:
    def intercepting(client: Any, request: Any, *, stream: bool = False, **options: Any) -> Any:
        url, answer = str(request.url), None
        if not routing.candidates():
            pass
        elif _is_dropped(url):
            answer = _DROPPED
        elif may_ask_model(request.method, url) and (
            sent := read_request(url, request.headers, request.read())
        ):
            own = options | {"follow_redirects": False}
            sent.forward = lambda body: in_thread(
                lambda: _received(send(client, _forwarded(httpx, request.url, sent, body), **own))
            )
            answer = _wait(sent)
        if answer is None:
            return send(client, request, stream=stream, **options)
        response = _response(httpx, request, answer)
        if not stream:
            response.read()
        return response

    return intercepting


def _async_send(httpx: Any, send: Callable[..., Any]) -> Callable[..., Any]:
    async def intercepting(
        client: Any, request: Any, *, stream: bool = False, **options: Any
    ) -> Any:
        url, sent = str(request.url), None
        if routing.candidates() and may_ask_model(request.method, url):
            sent = read_request(url, request.headers, await request.aread())
        if sent is None:
            return await send(client, request, stream=stream, **options)
        loop, own = asyncio.get_running_loop(), options | {"follow_redirects": False}

        if threading.current_thread().name != LOOP_THREAD:
            # Each trial has a loop of its own, and another could not use a connection of this one.
            sent.headers["connection"] = "close"

        async def forward(body: bytes) -> Received:
            sending = send(client, _forwarded(httpx, request.url, sent, body), **own)
            return _received(
                await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(sending, loop))
            )

        sent.forward = forward
        response = _response(httpx, request, _taken(await asyncio.wrap_future(_submit(sent))))
        if not stream:
            await response.aread()
        return response

    return intercepting


def _requests_send(send: Callable[..., Any]) -> Callable[..., Any]:
    def intercepting(adapter: Any, request: Any, *args: Any, **options: Any) -> Any:
        url, sent = request.url, None
        if not routing.candidates():
            return send(adapter, request, *args, **options)
        if may_ask_model(request.method, url) and isinstance(request.body, bytes | str):
            sent = read_request(url, request.headers, request.body)
        if sent is None:
            guard.check_request(request.method, url)
            return routing.under(routing.PLUGIN, send, adapter, request, *args, **options)

        def forward(body: bytes) -> Received:
            own = request.copy()
            own.prepare(method="POST", url=url, headers=sent.headers, data=body)
            return _received(send(adapter, own, **options | {"timeout": None}))

        sent.forward = lambda body: in_thread(lambda: forward(body))
        answer = _wait(sent)
        headers = {"content-type": f"{answer.content_type}; charset=utf-8"}
        raw = import_module("urllib3").HTTPResponse(
            io.BytesIO(answer.text.encode()), headers, 200, preload_content=False
        )
        return adapter.build_response(request, raw)

    return intercepting


def _urllib_open(open_url: Callable[..., Any]) -> Callable[..., Any]:
    def intercepting(opener: Any, fullurl: Any, data: Any = None, *args: Any, **keys: Any) -> Any:
        request = urllib.request.Request(fullurl) if isinstance(fullurl, str) else fullurl
        url, content, sent = request.full_url, data or request.data, None
        if not routing.candidates() or not url.startswith("http"):
            return open_url(opener, fullurl, data, *args, **keys)
        if isinstance(content, bytes) and may_ask_model("POST", url):
            sent = read_request(url, dict(request.header_items()), content)
        if sent is None:
            guard.check_request(request.get_method(), url)
            return routing.under(routing.PLUGIN, open_url, opener, fullurl, data, *args, **keys)
        own = functools.partial(open_url, opener)
        sent.forward = lambda body: in_thread(lambda: post(own, sent, body))
        answer = _wait(sent)
        headers = email.message_from_string(f"content-type: {answer.content_type}")
        return urllib.response.addinfourl(io.BytesIO(answer.text.encode()), headers, url, 200)

    return intercepting


def post(open_url: Callable[..., Any], sent: ModelRequest, body: bytes) -> Received:
    """Forward a request with urllib."""
    request = urllib.request.Request(sent.url, body)
    for name, value in sent.headers.items():
        request.add_unredirected_header(name, value)  # A redirect must not take the key along.
    try:
        response = open_url(request)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return Received(response.status, response.headers, response.read())


# The guard on sockets alone would miss a connection that is open already, or a proxy's client.
def _guarded(handle: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(transport: Any, request: Any) -> Any:
        guard.check_request(request.method, str(request.url))
        return routing.under(routing.PLUGIN, handle, transport, request)

    return guarded


def _async_guarded(handle: Callable[..., Any]) -> Callable[..., Any]:
    async def guarded(transport: Any, request: Any) -> Any:
        guard.check_request(request.method, str(request.url))
        token = routing.current.set(routing.PLUGIN)
        try:
            return await handle(transport, request)
        finally:
            routing.current.reset(token)

    return guarded


async def in_thread(send: Callable[[], Received]) -> Received:
    """Not in a pool, which would limit the concurrency and keep pytest from exiting."""
    done = concurrent.futures.Future[Received]()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result(routing.under(routing.PLUGIN, send))
        except Exception as error:
            done.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(done)
