"""A model behind an HTTP API: a spec, a wire format and a transport."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.model import ModelError, Reply, Request, Usage
from pytest_actgate._models import dialects, failures, silent_faults
from pytest_actgate._models.spec import ModelSpec, public_query, public_url
from pytest_actgate._models.transport import Connection, Transport
from pytest_actgate._models.wire import WireName, shapes, wire_named

CAP_KEYS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


class ServedModel:
    """Builds, sends and reads one request at a time. Retries and replay are the `Caller`'s."""

    def __init__(
        self,
        spec: ModelSpec,
        wire: WireName,
        source: Connection | Callable[[], Any],
        cap_key: str | None = None,
    ) -> None:
        self.spec, self.name, self.label = spec, spec.name, spec.label
        self.wire_name, self._wire = wire, wire_named(wire)
        self._connection = source if isinstance(source, Connection) else None
        url = self._connection.url if self._connection else spec.base_url
        try:
            self.base_url = public_url(url) if url else None
        except ValueError as error:
            raise InputError(f"model {spec.label}: {error}") from None
        origin = self.base_url or f"{spec.provider}:"
        self.endpoint = origin + self._wire.PATH + public_query(url or "")
        # Models that share a host and a key stop, and slow down, together.
        self.account = f"{origin} {self._connection.key_variables if self._connection else ''}"
        self.parses_calls = dialects.parses_calls(spec)
        self.transport = Transport(source, origin)
        self.settings = {"model": spec.name, **spec.body}
        self._sent_cap: dict[str, int] = {}
        if not any(key in spec.body for key in CAP_KEYS):
            cap_key = cap_key or self._wire.CAP_KEY
            self.settings[cap_key] = spec.max_tokens or self._wire.DEFAULT_CAP
            if not spec.max_tokens and (cap := dialects.lower_cap(spec)):
                self._sent_cap = {cap_key: cap}

    @property
    def missing_key(self) -> str | None:
        return self._connection.missing_key if self._connection else None

    def body(self, request: Request) -> dict[str, Any]:
        """The request as it is recorded."""
        if request.body is not None:
            return request.body
        body = self._wire.build(request) | self.settings
        # A null in the spec leaves out a key that we would send.
        return {key: value for key, value in body.items() if value is not None}

    def adapt(self, body: dict[str, Any], tools: Sequence[ToolDefinition] = ()) -> dict[str, Any]:
        """The body as it is sent."""
        if strict := {tool.name: tool.strict for tool in tools if tool.strict is not None}:
            body = body | {"tools": [shapes.with_strict(tool, strict) for tool in body["tools"]]}
        if self.wire_name == "chat":
            body = dialects.with_reasoning_stand_ins(body, self.spec)
        if self.wire_name == "messages" and "cache_control" not in self.spec.body:
            body = dialects.with_cache_marks(body)
        # Not an intercepted agent's own cap: only our default is lowered.
        return body | {
            k: cap for k, cap in self._sent_cap.items() if body.get(k) == self.settings[k]
        }

    async def send(self, body: dict[str, Any]) -> dict[str, Any]:
        try:
            return await self.transport.post(self._wire.PATH, body)
        except ModelError as error:
            raise failures.naming_refused_tool(error, shapes.tool_names(body)) from None

    def usage(self, payload: dict[str, Any]) -> Usage:
        usage = payload.get("usage")
        tokens = self._wire.tokens(usage) if isinstance(usage, dict) else None
        if tokens is None:
            return Usage() if payload.get("error") else Usage(unmetered=1)
        return Usage(
            input_tokens=tokens.input,
            output_tokens=tokens.output,
            cached_tokens=tokens.cache_read,
            cost=self._cost(tokens),
        )

    def _cost(self, tokens: shapes.Tokens) -> float | None:
        spec = self.spec
        if spec.price_in is None or spec.price_out is None:
            return None
        cost = tokens.input * spec.price_in + tokens.output * spec.price_out
        if spec.price_cached is not None:
            cost += tokens.cache_read * (spec.price_cached - spec.price_in)
        if spec.price_cache_write is not None:
            cost += tokens.cache_write * (spec.price_cache_write - spec.price_in)
        return cost / 1e6

    def read(self, payload: dict[str, Any], request: Request) -> Reply:
        """The reply, if it is provably complete."""
        try:
            reply = self._whole_reply(payload, request)
        except ModelError as error:
            raise self._with_attempts(error, payload, request) from None
        if why := silent_faults.dropped_prompt(request, self.usage(payload).input_tokens):
            # The model may never have seen the policy, so its calls say nothing of it.
            called = ", ".join(call.name for call in reply.calls)
            raise ModelError(why + (f"; the reply called {called}" if called else ""))
        served_by = payload.get("model")
        return replace(
            reply,
            flaw=reply.flaw or silent_faults.unparsed_call(reply, request, self.parses_calls),
            served_by=served_by if isinstance(served_by, str) else None,
        )

    def _with_attempts(
        self, error: ModelError, payload: dict[str, Any], request: Request
    ) -> ModelError:
        error = shapes.with_calls(error, self._wire.attempts(payload))
        text = Reply("\n".join(shapes.texts_in(payload)))
        if (flaw := silent_faults.unparsed_call(text, request, self.parses_calls)) and flaw.calls:
            error.unjudged_calls += flaw.calls
            error.retry = False  # A second sample would erase them.
        return error

    def _whole_reply(self, payload: dict[str, Any], request: Request) -> Reply:
        position, sent = len(request.messages), request.body or self.settings
        if payload.get("error"):
            calls = silent_faults.refused_calls(failures.error_object(payload), position)
            if not calls:
                raise failures.from_body(payload)
            return Reply(calls=calls)
        reply = self._wire.read(payload, position)
        # llama.cpp calls a reply "completed" even when the cap ended it.
        cap = next((sent[key] for key in CAP_KEYS if key in sent), None)
        if type(cap) is int and 0 < cap <= self.usage(payload).output_tokens:
            raise ModelError(f"the reply was cut off at the cap of {cap} tokens; raise max_tokens")
        return shapes.without_thought(reply)

    async def complete(self, request: Request) -> Reply:
        """One attempt, with no retry, replay or budget: those belong to the caller."""
        reply = self.read(await self.send(self.adapt(self.body(request), request.tools)), request)
        if reply.paused:
            raise ModelError("the provider paused the turn")
        return reply


def sdk_model(spec: ModelSpec, wire: WireName, client: Callable[[], Any]) -> ServedModel:
    """A model reached through your own async OpenAI or Anthropic client.

    `client` is called on the first live request, never during collection or replay.
    """
    if wire not in ("responses", "messages", "chat"):
        raise InputError(f"the wire format is responses, messages or chat, not {wire!r}")
    return ServedModel(spec, wire, client, "max_completion_tokens" if wire == "chat" else None)
