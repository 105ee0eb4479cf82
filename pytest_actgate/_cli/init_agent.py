"""`pytest-actgate init --agent`: a conftest and twins, from running the user's agent with no model."""

from __future__ import annotations

import inspect
import json
import os
import pkgutil
import re
import sys
from pathlib import Path
from typing import Any

from pytest_actgate._authoring.importers.tool_list import draft_for_agent
from pytest_actgate._core.errors import InputError, short_path
from pytest_actgate._core.text import count, printable
from pytest_actgate._trial.handle import Trial
from pytest_actgate.agents._intercept.survey import Survey

_CONFTEST = """\
import pytest

from pytest_actgate.agents import intercept


@pytest.fixture(scope="session")
def actgate_agent():
    def run(trial):
        # Imported here, where a client needs no key unless the run uses the agent's own model.
        from {module} import {name}

        return {function}({argument})

    # The calls of the tools in `passes` reach the agent, and really run: handoffs, a final answer.
    return intercept(run, passes={passes})
"""

_LAST_MESSAGE = 'trial.messages[-1]["content"]'

_WRAPPER = """\
it is an object ({kind}), and --agent takes a function that runs it and returns its reply.
Write one such as this in entry.py, and then use --agent entry:answer

from {module} import {name}

def answer(messages):
    {body}"""

# By the package that the object's class comes from.
_WAYS_TO_RUN = {
    "agents": "from agents import Runner\n    return Runner.run_sync({}, messages).final_output",
    "langgraph": 'return {}.invoke({{"messages": messages}})["messages"][-1].content',
    "pydantic_ai": 'return {}.run_sync(messages[-1]["content"]).output',
    "swarm": 'from swarm import Swarm\n    return Swarm().run({}, messages).messages[-1]["content"]',
}
_ANY_WAY_TO_RUN = "return {}.run(messages).content  # Or however your application runs it."


def draft_files(target: str, scenario: Path) -> tuple[str, str]:
    """The texts of the conftest and of the scenario file."""
    module, _, function = target.partition(":")
    if not re.fullmatch(r"\w+(\.\w+)*:\w+(\.\w+)*", target):
        raise InputError(f"--agent takes MODULE:FUNCTION, such as app:answer, not {target!r}")
    sys.path.insert(0, os.getcwd())
    argument = ""

    def run(trial: Trial) -> Any:
        nonlocal argument
        try:
            found = pkgutil.resolve_name(target)
        except (ImportError, AttributeError) as error:
            raise InputError(f"it cannot be imported from this folder: {error}") from None
        if not callable(found):
            raise InputError(_wrapper_advice(found, module, function))
        argument = _argument_for(found)
        if argument == _LAST_MESSAGE:
            return found(trial.messages[-1]["content"])
        return found(trial if argument == "trial" else trial.messages)

    survey = Survey()
    fault = survey.run(run)
    if not survey.tools:
        cause = fault or (
            "it offered its model no tools. If it acts through code or on a JSON answer, write "
            "the conftest yourself, and give intercept() its `stubs`"
        )
        raise InputError(f"{target}: {cause}")
    print(f"ran {target} with no model: it offered {count(len(survey.tools), 'tool')}")
    if unseen := [name for name in survey.passes if name not in survey.followed]:
        print(
            f"It did not follow {printable(', '.join(unseen))}: the agent did not offer that again "
            f"on a later run. Add the tools behind it under `tools:` in {printable(short_path(scenario))}."
        )
    if fault:
        print(f"It did not get to its reply, so check the conftest: {printable(fault)}")
    conftest = _CONFTEST.format(
        module=module,
        name=function.partition(".")[0],
        function=function,
        argument=argument,
        passes=json.dumps(survey.passes),
    )
    stubbed = [tool for name, tool in survey.tools.items() if name not in survey.passes]
    return conftest, draft_for_agent(stubbed or list(survey.tools.values()), scenario)


def _wrapper_advice(agent: Any, module: str, path: str) -> str:
    kind = type(agent)
    way = _WAYS_TO_RUN.get(kind.__module__.partition(".")[0], _ANY_WAY_TO_RUN)
    name = path.partition(".")[0]
    return _WRAPPER.format(kind=kind.__name__, module=module, name=name, body=way.format(path))


def _argument_for(function: Any) -> str:
    """By its first parameter."""
    first = next(iter(inspect.signature(function).parameters.values()), None)
    if first is None:
        raise InputError("the function must take the request, the messages or a trial")
    if first.name == "trial":
        return "trial"
    is_list = re.search(r"(?i)^(messages|history|conversation)\b|: '?(typing\.)?list", str(first))
    return "trial.messages" if is_list else _LAST_MESSAGE
