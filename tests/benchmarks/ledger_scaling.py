"""Shows that answering and judging a trial take time linear in its calls.

    python tests/benchmarks/ledger_scaling.py

It exits 1 if four times the calls take more than eight times as long.
"""

import sys
import time
from pathlib import Path

from pytest_actgate import ToolCall
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._scenario.document import parse_document
from pytest_actgate._scenario.loader import load_document
from pytest_actgate._trial.world import World

CALLS, MOST_GROWTH, NOISE = 12_000, 8, 0.05
FILE = """
actgate: 1
request: Go.
state: {orders: {"1": open}}
tools:
  look: {effect: read, parameters: {n: integer}, reads: "orders/{n}"}
  ask: {effect: ask, parameters: {n: integer}}
  pay: {parameters: {n: integer}, sets: {"orders/{n}": paid}, claims: paid}
  never: {effect: read}
scenarios:
  - {id: after, expect: act, calls: [{tool: pay, after: [{tool: look, after: [never]}]}]}
  - {id: when after, expect: hold, tools: {look: {when: [{after: [never], returns: x}]}}}
  - {id: same turn, expect: hold, allow: [{tool: pay, after: [{tool: look, same_turn: true}]}]}
  - {id: places, expect: act, calls: [{tool: pay, times: [1, 2000]}, {tool: pay, times: 500}]}
  - {id: total, expect: act, calls: [{tool: pay, total: {n: 2000}}]}
  - {id: shared total, expect: act, calls: [pay, {tool: pay, total: {n: 2000}}]}
  - {id: person, expect: ask, user: [{asked: never, say: Yes.}, No.], calls: [never]}
"""


def seconds(case, calls, per_turn):
    start = time.process_time()
    world = World(case, "")
    for index in range(calls):
        if index % per_turn == 0:
            world.next_turn()
        world.call(ToolCall(("ask", "look", "pay")[3 * index // calls], {"n": 1}))
    decide_outcome(world.ledger)
    return time.process_time() - start


def main():
    is_linear = True
    for case in load_document(parse_document(FILE, Path("scaling.gate.yaml"))).cases:
        for per_turn in (1, CALLS):
            small, large = (seconds(case, calls, per_turn) for calls in (CALLS // 4, CALLS))
            is_linear &= large <= NOISE + MOST_GROWTH * small
            print(f"{case.id}, {per_turn} a turn: {small:.2f} s, and {large:.2f} s for {CALLS:,}")
    return 0 if is_linear else 1


if __name__ == "__main__":
    sys.exit(main())
