"""Scenario files as pytest nodes.

A file poses as a module with one template test, which pytest parametrises as usual. Each case is
then a copy of each template, so fixtures, `--lf` and other plugins see ordinary functions.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import read_text
from pytest_actgate._core.text import printable
from pytest_actgate._runner import internals
from pytest_actgate._runner.doubts import warn_of_doubts
from pytest_actgate._runner.item import CaseItem
from pytest_actgate._runner.names import file_name
from pytest_actgate._runner.tasks import NO_MODEL, Experiment
from pytest_actgate._runner.worker.worker import Worker, worker_of
from pytest_actgate._scenario.document import MAX_BYTES
from pytest_actgate._scenario.loader import load_file

# These take arguments, some of them code, and a scenario file never runs code.
_REFUSED_MARKS = ("parametrize", "usefixtures", "skipif", "filterwarnings")


def has_format_key(path: Path) -> bool:
    """By the text, not by parsing: a broken scenario file must be reported, not passed over."""
    try:
        text = read_text(path, MAX_BYTES)
    except InputError:
        return True
    return re.search(r"""(^|[{,])[ \t]*["']?actgate["']?[ \t]*:""", text, re.MULTILINE) is not None


def _with_model(
    actgate_model: Any,
    actgate_system_prompt: Any,
    actgate_tools: Any,
    actgate_agent: Any,
    actgate_stubs: Any,
) -> None:
    """Only its signature is used."""


def _without_model(actgate_system_prompt: Any, actgate_tools: Any) -> None:
    """Leaves out the agent, whose fixture may well need a key."""


def _with_stored_replies(
    actgate_system_prompt: Any, actgate_tools: Any, actgate_agent: Any, actgate_stubs: Any
) -> None:
    """For the pins of an intercepted agent."""


class ScenarioModule(internals.EmptyModule):
    """A scenario file, with an item for each case, model and experiment."""

    def collect(self) -> list[pytest.Item]:
        worker = worker_of(self.config)
        try:
            loaded = load_file(self.path)
            warn_of_doubts(loaded.cases)
            cases = [(None, case) for case in loaded.cases]
            items = list(self._items(worker, [*cases, *loaded.included_cases()]))
        except InputError as error:
            raise self.CollectError(printable(str(error))) from None
        worker.collected(items)
        return list(items)

    def _templates(self, function: Any) -> list[pytest.Function]:
        self.obj.case = function
        made = self.ihook.pytest_pycollect_makeitem(collector=self, name="case", obj=function)
        return list(made)

    def _items(
        self, worker: Worker, cases: Sequence[tuple[str | None, Case]]
    ) -> Iterator[CaseItem]:
        templates = self._templates(_with_model)
        offline = not worker.has_model(templates[0])
        agent = internals.definitions(templates[0], "actgate_agent")
        has_agent = any(each.func.__module__ != "pytest_actgate.plugin" for each in agent)
        if offline:
            file = file_name(self.path, worker.settings.root)
            reruns = has_agent and worker.conclusion.reruns_agent(file)
            templates = self._templates(_with_stored_replies if reruns else _without_model)
        for suite, case in cases:
            marks = _marks(case, offline)
            for template in templates:
                callspec = internals.parametrisation(template)
                for experiment in [Experiment()] if offline else worker.experiments:
                    ids = (callspec.id if callspec else "") + experiment.id
                    name = f"{suite}/{case.id}" if suite else case.id
                    item = CaseItem.from_parent(
                        self,
                        name=f"{name}[{ids.lstrip('-')}]" if ids else name,
                        originalname=name,
                        callobj=template.obj,
                        callspec=callspec,
                        fixtureinfo=internals.fixture_info(template),
                    )
                    item.case, item.suite, item.experiment, item.offline = (
                        case,
                        suite,
                        experiment,
                        offline,
                    )
                    item.has_agent = has_agent
                    item.run_case, item.template = worker.run_item, template
                    item.extra_keyword_matches.update(filter(None, [case.category]))
                    for mark in marks:
                        item.add_marker(mark)
                    yield item


for _template in (_with_model, _without_model, _with_stored_replies):
    _template.__test__ = True  # type: ignore[union-attr]  # Whatever `python_functions` says.


def _marks(case: Case, offline: bool) -> list[pytest.MarkDecorator]:
    marks = []
    names = (
        "actgate",
        f"actgate_{case.expect}",
        *(["actgate_pin"] if case.pin else []),
        *case.marks,
    )
    for name in dict.fromkeys(names):
        if name in _REFUSED_MARKS or not re.fullmatch(r"[^\W_][\w.-]*", name):
            raise InputError(
                f"`marks` takes plain marker names, not {name!r}", case.path, case.line
            )
        try:
            marks.append(getattr(pytest.mark, name))
        except (pytest.fail.Exception, pytest.PytestUnknownMarkWarning):
            cause = f"the marker {name!r} is not registered: add it to `markers` in the ini file"
            raise InputError(cause, case.path, case.line) from None
    if offline and not (case.pin or case.awaits_tools):
        marks.append(pytest.mark.skip(reason=NO_MODEL))
    return marks
