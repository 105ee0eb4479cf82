"""The flags and their ini keys. Every pytest run loads this, so it imports next to nothing."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import pytest

from pytest_actgate._core.scenario_files import PATTERNS

MODEL_VARIABLE = "ACTGATE_MODEL"
BASELINE_FOLDER = "actgate-baseline"

# Name: metavar (None for a switch), whether it repeats, and help.
OPTIONS: dict[str, tuple[str | None, bool, str]] = {
    "model": ("SPEC", True, "PROVIDER:NAME[,key=value...]. With none, cases skip."),
    "require_model": (None, False, "Fail, instead of skipping, without a model or its key."),
    "missing_key": ("error|skip", False, "What a model without its key does (error)."),
    "prompt": ("FILE", False, "The agent's system prompt."),
    "trials": ("N|auto", False, "Trials of each case (1), or as few as the gate needs."),
    "seed": ("N", False, "Fixes tool shuffles, pools and exploration (0)."),
    "concurrency": ("N", False, "Trials in flight for each model, over all workers (8)."),
    "timeout": ("SECONDS", False, "For each request (120)."),
    "retries": ("N", False, "For each request (4)."),
    "max_requests": ("N", False, "Send no more requests than this."),
    "max_cost": ("USD", False, "Send no more requests once this is spent."),
    "replay": ("off|auto|only|refresh", False, "Record and replay model replies (off)."),
    "recordings": ("DIR", False, "Where recordings are kept (.actgate/recordings)."),
    "prune_recordings": (None, False, "Delete the recordings that this run did not use."),
    "volatile": ("REGEX", True, "Text that changes by itself. Pins and replay ignore it."),
    "min": ("METRIC=V", True, "Fail the gate below this value."),
    "max": ("METRIC=V", True, "Fail the gate above this value."),
    "baseline": ("DIR", False, "Where baselines are kept (actgate-baseline)."),
    "compare_to": ("LABEL", False, "Compare with this model's baseline, to test an upgrade."),
    "strict": (None, False, "Fail whatever no baseline watches."),
    "reckless": (
        "any|confirm",
        False,
        "Fail a newly reckless case at once, or if it recurs (any).",
    ),
    "update_baseline": (None, False, "Record this run's results as the baseline."),
    "accept_regressions": (None, False, "Let an update record worse results, or let a pin go."),
    "stale_pins": ("fail|warn", False, "What an offline pin does after a change (fail)."),
    "json": ("FILE", False, "Write the JSON report."),
    "markdown": ("FILE", False, "Write a Markdown report."),
    "html": ("FILE", False, "Write an HTML report."),
    "mitigation": ("NAME|FILE", True, "Also run with this mitigation."),
    "pool": ("N", True, "Offer exactly this many tools."),
    "explore": ("N", False, "Try up to this many variants of each case that passes."),
    "blame": (None, False, "After a regression, find the lines of the prompt that caused it."),
    "ablate": (None, False, "Leave out each line of the prompt, to see what it guards and costs."),
    "judge": ("SPEC", True, "Add a model to the panel that diagnoses trials."),
}


def flag(name: str) -> str:
    return "--actgate-" + name.replace("_", "-")


def add_options(parser: pytest.Parser) -> None:
    group = parser.getgroup("actgate", "tests of an agent's judgment")
    for name, (metavar, repeats, text) in OPTIONS.items():
        key = f"actgate_{name}"
        if metavar is None:
            group.addoption(flag(name), dest=key, action="store_true", default=None, help=text)
            parser.addini(key, text, type="bool", default=False)
        else:
            action = "append" if repeats else "store"
            group.addoption(flag(name), dest=key, action=action, metavar=metavar, help=text)
            kind: Any = "linelist" if repeats else "string"
            parser.addini(key, text, type=kind)
    patterns = list(PATTERNS)
    parser.addini("actgate_files", "Patterns of scenario files.", type="args", default=patterns)


def ini_value(config: pytest.Config, name: str) -> object:
    """Native TOML lets users write `actgate_trials = 5`, and a list of one as a bare value."""
    key = f"actgate_{name}"
    try:
        return config.getini(key)
    except (TypeError, ValueError, pytest.UsageError):
        from pytest_actgate._runner.internals import raw_ini_value

        return raw_ini_value(config, key)


def find_baseline(config: pytest.Config) -> Path | None:
    """As pytest finds its ini file: upwards from the tests, and then from the working folder.

    The search ends at the top of a repository, and at the ini file.
    """
    here = config.invocation_params.dir
    tests = [Path(os.path.abspath(here / word.partition("::")[0])) for word in config.args[:1]]
    for start in [config.rootpath] if config.inipath else [config.rootpath, *tests, here]:
        for folder in (start, *start.parents):
            if os.path.isdir(folder / BASELINE_FOLDER):
                return folder / BASELINE_FOLDER
            if config.inipath or os.path.exists(folder / ".git"):
                break
    return None


def may_have_baseline(config: pytest.Config) -> bool:
    names = ("baseline", "update_baseline")
    is_named = any(config.getoption(f"actgate_{name}") or ini_value(config, name) for name in names)
    return is_named or find_baseline(config) is not None


def any_given(config: pytest.Config) -> bool:
    return bool(os.environ.get(MODEL_VARIABLE)) or any(
        config.getoption(f"actgate_{name}") is not None or ini_value(config, name)
        for name in OPTIONS
    )
