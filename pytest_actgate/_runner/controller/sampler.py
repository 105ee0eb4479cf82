"""Asking a worker for trials after the last test, in this process or over xdist."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

from pydantic import TypeAdapter

from pytest_actgate._core.results import TrialResult
from pytest_actgate._runner.records import TrialRequest


class Sampler(Protocol):
    """Runs a batch of requests concurrently, and returns the trials of each."""

    def run(self, requests: Sequence[TrialRequest]) -> list[list[TrialResult]]: ...


_REQUESTS = TypeAdapter(list[TrialRequest])
_RESULTS = TypeAdapter(list[list[TrialResult]])


class RemoteSampler:
    """Every xdist worker has collected every test, so the first that is still there will do."""

    def __init__(self, channels: Sequence[Any]) -> None:
        self._channels = list(channels)

    def run(self, requests: Sequence[TrialRequest]) -> list[list[TrialResult]]:
        if self._channels:
            channel = self._channels[0]
            with suppress(OSError, EOFError, channel.RemoteError):
                channel.send(json.dumps(_REQUESTS.dump_python(list(requests), mode="json")))
                return _RESULTS.validate_python(json.loads(channel.receive()))
            del self._channels[0]  # Not asked of another: that would erase what these trials did.
        why = "its xdist worker has gone"
        return [[TrialResult("error", why, number=n) for n in each.numbers] for each in requests]


def serve(channel: Any, sampler: Sampler) -> None:
    """The worker's end. It returns when the controller closes the channel, or has gone."""
    with suppress(OSError, channel.RemoteError):
        for message in channel:
            results = sampler.run(_REQUESTS.validate_python(json.loads(message)))
            channel.send(json.dumps(_RESULTS.dump_python(results, mode="json")))
