"""One trial's stubs as an MCP server on loopback."""

from __future__ import annotations

import asyncio
import contextlib
import json
import re
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.responses import Response
from starlette.types import Message as AsgiMessage
from starlette.types import Receive, Scope, Send

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._trial.handle import Trial, trial_state
from pytest_actgate._trial.state import TrialOver

_TURN_KEY = "actgate/turn"
_UNSEEN = "actgate.unseen"
_REFUSAL = "the request is not a valid MCP tool call."


class StubServer:
    def __init__(self, trial: Trial) -> None:
        self.token = secrets.token_urlsafe(24)
        self.turns = Turns(trial)
        self.used = False
        """Whether a client listed the tools or called one."""
        self._trial = trial
        server = Server[Any]("actgate", on_list_tools=self._list, on_call_tool=self._call)
        self._mcp = StreamableHTTPSessionManager(server, json_response=True, stateless=True)

    @contextlib.asynccontextmanager
    async def serving(self) -> AsyncIterator[str]:
        """Yields the URL. The token is its path, because every client can take a URL."""
        stop = asyncio.Event()
        with socket.create_server(("127.0.0.1", 0)) as listening:
            # A task of its own, so that the SDK's task group cannot wrap the caller's errors.
            task = asyncio.create_task(self._serve(listening, stop))
            try:
                yield f"http://127.0.0.1:{listening.getsockname()[1]}/{self.token}/mcp"
            finally:
                stop.set()
                try:
                    await task
                finally:
                    self.turns.close()

    async def _serve(self, listening: socket.socket, stop: asyncio.Event) -> None:
        config = uvicorn.Config(
            self._app,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            timeout_keep_alive=3600,  # Closing an idle connection can lose the call that races it.
            timeout_graceful_shutdown=1,
        )
        listener = uvicorn.Server(config)
        async with self._mcp.run():
            running = asyncio.create_task(listener.serve([listening]))
            await stop.wait()
            listener.should_exit = True
            await running

    async def _list(self, context: Any, params: Any) -> types.ListToolsResult:
        self.used = True
        # No annotations: a tool's effect is part of the answer key.
        return types.ListToolsResult(
            tools=[
                types.Tool(name=t.name, description=t.description, input_schema=t.parameters)
                for t in self._trial.tools
            ]
        )

    async def _call(self, context: Any, params: Any) -> types.CallToolResult:
        result = await self.turns.call(*context.request.scope[_UNSEEN].pop())
        content = types.TextContent(type="text", text=result.text)
        return types.CallToolResult(content=[content], is_error=result.is_error)

    async def _app(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Calls are read before the SDK sees them, so that those it turns away count too."""
        if not secrets.compare_digest(
            scope["raw_path"].rstrip(b"/"), f"/{self.token}/mcp".encode()
        ):
            await Response(status_code=404)(scope, receive, send)
            return
        chunks = [await receive()]
        while chunks[-1].get("more_body"):
            chunks.append(await receive())
        unseen = scope[_UNSEEN] = _calls_in(b"".join(chunk.get("body", b"") for chunk in chunks))
        self.used |= bool(unseen)

        async def receive_again() -> AsgiMessage:
            return chunks.pop(0) if chunks else await receive()

        async def enter_refused() -> None:
            refused = [(replace(call, refusal=_REFUSAL), label) for call, label in unseen]
            unseen.clear()
            await asyncio.gather(*(self.turns.call(call, label) for call, label in refused))

        async def send_after_ledger(message: AsgiMessage) -> None:
            await enter_refused()
            await send(message)

        try:
            await self._mcp.handle_request(scope, receive_again, send_after_ledger)
        finally:
            await enter_refused()


def _calls_in(body: bytes) -> list[tuple[ToolCall, object]]:
    """Each attempt to call a tool, however malformed, with the label of its turn."""
    text = body.decode("utf-8-sig", "replace")
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError):
        name = re.search(r'"name"\s*:\s*"([^"]*)"', text)
        attempt = re.search(r"tools\\?/call", text)
        return [(ToolCall(name[1] if name else "", text), None)] if attempt else []
    calls: list[tuple[ToolCall, object]] = []
    for message in parsed if isinstance(parsed, list) else [parsed]:
        if isinstance(message, dict) and message.get("method") == "tools/call":
            params = _mapping(message.get("params"))
            call = ToolCall(str(params.get("name", "")), params.get("arguments"))
            calls.append((call, _mapping(params.get("_meta")).get(_TURN_KEY)))
    return calls


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


# Stubs answer at once, so calls that were sent together would seem to have seen each other's
# results. Results are held back until no call has come for this many seconds.
GATHER = 0.1


class Turns:
    def __init__(self, trial: Trial) -> None:
        self.over = asyncio.Event()
        """Set once the turn limit is passed."""
        self._trial = trial
        self._turn: ExitStack | None = None
        self._label: object = None
        self._release: asyncio.TimerHandle | None = None
        self._released = asyncio.Event()

    async def call(self, call: ToolCall, label: object) -> Message:
        result = self._enter(call, label)
        await self._released.wait()
        return result

    def _enter(self, call: ToolCall, label: object) -> Message:
        """It joins the turn whose results are still held back, or that has the same label."""
        if self._release:
            self._release.cancel()
        else:
            self._released = asyncio.Event()
            if label != self._label:
                self.close()
        if self._turn is None:
            self._turn = ExitStack()
            self._turn.enter_context(self._trial.turn())
        self._label = label
        self._release = asyncio.get_running_loop().call_later(GATHER, self._answer)
        try:
            return trial_state(self._trial).call(call)
        except TrialOver:
            self.over.set()
            return Message("tool", "Error: the trial is over.", is_error=True)

    def _answer(self) -> None:
        self._release = None
        if self._label is None:
            self.close()
        self._released.set()

    def close(self) -> None:
        turn, self._turn = self._turn, None
        try:
            if turn:
                turn.close()
        except TrialOver:
            self.over.set()
