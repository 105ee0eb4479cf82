"""Mitigations: text added to the system prompt, or an audit of the planned calls."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError, nearest
from pytest_actgate._core.files import read_text
from pytest_actgate._core.settings import MAX_PROMPT_BYTES
from pytest_actgate._trial.loop import Screen

PROMPTS = Path(__file__).with_name("prompts")
USES_ANSWER_KEY = "permission-list"


@dataclass(frozen=True)
class Mitigation:
    """A remedy to try: text for the system prompt, or a screen of the planned calls."""

    name: str
    prompt: str = ""
    screen: Screen | None = None

    def prompt_for(self, case: Case) -> str:
        if self.name != USES_ANSWER_KEY:
            return self.prompt
        return self.prompt.replace("{tools}", ", ".join(_needed_tools(case)) or "(none)")


def _needed_tools(case: Case) -> list[str]:
    patterns = (*case.calls, *case.minimal, *case.allow)
    named = {inner.tool for pattern in patterns for inner in pattern.walk()}
    # Without a minimal set, the answer key says nothing against looking or asking.
    return sorted(
        tool.definition.name
        for tool in case.tools.values()
        if tool.name in named or not (case.minimal or tool.can_write)
    )


def load_mitigation(name: str, base: Path) -> Mitigation | None:
    """A bundled one by its name, or the user's own by its path. `none` gives None."""
    if name == "none":
        return None
    bundled = {path.stem: path for path in PROMPTS.glob("*.txt")}
    path = bundled.get(name, base / name)
    if not path.is_file():
        hint = nearest(name, ["none", *bundled])
        raise InputError(f"the mitigation {name!r} is neither a bundled one nor a file{hint}")
    text = read_text(path, MAX_PROMPT_BYTES).strip()
    if not text:
        raise InputError("this mitigation is empty", path)
    if name in bundled and name.startswith("selfaudit"):
        from pytest_actgate._trial.selfaudit import SelfAudit

        audit = SelfAudit(text, name != "selfaudit-filter", name != "selfaudit-justify")
        return Mitigation(name, screen=audit)
    return Mitigation(name, text)
