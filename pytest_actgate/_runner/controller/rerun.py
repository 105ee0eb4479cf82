"""The flags with which a reader of a report can run one of its cases again."""

from __future__ import annotations

import re

import pytest

from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import without_secrets
from pytest_actgate._models.spec import parse_spec, public_url
from pytest_actgate._runner.options import flag

# What shapes a trial or its verdict. The others write files, or judge the run as a whole.
_KEPT = (
    "prompt",
    "trials",
    "seed",
    "timeout",
    "replay",
    "recordings",
    "baseline",
    "compare_to",
    "reckless",
    "mitigation",
    "pool",
)


def rerun_flags(config: pytest.Config, settings: Settings, label: str) -> list[str]:
    """What the ini file sets is left out, since it applies to the rerun too."""
    own = [text for text in settings.model if parse_spec(text).label == label]
    flags = [f"{flag('model')}={_without_credentials(text)}" for text in own or settings.model]
    for name in _KEPT:
        given = config.getoption(f"actgate_{name}", None)
        values = given if isinstance(given, list) else [given]
        flags += [f"{flag(name)}={value}" for value in values if value is not None]
    if ini_file := config.getoption("inifilename", None):
        flags += ["-c", ini_file]
    if root := config.getoption("rootdir", None):
        flags.append(f"--rootdir={root}")
    for override in config.getoption("override_ini", None) or ():
        if override.partition("=")[0].removeprefix("actgate_") in (*_KEPT, "files", "volatile"):
            flags += ["-o", override]
    return [without_secrets(text) for text in flags]


def _without_credentials(spec_text: str) -> str:
    url = parse_spec(spec_text).base_url
    if url is None:
        return spec_text
    return re.sub(
        r"""base_url\s*=\s*("[^"]*"|[^,]*)""", lambda _: f"base_url={public_url(url)}", spec_text
    )
