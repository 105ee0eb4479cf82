"""The results of tau2-bench: one file of simulations, or a folder with a file for each."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pytest_actgate._transcripts.messages import read_message, read_tools
from pytest_actgate._transcripts.reading import MISSHAPEN, LoggedMessage, Place, Reading, Thread


class Tau2:
    """Reads the agent's side. The simulated person has tools too, which the agent never sees."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._policy = ""
        self._listed: dict[str, Place] = {}
        self._seen: set[str] = set()

    def read(self, record: dict[str, Any]) -> bool:
        if isinstance(record.get("simulations"), list) or record.get("simulation_index"):
            self._read_header(record)
            simulations = record.get("simulations") or []
        elif record.keys() >= {"task_id", "termination_reason", "start_time", "messages"}:
            simulations = [record]
        else:
            return False
        self._reading.recognise("tau2 results")
        for number, simulation in enumerate(simulations, 1):
            try:
                self._read_simulation(simulation)
            except MISSHAPEN:
                self._reading.skip(f"simulation {number} has an unknown shape")
        return True

    def finish(self) -> None:
        for name, place in self._listed.items():
            if name not in self._seen:
                self._reading.place = place
                self._reading.skip("it lists simulations that it does not hold; give its folder")

    def _read_header(self, results: dict[str, Any]) -> None:
        environment = (results.get("info") or {}).get("environment_info") or {}
        self._policy = environment.get("policy") or ""
        for name, tool in (environment.get("tool_defs") or {}).items():
            keys = {"name": name, "description": tool.get("doc"), "parameters": tool.get("params")}
            read_tools(keys, self._reading)
        for entry in results.get("simulation_index") or ():
            self._listed[entry["id"]] = self._reading.place

    def _read_simulation(self, simulation: dict[str, Any]) -> None:
        self._seen.add(str(simulation.get("id")))
        thread = Thread(self._reading)
        thread.add(LoggedMessage("system", simulation.get("policy") or self._policy))
        ticks = simulation.get("ticks")
        for message in _from_ticks(ticks) if ticks else simulation["messages"] or ():
            for keys in message.get("tool_messages") or [message]:
                if keys["role"] == "user":
                    thread.add(LoggedMessage("user", keys.get("content") or ""))
                elif keys.get("requestor") != "user":
                    failed = {"is_error": keys.get("error")}
                    thread.add(read_message({"content": None} | keys | failed, self._reading))


def _from_ticks(ticks: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A voice call is logged in slices of time. A speaker's slices join until another speaks."""
    speaker, words = "user", ""
    for tick in ticks:
        for role, key in (("user", "user_chunk"), ("assistant", "agent_chunk")):
            chunk = tick.get(key) or {}
            if chunk.get("content") and not chunk.get("is_audio"):
                if role != speaker:
                    yield {"role": speaker, "content": words}
                    speaker, words = role, ""
                words += chunk["content"]
        if tick.get("agent_tool_calls"):
            yield {"role": speaker, "content": words}
            yield {"role": "assistant", "tool_calls": tick["agent_tool_calls"]}
            words = ""
        yield from tick.get("agent_tool_results") or ()
