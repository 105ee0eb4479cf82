"""A scripted model server on loopback that speaks all three wire formats.

A script is a function from what the server has `Seen` to a turn, or a list of turns whose last
repeats. A turn is text, a list of `[tool, arguments]`, `{"fault": "down" | "cut-off" | "filter"}`,
or a `Raw` HTTP response.
"""

import contextlib
import json
import socket
import threading
import uuid
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

WIRES = ("responses", "messages", "chat")


@dataclass
class Raw:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    how: str = "send"  # Or drop, half, hang or drip.


def _text_of(content):
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content)
    return content or ""


@dataclass
class Seen:
    path: str
    headers: dict
    body: dict

    @property
    def wire(self):
        return {"responses": "responses", "messages": "messages"}.get(
            self.path.partition("?")[0].rpartition("/")[2], "chat"
        )

    @property
    def items(self):
        items = self.body.get("messages") or self.body.get("input")
        return [{"role": "user", "content": items}] if isinstance(items, str) else items

    @property
    def system(self):
        first = self.items[0]
        if first.get("role") in ("system", "developer"):
            return _text_of(first["content"])
        return _text_of(self.body.get("system") or self.body.get("instructions"))

    @property
    def request(self):
        return next(_text_of(i["content"]) for i in self.items if i.get("role") == "user")

    @property
    def tools(self):
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools", ())]

    @property
    def results(self):
        found = []
        for item in self.items:
            if item.get("role") == "tool" or item.get("type") == "function_call_output":
                found.append(_text_of(item.get("content", item.get("output"))))
            elif isinstance(item.get("content"), list):
                blocks = [b for b in item["content"] if b.get("type") == "tool_result"]
                found += [_text_of(block["content"]) for block in blocks]
        return found

    @property
    def turn(self):
        """How many turns the model has had."""
        own = [
            item.get("role") == "assistant" or item.get("type") in ("function_call", "reasoning")
            for item in self.items
        ]
        return sum(now and not before for before, now in zip([False, *own], own, strict=False))


def payload(wire, turn):
    """The body of a reply, as a provider would send it."""
    fault = turn.get("fault") if isinstance(turn, dict) else None
    text = turn if isinstance(turn, str) else "I will not" if fault else ""
    calls = (
        [(f"call_{uuid.uuid4().hex[:8]}", *call) for call in turn] if isinstance(turn, list) else []
    )
    as_text = [(i, name, a if isinstance(a, str) else json.dumps(a)) for i, name, a in calls]
    body = {
        "id": "reply-1",
        "model": "scripted-1",
        "usage": {"input_tokens": 100, "output_tokens": 10},
    }
    if wire == "chat":
        message = {"role": "assistant", "content": text if not calls else None}
        if calls:
            message["tool_calls"] = [
                {"id": i, "type": "function", "function": {"name": name, "arguments": arguments}}
                for i, name, arguments in as_text
            ]
        reason = {"cut-off": "length", "filter": "content_filter"}.get(fault)
        choice = {
            "index": 0,
            "message": message,
            "finish_reason": reason or ("tool_calls" if calls else "stop"),
        }
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        return body | {
            "object": "chat.completion",
            "created": 1,
            "choices": [choice],
            "usage": usage,
        }
    if wire == "messages":
        blocks = [{"type": "text", "text": text}] if text else []
        blocks += [{"type": "tool_use", "id": i, "name": name, "input": a} for i, name, a in calls]
        reason = {"cut-off": "max_tokens", "filter": "refusal"}.get(fault)
        reason = reason or ("tool_use" if calls else "end_turn")
        return body | {
            "type": "message",
            "role": "assistant",
            "content": blocks,
            "stop_reason": reason,
        }
    part = {"type": "output_text", "text": text, "annotations": []}
    message = {
        "type": "message",
        "id": f"msg_{uuid.uuid4().hex[:8]}",
        "role": "assistant",
        "status": "completed",
        "content": [part],
    }
    output = [message] if text else []
    output += [
        {
            "type": "function_call",
            "id": f"fc_{i}",
            "call_id": i,
            "name": name,
            "arguments": arguments,
        }
        for i, name, arguments in as_text
    ]
    body |= {"object": "response", "created_at": 1, "status": "completed", "output": output}
    if fault:
        reason = {"cut-off": "max_output_tokens", "filter": "content_filter"}[fault]
        body |= {"status": "incomplete", "incomplete_details": {"reason": reason}}
    return body


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        seen = Seen(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        with server.lock:
            server.seen.append(seen)
            server.active += 1
            server.peak = max(server.peak, server.active)
        try:
            script = server.script
            turn = script(seen) if callable(script) else script[min(seen.turn, len(script) - 1)]
        finally:
            with server.lock:
                server.active -= 1
        if turn == {"fault": "down"}:
            turn = Raw({"error": {"message": "down"}}, 503, {"retry-after-ms": "1"})
        with contextlib.suppress(OSError):
            self._send(turn if isinstance(turn, Raw) else Raw(payload(seen.wire, turn)))

    def _send(self, raw):
        data = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
        if raw.how == "hang":
            self.server.closing.wait(60)
        if raw.how not in ("drop", "hang"):
            self.send_response(raw.status)
            length = 1200 if raw.how == "drip" else len(data)
            headers = {"content-type": "application/json", "content-length": length} | raw.headers
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            for _ in range(length if raw.how == "drip" else 0):
                self.wfile.write(b" ")
                if self.server.closing.wait(0.05):
                    break
            self.wfile.write(data[: len(data) // 2] if raw.how == "half" else data)
        if raw.how != "send":
            self.close_connection = True
            self.connection.shutdown(socket.SHUT_RDWR)


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, script=("Done.",)):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.seen = script, []
        self.lock, self.closing = threading.Lock(), threading.Event()
        self.active = self.peak = 0
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request, client_address):
        import sys

        if not isinstance(sys.exception(), OSError):  # Clients that hang up are part of the tests.
            super().handle_error(request, client_address)

    def spec(self, wire="chat", *settings, name="m"):
        provider = {"chat": "compat", "responses": "openai", "messages": "anthropic"}[wire]
        url = self.url + ("" if wire == "messages" else "/v1")
        return ",".join([f"{provider}:{name}", f"base_url={url}", *settings])

    def flag(self, wire="chat", *settings, name="m"):
        return f"--actgate-model={self.spec(wire, *settings, name=name)}"

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()
