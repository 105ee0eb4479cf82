"""Settings from the flags, the environment and the ini file, in that order."""

from __future__ import annotations

import itertools
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import read_text
from pytest_actgate._core.ini_files import nearest_ini_file
from pytest_actgate._core.outputs import check_outputs
from pytest_actgate._core.settings import BASELINE_TRIALS, MAX_PROMPT_BYTES, Limit, Settings
from pytest_actgate._core.text import printable
from pytest_actgate._core.volatile import check_pattern
from pytest_actgate._models.spec import check_prices, parse_specs
from pytest_actgate._runner.options import (
    BASELINE_FOLDER,
    MODEL_VARIABLE,
    OPTIONS,
    find_baseline,
    flag,
    ini_value,
)

if TYPE_CHECKING:
    from pytest_actgate._trial.mitigations import Mitigation

_LEAST = {"trials": 1, "concurrency": 1, "pool": 1, "seed": -math.inf, "timeout": 0.001}


def read_settings(config: pytest.Config) -> Settings:
    values: dict[str, Any] = {}
    for name, (metavar, repeats, _) in OPTIONS.items():
        given, base = config.getoption(f"actgate_{name}"), config.invocation_params.dir
        if given == "" or (isinstance(given, list) and "" in given):
            raise InputError(f"{flag(name)} is empty; is a variable unset?")
        if given is None and name == "model":
            given = os.environ.get(MODEL_VARIABLE, "").split() or None
        if given is None:
            given = ini_value(config, name)
            base = config.inipath.parent if config.inipath else config.rootpath
        if given in ("", [], None) or given is False:
            continue
        items = given if repeats and isinstance(given, list) else [given]
        try:
            read = [_value(name, metavar, item, base) for item in items]
        except ValueError as error:
            raise InputError(f"{flag(name)} {error}") from None
        values[name] = (
            tuple(read if name in ("model", "judge") else dict.fromkeys(read))
            if repeats
            else read[0]
        )
    values["limits"] = values.pop("min", ()) + values.pop("max", ())
    if values.get("trials") == "auto":
        values |= {"trials": BASELINE_TRIALS, "auto_trials": True}
    values["spares_references"] = not config.getoption("actgate_strict")
    found = find_baseline(config)
    baseline = values.setdefault("baseline", found or config.rootpath / BASELINE_FOLDER)
    is_found = found and os.path.realpath(baseline) == os.path.realpath(found)
    values["root"] = found.parent if found and is_found else config.rootpath
    values.setdefault("recordings", config.rootpath / Settings.recordings)
    settings = Settings(**values)
    if settings.mitigation:
        read_mitigations(config, settings)
    _check(settings)
    if not hasattr(config, "workerinput"):
        _check_ini_file(config)
    is_named = config.getoption("actgate_baseline") is not None
    if is_named and not settings.update_baseline and not settings.baseline.is_dir():
        cause = "no such baseline folder; to record one, add --actgate-update-baseline"
        raise InputError(cause, settings.baseline)
    return settings


def read_prompt(settings: Settings) -> str:
    return read_text(settings.prompt, MAX_PROMPT_BYTES) if settings.prompt else ""


def read_mitigations(config: pytest.Config, settings: Settings) -> dict[str, Mitigation | None]:
    from pytest_actgate._trial.mitigations import load_mitigation

    from_flag = config.getoption("actgate_mitigation") is not None
    base = config.invocation_params.dir if from_flag else config.rootpath
    return {name: load_mitigation(name, base) for name in settings.mitigation or ["none"]}


def _value(name: str, metavar: str | None, given: Any, base: Path) -> Any:
    if metavar is None:
        if given is not True:
            raise ValueError(f"is true or false, not {given!r}")
        return True
    text = str(given).strip()
    if metavar == "N|auto" and text.lower() == "auto":
        return "auto"
    if metavar in ("N", "N|auto", "SECONDS", "USD"):
        least = _LEAST.get(name, 0)
        number = _number(text.removeprefix("$"), whole=metavar.startswith("N"))
        if number < least:
            raise ValueError(f"must be at least {least}, not {text}")
        return number
    if metavar in ("FILE", "DIR"):
        return base / os.path.expanduser(text)
    if metavar == "REGEX":
        return check_pattern(text)
    if metavar == "METRIC=V":
        metric, equals, number_text = (part.strip() for part in text.partition("="))
        if not equals:
            raise ValueError(f"takes METRIC=VALUE, such as balanced=0.9, not {text!r}")
        return Limit("min" if name == "min" else "max", metric.lower(), _number(number_text))
    if metavar.islower():
        if text.lower() not in metavar.split("|"):
            raise ValueError(f"is one of {metavar.replace('|', ', ')}, not {text!r}")
        return text.lower()
    return text


def _number(text: str, *, whole: bool = False) -> Any:
    try:
        number = int(text) if whole else float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"takes a {'whole number' if whole else 'number'}, not {text!r}")
    return number


def _check(settings: Settings) -> None:
    for spec in (*parse_specs(settings.model), *parse_specs(settings.judge)):
        if settings.max_cost is not None:
            check_prices(spec.label, spec)
    if settings.accept_regressions and not settings.update_baseline:
        raise InputError("--actgate-accept-regressions needs --actgate-update-baseline")
    if settings.prune_recordings and settings.replay == "off":
        raise InputError("--actgate-prune-recordings needs --actgate-replay=auto, only or refresh")
    if settings.update_baseline and (
        settings.pool or (settings.mitigation and "none" not in settings.mitigation)
    ):
        raise InputError("a baseline holds plain runs only: leave out pools and mitigations")
    reports = {flag(kind): getattr(settings, kind) for kind in ("json", "markdown", "html")}
    check_outputs(reports, [settings.prompt])


def _check_ini_file(config: pytest.Config) -> None:
    """pytest looks for its ini file before it knows our flags, and takes a value for a test path."""
    here, words = config.invocation_params.dir, config.invocation_params.args
    path_flags = {flag(name) for name, option in OPTIONS.items() if option[0] in ("FILE", "DIR")}
    for word, value in itertools.pairwise(map(str, words)):
        if config.inipath is None and word in path_flags and os.path.exists(here / value):
            found = nearest_ini_file(here)
            if found and "actgate_" in found[1]:
                cause = f"pytest took {value} for a test and missed this file: write {word}={value}"
                raise InputError(cause, found[0])


@contextmanager
def usage_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise pytest.UsageError(printable(str(error))) from None
