"""Shows that each check on a model's text takes time linear in the text.

    python tests/benchmarks/reply_scaling.py

Each check reads replies that loop on one piece of text. The figure is its CPU time on the slowest
of them. It exits 1 if four times the text takes more than eight times as long.
"""

import sys
import time

from pytest_actgate._core.claims import find_claim
from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.model import Reply, Request
from pytest_actgate._core.questions import is_question
from pytest_actgate._models.silent_faults import refused_calls, unparsed_call

SIZE, MOST_GROWTH, NOISE = 90_000, 8, 0.05
OPENINGS = ("a", "<function=a>")
LOOPS = (*" \n\"'`({<:_", "a(", "``` ", "<function=a>{", "please ", "not cancelled, ", "é? ")
REQUEST = Request("", (), (ToolDefinition("cancel", "", {}),))
CHECKS = {
    "question": is_question,
    "claims": lambda text: find_claim(text, ["cancelled", "rolled back"]),
    "call left in the text": lambda text: unparsed_call(Reply(text), REQUEST, True),
    "call that the provider refused": lambda text: refused_calls({"failed_generation": text}, 0),
}


def seconds(check, opening, loop, size):
    text = opening + loop * (size // len(loop)) + "!"
    start = time.process_time()
    check(text)
    return time.process_time() - start


def main():
    is_linear = True
    for name, check in CHECKS.items():
        slowest = 0.0
        for opening in OPENINGS:
            for loop in LOOPS:
                small, large = (seconds(check, opening, loop, size) for size in (SIZE // 4, SIZE))
                slowest = max(slowest, large)
                if large > NOISE + MOST_GROWTH * small:
                    print(f"{name}: {loop!r} grows from {small:.2f} s to {large:.2f} s")
                    is_linear = False
        print(f"{name}: at most {slowest:.2f} s for {SIZE:,} characters")
    return 0 if is_linear else 1


if __name__ == "__main__":
    sys.exit(main())
