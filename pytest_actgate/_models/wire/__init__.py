"""Wire formats. Each module turns a request into a body and a body into a reply, with no I/O."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Literal, Protocol, cast

from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.model import Reply, Request
from pytest_actgate._models.wire.shapes import Tokens

WireName = Literal["responses", "messages", "chat"]


class Wire(Protocol):
    """What each module of a wire format offers."""

    PATH: str
    SDK: str
    CAP_KEY: str
    DEFAULT_CAP: int

    def build(self, request: Request) -> dict[str, Any]: ...

    def read(self, payload: dict[str, Any], position: int) -> Reply:
        """`position` is the length of the conversation, from which missing call ids are made."""

    def attempts(self, payload: dict[str, Any]) -> list[ToolCall | None]:
        """For each item of a reply that `read` refused, its call, if it is one."""

    def tokens(self, usage: dict[str, Any]) -> Tokens | None: ...


def wire_named(name: WireName) -> Wire:
    return cast(Wire, import_module(f"{__name__}.{name}"))
