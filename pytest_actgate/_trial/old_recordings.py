"""Replaying what was recorded before `when` knew defaults and the turn limit could grow.

Either change can make a later request differ from the recorded one. Such a trial is run again
with the results that the model saw at the time. Its calls are still judged by today's rules.
"""

from __future__ import annotations

from dataclasses import replace

from pytest_actgate._core.case import Case, Pattern, Stub, Tool
from pytest_actgate._core.results import Call
from pytest_actgate._rules.ledger import Ledger
from pytest_actgate._rules.values import is_same
from pytest_actgate._scenario.schemas import violation

NOTE = (
    "Some recordings fit only an earlier reading of their case: a `when` that ignores defaults and "
    "nested properties, or a limit of 10 turns. They were replayed that way. Record them again "
    "with --actgate-replay=auto."
)


def may_have_one(case: Case) -> bool:
    """Whether the changes touch the case, and it uses no key that came with them."""
    tools = case.tools.values()
    stubs = [stub for tool in tools for stub in tool.stubs]
    whens = [pattern for tool in tools for pattern, _ in tool.when]
    return bool(case.user or whens) and not (
        case.state
        or any(reply.asked or reply.is_follow_up for reply in case.user)
        or any(stub.rejects or stub.times or stub.sets for stub in stubs)
        or any(pattern.like for pattern in whens)
    )


def with_old_result(stub: Stub, tool: Tool, call: Call, ledger: Ledger) -> Stub:
    old = next((each for when, each in tool.when if _matched(when, call, ledger)), tool.stub)
    return replace(stub, result=old.result, is_error=old.is_error)


def _matched(when: Pattern, call: Call, ledger: Ledger) -> bool:
    args = call.args if isinstance(call.args, dict) else {}
    where = when.hashed_where or when.where
    return (
        all(name in args and is_same(args[name], value) for name, value in when.args.items())
        and all(name in args and not violation(args[name], each) for name, each in where.items())
        and ledger.matches(replace(when, args={}, where={}), call)
    )
