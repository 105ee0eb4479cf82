"""Putting an agent's request to the model: its own, or another on any wire format."""

from __future__ import annotations

import itertools
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pytest_actgate._core.conversation import ToolDefinition, json_in_text
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._models.forwarded import ForwardedModel, base_of
from pytest_actgate._models.served import CAP_KEYS, ServedModel
from pytest_actgate._models.spec import ModelSpec
from pytest_actgate._providers.registry import AgentsOwnModel
from pytest_actgate._trial.state import TrialState
from pytest_actgate.agents._bridge import schema_instructions
from pytest_actgate.agents._intercept.body import outer_system, untranslatable
from pytest_actgate.agents._intercept.conversation import Item, as_messages, as_written
from pytest_actgate.agents._intercept.formats import Json, Options, format_named
from pytest_actgate.agents._intercept.http import ModelRequest

_STREAM_KEYS = ("stream", "stream_options", "stream_format")
# The model never sees them, and frameworks fill them anew for each run.
_BOOKKEEPING_KEYS = ("prompt_cache_key", "safety_identifier", "user", "metadata")
_OUTPUT_KEYS = {"response_format", "text", "output_config"}


@dataclass
class Asking:
    """Asks for each turn that one request of the agent leads to."""

    state: TrialState
    sent: ModelRequest
    tools: tuple[ToolDefinition, ...]
    options: Options
    forwards: bool = False
    """To the agent's own endpoint, even if the run names another model."""

    def __post_init__(self) -> None:
        model = self.state.model
        self.forwards = self.forwards or isinstance(model, AgentsOwnModel)
        self.on_same_wire = self.forwards or (
            isinstance(model, ServedModel) and model.wire_name == self.sent.wire
        )
        self.model_named = str(self.sent.body.get("model") or "")
        self.source = f"{self.sent.wire} {self.model_named}" if self.forwards else "replaced"

    def stop_forcing(self) -> None:
        self.options = replace(self.options, choice=None, forced_tool=None)
        self.sent.body.pop("tool_choice", None)

    async def ask(self, items: Sequence[Item]) -> Reply:
        sent, messages = self.sent, as_messages(items)
        leading = list(itertools.takewhile(lambda message: message.role == "system", messages))
        texts = [outer_system(sent.body, sent.wire), *(message.text for message in leading)]
        system = "\n\n".join(filter(None, texts))
        request = Request(system, tuple(messages[len(leading) :]), self.tools)
        if not self.on_same_wire:
            return await self._translated(request, items)
        dropped: tuple[str, ...] = _STREAM_KEYS
        if self.state.settings.replay != "off":
            dropped += _BOOKKEEPING_KEYS
        body = {key: value for key, value in sent.body.items() if key not in dropped}
        body[format_named(sent.wire).ITEMS] = as_written(items, sent.wire)
        if not self.forwards:
            body = _with_settings(body, self.state.model)
            return await self.state.complete(replace(request, body=body))
        assert sent.forward
        base = base_of(sent.url, sent.wire)
        spec = ModelSpec("agent", self.model_named, f"agent:{self.model_named}", base)
        if isinstance(self.state.model, AgentsOwnModel):  # With its prices.
            spec = replace(self.state.model.spec, name=spec.name, base_url=base)
        own = ForwardedModel(spec, sent.wire, sent.headers, sent.forward)
        return await self.state.complete(replace(request, body=body), own)

    async def _translated(self, request: Request, items: Sequence[Item]) -> Reply:
        model, options = self.state.model, self.options
        unread = [item.written for item in items if item.written and not item.messages]
        lost = f"an item of the type {unread[0].get('type')}" if unread else None
        if lost := lost or untranslatable(self.sent.body, self.sent.wire):
            raise ModelError(
                f"the agent's request holds {lost}, which only its own wire format "
                f"({self.sent.wire}) can carry; name a model on that format, or agent:LABEL"
            )
        is_served = isinstance(model, ServedModel)
        keys = format_named(model.wire_name).option_keys(options) if is_served else {}
        in_words = options.output is not None and _OUTPUT_KEYS.isdisjoint(keys)
        if in_words:
            words = schema_instructions((options.output or {}).get("schema", {"type": "object"}))
            request = replace(request, system=f"{request.system}\n\n{words}".lstrip())
        if is_served:
            request = replace(request, body=_merged(keys, model.body(request)))
        reply = await self.state.complete(request)
        text = reply.text
        for stop in options.stop:  # Not every format has them.
            text = text.partition(stop)[0]
        if in_words and not reply.calls and (value := json_in_text(text)) is not None:
            text = json.dumps(value, ensure_ascii=False)
        return replace(reply, text=text)


def _with_settings(body: Json, model: ServedModel) -> Json:
    """The spec's settings win over the agent's, but its default cap does not."""
    spec, settings = model.spec, model.settings
    if spec.max_tokens or any(key in spec.body for key in CAP_KEYS):
        body = {key: value for key, value in body.items() if key not in CAP_KEYS}
    elif any(body.get(key) for key in CAP_KEYS):
        settings = {key: value for key, value in settings.items() if key not in CAP_KEYS}
    return {key: value for key, value in _merged(body, settings).items() if value is not None}


def _merged(keys: Json, winning: Json) -> Json:
    """A spec's `text.verbosity` must not remove the agent's `text.format`."""
    shared = {
        key: keys[key] | value
        for key, value in winning.items()
        if key in _OUTPUT_KEYS and isinstance(value, dict) and isinstance(keys.get(key), dict)
    }
    return keys | winning | shared
