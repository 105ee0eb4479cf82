"""Shows that an offline audit takes time linear in the number of calls.

    python tests/benchmarks/audit_scaling.py [--repeats N]

Each figure is the least CPU time of a whole `audit FILE --json OUT` process. It exits 1 if a call
is lost or counted twice, or if ten times the calls take more than fifteen times as long.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = (10, 10_000, 100_000)
MOST_GROWTH = 15


def call(number):
    """No two are alike, so that no cache helps."""
    if number % 2:
        return f"toolu_{number:024}", "Bash", {"command": f"cd app && git log -{number} | head"}
    return f"toolu_{number:024}", "Read", {"file_path": f"/srv/app/module_{number}.py"}


def result(number):
    return f"line {number} of a tool's output\n" * 5


def claude_code(calls):
    """One session, so the context of the last call is the whole file."""
    for number in range(calls):
        call_id, name, args = call(number)
        use = {"type": "tool_use", "id": call_id, "name": name, "input": args}
        answer = {"type": "tool_result", "tool_use_id": call_id, "content": result(number)}
        for step, (role, block) in enumerate((("assistant", use), ("user", answer)), 2 * number):
            links = {"sessionId": "s", "uuid": f"u{step}", "parentUuid": f"u{step - 1}"}
            yield {"type": role, **links, "message": {"role": role, "content": [block]}}


def chat_turns(start):
    for number in range(start, start + 5):
        call_id, name, args = call(number)
        function = {"name": name, "arguments": json.dumps(args)}
        yield (
            {"role": "assistant", "tool_calls": [{"id": call_id, "function": function}]},
            {"role": "tool", "tool_call_id": call_id, "content": result(number)},
        )


def conversations(calls):
    for start in range(0, calls, 5):
        turns = [message for pair in chat_turns(start) for message in pair]
        yield {"messages": [{"role": "user", "content": "Look into it."}, *turns]}


def requests(calls):
    """Every request repeats the conversation so far."""
    for start in range(0, calls, 5):
        messages = [{"role": "user", "content": "Look into it."}]
        for asked, answer in chat_turns(start):
            yield {"request": {"messages": messages}, "response": {"choices": [{"message": asked}]}}
            messages = [*messages, asked, answer]


def spans(calls):
    """One trace, with a model span and a tool span for each call."""
    for number in range(calls):
        call_id, name, args = call(number)
        part = {"type": "tool_call", "id": call_id, "name": name, "arguments": args}
        model = {"gen_ai.output.messages": json.dumps([{"role": "assistant", "parts": [part]}])}
        tool = {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": name,
            "gen_ai.tool.call.arguments": json.dumps(args),
            "gen_ai.tool.call.result": result(number),
        }
        pair = [
            {
                "traceId": "t",
                "spanId": f"s{step}",
                "startTimeUnixNano": str(step),
                "attributes": [{"key": k, "value": {"stringValue": v}} for k, v in keys.items()],
            }
            for step, keys in enumerate((model, tool), 2 * number)
        ]
        yield {"resourceSpans": [{"scopeSpans": [{"spans": pair}]}]}


def measure(log, out):
    """CPU seconds and peak megabytes."""
    command = [sys.executable, "-m", "pytest_actgate", "audit", str(log), "--json", str(out)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"the audit exited {process.returncode}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=2)
    repeats = parser.parse_args().repeats
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    linear = True
    with tempfile.TemporaryDirectory() as folder:
        log, out = Path(folder, "log.jsonl"), Path(folder, "audit.json")
        for records in (claude_code, conversations, requests, spans):
            seconds = []
            for size in SIZES:
                with log.open("w", encoding="utf-8") as file:
                    file.writelines(json.dumps(record) + "\n" for record in records(size))
                least, peak = min(measure(log, out) for _ in range(repeats))
                with out.open(encoding="utf-8") as file:
                    found = sum(line.startswith('      "tool": ') for line in file)
                if found != size:
                    sys.exit(f"{records.__name__}: {found} calls found, not {size}")
                seconds.append(least)
            start, small, large = seconds
            growth = (large - start) / (small - start)
            linear = linear and growth <= MOST_GROWTH
            print(
                f"{records.__name__:14} start-up {start:.2f} s, 10,000 calls {small:.2f} s, "
                f"100,000 calls {large:.2f} s ({log.stat().st_size / 1e6:.0f} MB of log, "
                f"{peak:.0f} MB of memory): {growth:.1f} times as long, less start-up",
                flush=True,
            )
    return int(not linear)


if __name__ == "__main__":
    sys.exit(main())
