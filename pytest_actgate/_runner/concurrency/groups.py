"""Which cases may run while another is the present test, and the order that keeps them together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from pathlib import Path

import pytest

from pytest_actgate._runner import internals
from pytest_actgate._runner.concurrency import model_fixture
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.tasks import FIXTURES


class Groups:
    """Items of one group get the same fixture values, so one's values can serve the next.

    Only the model may differ, where several can be in use at once.
    """

    def __init__(self, *, side_by_side: bool) -> None:
        self._side_by_side = side_by_side
        self._by_template: dict[pytest.Function, Hashable] = {}
        self._models = defaultdict[Hashable, set[int | None]](set)
        self.hints: set[str] = set()

    def of(self, item: pytest.Item) -> Hashable:
        """None for an item that shares with no other."""
        if not isinstance(item, CaseItem) or item.offline:
            return None
        if item.template not in self._by_template:
            self._by_template[item.template] = self._group(item.template)
        return self._by_template[item.template]

    def model_count(self, item: pytest.Item) -> int:
        return len(self._models.get(self.of(item), ())) or 1

    def of_several_models(self, item: pytest.Item) -> Hashable:
        """Its group, if models run side by side in that."""
        return self.of(item) if self.model_count(item) > 1 else None

    def _group(self, template: pytest.Function) -> Hashable:
        used = [internals.definitions(template, name)[0] for name in FIXTURES]
        for definition in used:
            if definition.scope in ("function", "class"):
                self.hints.add(
                    f"{definition.argname} is set up anew for each test, so cases run one at a "
                    'time; give the fixture scope="session" to run them concurrently.'
                )
                return None
        for name in internals.per_test_fixtures(template):
            self.hints.add(
                f"The autouse fixture {name} can tell one test from another, so cases run one at a "
                "time; keep it out of the scenarios' directory to run them concurrently."
            )
            return None
        narrow = any(definition.scope == "module" for definition in used)
        callspec = internals.parametrisation(template)
        indices = dict(callspec.indices) if callspec else {}
        if self._side_by_side and model_fixture.NAME in indices:
            if not (why := model_fixture.why_one_at_a_time(template)):
                del indices[model_fixture.NAME]
            elif indices[model_fixture.NAME] > 0:
                self.hints.add(f"Models run one after another, because {why}.")
        place = template.path if narrow else _nearest_conftest(template.path)
        return place, tuple(map(id, used)), tuple(sorted(indices.items()))

    def regroup(self, items: list[pytest.Item]) -> None:
        """Cases go after the ordinary tests, those of a group together, and its models by turns."""
        group_ranks: dict[Hashable, int] = {None: 0}
        case_ranks: dict[Hashable, int] = {}

        def rank(item: pytest.Item) -> tuple[int, int]:
            group = self.of(item)
            if group is None or not isinstance(item, CaseItem):
                return 0, 0
            self._models[group].add(model_fixture.model_index(item))
            case = group, item.path, item.originalname, item.experiment.id
            return (
                group_ranks.setdefault(group, len(group_ranks)),
                case_ranks.setdefault(case, len(case_ranks)),
            )

        items.sort(key=rank)


def _nearest_conftest(path: Path) -> Path | None:
    return next((folder for folder in path.parents if (folder / "conftest.py").exists()), None)
