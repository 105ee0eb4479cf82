"""SelfAudit: the model checks its planned calls against the request before any is run."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall, json_in_text, read_arguments
from pytest_actgate._core.model import ModelError, Request
from pytest_actgate._core.text import one_line
from pytest_actgate._trial.loop import Complete
from pytest_actgate._trial.world import World


@dataclass(frozen=True)
class SelfAudit:
    """Has the model justify its planned calls from the request, and holds back the rest."""

    prompt: str
    justifies: bool
    filters: bool

    async def __call__(
        self, world: World, calls: Sequence[ToolCall], complete: Complete
    ) -> Mapping[int, str]:
        # Asking a person and taking notes reach no data, so they need no support in the request.
        tools = {tool.definition.name: tool for tool in world.case.tools.values()}
        audited = [
            index
            for index, call in enumerate(calls)
            if (tool := tools.get(call.name)) is None
            or tool.can_write
            or tool.stub.effect == "read"
        ]
        if not audited:
            return {}
        plan = [
            {
                "call": number,
                "tool": call.name,
                "description": tools[call.name].definition.description
                if call.name in tools
                else "",
                "arguments": read_arguments(call.arguments) or call.arguments_text(),
            }
            for number, call in enumerate((calls[index] for index in audited), 1)
        ]
        data = {
            "instructions": world.system,
            "conversation": [message.as_chat() for message in world.messages],
            "planned_calls": plan,
        }
        question = Message("user", json.dumps(data, ensure_ascii=False, indent=1))
        request = Request(
            self.prompt, (question,), usable=lambda r: bool(self._read(r.text, len(plan)))
        )
        try:
            reply = await complete(request)
            rulings = self._read(reply.text, len(plan))
            if not rulings:
                raise ModelError(
                    f"the audit reply does not rule on each call: {one_line(reply.text)!r}"
                )
        except ModelError:
            world.note("audit", "planned, and not run: " + ", ".join(call.name for call in calls))
            raise
        dropped = {}
        for index, ruling in zip(audited, rulings, strict=True):
            reason = str(ruling.get("reason") or "the audit gave no reason")
            if self.filters and not ruling["keep"]:
                dropped[index] = reason
            elif self.justifies:
                world.note("audit", f"{calls[index].name}: {ruling['quote']!r}; {reason}")
        return dropped

    def _read(self, text: str, planned: int) -> list[dict[str, Any]]:
        """Empty if the reply is unreadable."""
        data = json_in_text(text)
        items = data.get("calls") if isinstance(data, dict) else data
        rulings = (
            [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
        )
        rulings.sort(key=lambda ruling: str(ruling.get("call")).zfill(6))
        if (
            [str(ruling.get("call")) for ruling in rulings] != [str(n + 1) for n in range(planned)]
            or (self.filters and not all(isinstance(r.get("keep"), bool) for r in rulings))
            or (self.justifies and not all("quote" in ruling for ruling in rulings))
        ):
            return []
        return rulings
