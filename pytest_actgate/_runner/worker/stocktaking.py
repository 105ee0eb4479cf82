"""Noting what a run collects, so that the gate can tell what a baseline holds and the suite has lost.

It is loaded in any project that has a baseline, so it imports the rest only when it has use for it.
"""

from __future__ import annotations

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_actgate._runner.names import file_name, node_name

if TYPE_CHECKING:
    from pytest_actgate._scoring.gate.inventory import Inventory


class Stocktaking:
    """A plugin that sees every node before -k, -m or --lf leaves any out."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._files: set[Path] = set()
        self._nodes: dict[str, pytest.Item | pytest.Collector] = {}
        self._in_run: set[pytest.Item] = set()
        self._has_collected = False

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        self._has_collected = True
        # --lf passes over a file by saying that it is empty.
        is_whole = report.passed and (report.result or not self._config.getoption("lf", False))
        if is_whole and isinstance(collector, pytest.File | pytest.Class):
            if isinstance(collector, pytest.File):
                self._files.add(collector.path)
            self._nodes.pop(collector.nodeid, None)
            self._nodes |= {node.nodeid: node for node in report.result}
        return report

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._in_run.add(item)

    def hand_in(self) -> None:
        """Not from xdist's controller, nor from a run of some files of other tests."""
        config, here = self._config, self._config.invocation_params.dir
        is_narrow = all((here / word.partition("::")[0]).is_file() for word in config.args)
        has_ours = config.pluginmanager.has_plugin("actgate-worker")
        if not self._has_collected or (is_narrow and not has_ours):
            return
        from pytest_actgate._runner.controller.controller import controller_of
        from pytest_actgate._runner.records import ItemRecord, pack

        record = ItemRecord(inventory=self._listed())
        if hasattr(config, "workeroutput"):
            config.workeroutput["actgate_inventory"] = pack(record)
        else:
            controller_of(config).results().add_inventory(record)

    def _listed(self) -> Inventory:
        from pytest_actgate._core.errors import InputError
        from pytest_actgate._runner.configuration import read_settings
        from pytest_actgate._runner.item import CaseItem
        from pytest_actgate._runner.worker.selection import has_other_files
        from pytest_actgate._scoring.gate.baseline import file_of, identity
        from pytest_actgate._scoring.gate.folder import Baselines
        from pytest_actgate._scoring.gate.inventory import Inventory, Listing
        from pytest_actgate._scoring.gate.snapshot import take_snapshot

        settings = read_settings(self._config)
        try:
            baselines = list(Baselines(settings).all().values())
        except InputError:
            baselines = []  # The gate reports it.
        watched = {file_of(key) for baseline in baselines for key in baseline.cases}
        found = Inventory(
            {file_name(path, settings.root) for path in self._files},
            other_files=has_other_files(self._config, self._files),
            is_taken=True,
        )
        for node in self._nodes.values():
            file = file_name(node.path, settings.root)
            if isinstance(node, CaseItem):
                key = "::".join(filter(None, (file, node.suite, node.case.id)))
                if key not in found.cases:
                    found.cases[key] = Listing(node.case.pin or self._has_mark(node))
                    if any(key not in baseline.cases for baseline in baselines):
                        found.cases[key].parts = identity(take_snapshot(node.case, ""))
            elif file in watched or "actgate" in getattr(node, "fixturenames", ()):
                name = node_name(node, settings.root)
                found.tests[name] = found.tests.get(name) or self._has_mark(node)
        return found

    def _has_mark(self, node: pytest.Item | pytest.Collector) -> bool | None:
        """None for a node that no conftest.py was given the chance to mark."""
        if node.get_closest_marker("actgate_pin"):
            return True
        return False if node in self._in_run else None
