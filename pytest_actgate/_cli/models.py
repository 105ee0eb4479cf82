"""Models for a command: the same specs, retries, replay and budgets as under pytest."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import LocalBroker
from pytest_actgate._models.caller import Caller
from pytest_actgate._models.served import ServedModel
from pytest_actgate._models.spec import check_prices, parse_specs
from pytest_actgate._providers.registry import make_model


def add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("requests to models")
    group.add_argument("--concurrency", type=int, default=Settings.concurrency, metavar="N")
    group.add_argument("--timeout", type=float, default=Settings.timeout, metavar="SECONDS")
    group.add_argument("--retries", type=int, default=Settings.retries, metavar="N")
    group.add_argument("--max-requests", type=int, metavar="N")
    group.add_argument("--max-cost", type=float, metavar="USD")
    group.add_argument("--replay", choices=("off", "auto", "only", "refresh"), default="off")
    group.add_argument("--recordings", type=Path, default=Settings.recordings, metavar="DIR")


class CommandModels:
    """Use it with `async with`. `broker.problems` then lists stops and spent budgets."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        names = ("concurrency", "timeout", "retries", "max_requests", "max_cost")
        for name, least in zip(names, (1, 0.001, 0, 0, 0), strict=True):
            value = getattr(arguments, name)
            if value is not None and not value >= least:
                raise InputError(f"--{name.replace('_', '-')} must be at least {least}")
        chosen = {name: getattr(arguments, name) for name in (*names, "replay", "recordings")}
        self.settings = Settings(**chosen)
        self.broker = LocalBroker(self.settings)
        self._models: list[ServedModel] = []

    def callers(self, texts: Sequence[str]) -> list[Caller]:
        callers = []
        for spec in parse_specs(texts):
            model = make_model(spec)
            if not isinstance(model, ServedModel):
                raise InputError(f"{spec.label} cannot write or judge: name a real model")
            if self.settings.max_cost is not None:
                check_prices(spec.label, spec)
            self._models.append(model)
            callers.append(Caller(model, spec.label, self.broker, self.settings))
        return callers

    async def __aenter__(self) -> CommandModels:
        return self

    async def __aexit__(self, *error: object) -> None:
        for model in self._models:
            await model.transport.close()
