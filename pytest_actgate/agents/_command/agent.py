"""An agent in any language: a command that reaches the trial's stubs over MCP."""

from __future__ import annotations

import json
import os
import re
import tempfile
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from pytest_actgate._core.errors import InputError, install_hint
from pytest_actgate._core.text import without_secrets
from pytest_actgate._trial.handle import Trial
from pytest_actgate._trial.state import TrialOver
from pytest_actgate.agents._command.process import (
    child_environment,
    last_output,
    read_reply,
    run_process,
)

_PLACEHOLDER = re.compile(r"\{(mcp_url|mcp_config|model|system)\}")


def command(
    argv: Sequence[str | os.PathLike[str]],
    *,
    stdin: Literal["json", "text"] = "json",
    cwd: str | os.PathLike[str] = ".",
    env: Mapping[str, object] | None = None,
) -> Callable[[Trial], Awaitable[str]]:
    """An `actgate_agent` that runs `argv`, without a shell, and takes its output as the reply.

    Standard input holds a JSON object with `system`, `messages`, `model`, `base_url`, `max_turns`
    and `mcp_url`; with `stdin="text"`, only the request. In `argv` and in the values of `env`,
    `{mcp_url}`, `{mcp_config}`, `{model}` and `{system}` are filled in.
    """
    if isinstance(argv, str | bytes | os.PathLike) or not argv:
        raise InputError('command() takes a list of words, such as ["node", "agent.js"]')
    if stdin not in ("json", "text"):
        raise InputError(f"command(): stdin is 'json' or 'text', not {stdin!r}")
    try:
        from pytest_actgate.agents._command.server import StubServer
    except ModuleNotFoundError as error:
        raise InputError(install_hint(str(error.name), "mcp")) from None
    words, start_in = [str(word) for word in argv], Path(cwd).absolute()
    added = {name: str(value) for name, value in (env or {}).items()}

    async def agent(trial: Trial) -> str:
        if stdin == "text":
            _check_text_is_enough(trial, [*words, *added.values()])
        server = StubServer(trial)
        with tempfile.TemporaryDirectory(prefix="actgate-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            async with server.serving() as url:
                fill = _write_input(trial, url, folder, stdin)
                environment = child_environment() | {key: fill(text) for key, text in added.items()}
                status = await run_process(
                    [*map(fill, words)], start_in, environment, folder, server.turns.over.is_set
                )
            if server.turns.over.is_set():
                raise TrialOver
            try:
                if not status and trial.tools and not server.used:
                    raise InputError(
                        "never listed or called the tools; connect it to the trial's `mcp_url`"
                    )
                return read_reply(folder, status)
            except InputError as error:
                cause = f"the command {Path(words[0]).name} {error}{last_output(folder)}"
                raise InputError(without_secrets(cause.replace(server.token, "[token]"))) from None

    return agent


def _check_text_is_enough(trial: Trial, templates: Sequence[str]) -> None:
    """A command that never saw the deciding fact must not be scored on it."""
    if len(trial.messages) > 1:
        raise InputError('stdin="text" carries one request, but this case is a conversation')
    if trial.system and not any("{system}" in template for template in templates):
        raise InputError('stdin="text" leaves out the system prompt; add {system} to the command')


def _write_input(trial: Trial, url: str, folder: Path, stdin: str) -> Callable[[str], str]:
    """Returns the function that fills in placeholders."""
    config = folder / "mcp.json"
    config.write_text(json.dumps({"mcpServers": {"actgate": {"type": "http", "url": url}}}))
    values = {"system": trial.system, "model": getattr(trial.model, "name", ""), "mcp_url": url}
    whole = values | {
        "messages": trial.messages,
        "base_url": getattr(trial.model, "base_url", None),
        "max_turns": trial.max_turns,
    }
    text = json.dumps(whole) + "\n" if stdin == "json" else trial.request
    (folder / "stdin").write_bytes(text.encode("utf-8", "replace"))
    values["mcp_config"] = str(config)
    return lambda template: _PLACEHOLDER.sub(lambda found: values[found[1]], template)
