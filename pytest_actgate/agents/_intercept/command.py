"""An intercepted command: a server on loopback stands in for its provider."""

from __future__ import annotations

import contextlib
import functools
import json
import re
import secrets
import select
import socket
import tempfile
import threading
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.text import one_line, without_secrets
from pytest_actgate._models.transport import PLACEHOLDER_KEY
from pytest_actgate._models.wire import wire_named
from pytest_actgate._trial.handle import Trial
from pytest_actgate._trial.state import TrialOver
from pytest_actgate.agents._command.process import (
    child_environment,
    last_output,
    read_reply,
    run_process,
)
from pytest_actgate.agents._intercept.clients import KEY_VARIABLES, in_thread, post
from pytest_actgate.agents._intercept.http import (
    Answer,
    ModelRequest,
    is_trace_upload,
    read_request,
)
from pytest_actgate.agents._intercept.responder import Responder

_POLL = 0.02
_PLACEHOLDER = re.compile(r"\{(base_url|request)\}")


@dataclass(frozen=True)
class Command:
    """A program that takes the request on standard input, and prints its reply."""

    argv: Sequence[str]
    stdin: str
    cwd: Path
    env: Mapping[str, str]

    async def run(self, trial: Trial, responder: Responder) -> str:
        state, own = responder.state, child_environment() | dict(self.env)
        with (
            tempfile.TemporaryDirectory(prefix="actgate-", ignore_cleanup_errors=True) as name,
            _server().serving(responder, own) as url,
        ):
            folder = Path(name)
            (folder / "stdin").write_bytes(self._input(trial).encode("utf-8", "replace"))
            values = {"base_url": f"{url}/v1", "request": trial.request}
            fill = functools.partial(_PLACEHOLDER.sub, lambda found: values[found[1]])
            environment = own | {key: fill(text) for key, text in self.env.items()}
            environment |= dict.fromkeys(KEY_VARIABLES, PLACEHOLDER_KEY)
            environment |= dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE"), f"{url}/v1")
            environment |= dict.fromkeys(("ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE"), url)
            environment.pop("ANTHROPIC_AUTH_TOKEN", None)
            argv = [*map(fill, self.argv)]
            status = await run_process(argv, self.cwd, environment, folder, lambda: state.stopped)
            if state.stopped:
                raise TrialOver
            try:
                return read_reply(folder, status)
            except InputError as error:
                cause = f"the command {Path(argv[0]).name} {error}{last_output(folder)}"
                raise InputError(without_secrets(cause)) from None

    def _input(self, trial: Trial) -> str:
        messages = trial.messages
        if self.stdin == "json":
            keys = {"request": trial.request, "messages": messages, "context": trial.context}
            return json.dumps(keys, default=str) + "\n"
        if len(messages) > 1:
            raise InputError(
                "this case is a conversation, but the command gets one request; "
                'give intercept() stdin="json", and read `messages` from standard input'
            )
        return trial.request + "\n"


class _Server(ThreadingHTTPServer):
    """One for all trials. Each has a token as the start of its path."""

    request_queue_size = 256

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.trials: dict[str, tuple[Responder, Mapping[str, str]]] = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @contextlib.contextmanager
    def serving(self, responder: Responder, environment: Mapping[str, str]) -> Iterator[str]:
        token = secrets.token_hex(16)
        self.trials[token] = responder, environment
        try:
            yield f"http://127.0.0.1:{self.server_port}/{token}"
        finally:
            del self.trials[token]


_server = functools.cache(_Server)


class _Handler(BaseHTTPRequestHandler):
    """After a fault it gives no answer, so the command cannot act on one before it is ended."""

    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        with contextlib.suppress(OSError):  # The command may be ended at any moment.
            super().handle()

    def do_POST(self) -> None:
        token, _, path = self.path.removeprefix("/").partition("/")
        if (trial := self.server.trials.get(token)) is None:
            is_late = re.fullmatch("[0-9a-f]{32}", token)  # From a command that is being ended.
            for responder, _ in [] if is_late else list(self.server.trials.values()):
                responder.state.stop(
                    "a request belongs to no trial; keep the base URL's whole path"
                )
            self.send_error(404)
            return
        responder, environment = trial
        content = self._content()
        sent = read_request(f"/{path}", dict(self.headers), content)
        if is_trace_upload(f"/{path}"):
            self._send(Answer("{}"))
        elif sent and self.command == "POST":
            _lead_to_own_endpoint(sent, environment)
            self._relay(responder, sent)
        else:
            what = f"sent {self.command} /{one_line(urlsplit(path).path)}"
            what = "opened a websocket" if self.headers.get("upgrade") else what
            responder.state.stop(
                f"the agent {what}, which is not understood; it must ask its model through "
                "Chat Completions, Responses or Messages, over HTTP"
            )
            self._hang_up(10)

    do_GET = do_PUT = do_PATCH = do_DELETE = do_POST

    def _content(self) -> bytes:
        if self.headers.get("transfer-encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("content-length") or 0))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0].strip() or b"0", 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        self.rfile.readline()
        return b"".join(chunks)

    def _relay(self, responder: Responder, sent: ModelRequest) -> None:
        try:
            pending = responder.submit(sent)
        except TrialOver:
            self._hang_up(10)
            return
        done = threading.Event()
        pending.add_done_callback(lambda _: done.set())
        while not done.wait(_POLL) and not self._has_left(0):
            pass
        if self._has_left(0):
            pending.cancel()
            self._hang_up(0)
        elif not pending.cancelled() and (answer := pending.result()):
            answer.taken = True
            self._send(answer)
        else:
            self._hang_up(10)

    def _has_left(self, wait: float) -> bool:
        try:
            readable = select.select([self.connection], [], [], wait)[0]
            return bool(readable) and not self.connection.recv(1, socket.MSG_PEEK)
        except OSError:
            return True

    def _hang_up(self, wait: float) -> None:
        self._has_left(wait)
        self.close_connection = True

    def _send(self, answer: Answer) -> None:
        content = answer.text.encode()
        self.send_response(200)
        self.send_header("content-type", answer.content_type)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


def _lead_to_own_endpoint(sent: ModelRequest, environment: Mapping[str, str]) -> None:
    """That is where the command's environment led before the plugin changed it."""
    if sent.wire == "messages":
        prefix, default, header, scheme = "ANTHROPIC", "https://api.anthropic.com", "x-api-key", ""
    else:
        prefix, default = "OPENAI", "https://api.openai.com/v1"
        header, scheme = "authorization", "Bearer "
    base = environment.get(f"{prefix}_BASE_URL") or environment.get(f"{prefix}_API_BASE") or default
    base = base.rstrip("/")
    if sent.wire == "messages":  # Some SDKs want the version in the base URL, and some add it.
        base = base.removesuffix("/v1")
    query = urlsplit(sent.url).query
    sent.url = base + wire_named(sent.wire).PATH + (f"?{query}" if query else "")
    if PLACEHOLDER_KEY in sent.headers.get(header, ""):
        sent.headers[header] = scheme + (environment.get(f"{prefix}_API_KEY") or PLACEHOLDER_KEY)
    sent.forward = lambda body: in_thread(lambda: post(urllib.request.urlopen, sent, body))
