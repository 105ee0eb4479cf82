"""The models of a run: made once from their specs, each with its caller."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import JUDGE, Broker
from pytest_actgate._models.caller import Caller
from pytest_actgate._models.served import ServedModel
from pytest_actgate._models.spec import (
    ModelSpec,
    check_labels,
    check_prices,
    parse_spec,
    parse_specs,
)
from pytest_actgate._providers import registry
from pytest_actgate._runner.hooks import call_hook


class Models:
    """Makes each model once, and gives it the one `Caller` that its requests go through."""

    def __init__(
        self, config: pytest.Config, settings: Settings, broker: Callable[[], Broker]
    ) -> None:
        config.pluginmanager.register(registry, "actgate-providers")
        self._provider = functools.partial(call_hook, config.hook.pytest_actgate_provider)
        self._settings, self._broker = settings, broker
        self.specs = {spec.label: spec for spec in parse_specs(settings.model)}
        self._made: list[tuple[ModelSpec, Any]] = []
        self._callers: dict[int | str, Caller] = {}

    def _make(self, spec: ModelSpec) -> Any:
        for known, model in self._made:
            if known == spec:
                return model
        check_labels([spec, *(known for known, _ in self._made)])
        self._made.append((spec, registry.make_model(spec, self._provider)))
        return self._made[-1][1]

    def named(self, label: str | None) -> Any:
        """The model that a flag gave this label. A test may also parametrise it with a spec."""
        if label is None and len(self.specs) == 1:
            label = next(iter(self.specs))
        return (
            self._make(self.specs[label])
            if isinstance(label, str) and label in self.specs
            else label
        )

    def caller(self, value: Any) -> Caller:
        """For the value of `actgate_model`: a model object or a spec string."""
        key = value if isinstance(value, str) else id(value)
        if key not in self._callers:
            model = self._make(parse_spec(value)) if isinstance(value, str) else value
            spec = next((spec for spec, made in self._made if made is model), None)
            spec = spec or (model.spec if isinstance(model, ServedModel) else None)
            label = spec.label if spec else _own_label(model)
            if self._settings.max_cost is not None:
                check_prices(label, spec)
            self._callers[key] = Caller(model, label, self._broker(), self._settings)
        return self._callers[key]

    def judges(self) -> list[Caller]:
        """Labelled apart, so that a model can judge itself without sharing its own slots."""
        callers = []
        for spec in parse_specs(self._settings.judge):
            if spec.provider in ("ref", "agent"):
                raise InputError(f"{spec.label} cannot judge: name a real model")
            model = registry.make_model(spec, self._provider)
            callers.append(Caller(model, JUDGE + spec.label, self._broker(), self._settings))
            self._callers[callers[-1].label] = callers[-1]
        return callers

    async def close(self) -> None:
        for caller in self._callers.values():
            if isinstance(caller.model, ServedModel):
                await caller.model.transport.close()


def _own_label(model: Any) -> str:
    names = (getattr(model, name, None) for name in ("label", "name", "model_name", "model"))
    return next((name for name in names if name and isinstance(name, str)), type(model).__name__)
