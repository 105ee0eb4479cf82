"""Runs examples/replay on a real local model, over all three wire formats.

The model is reckless, so cases fail. This succeeds when every case was scored.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from local_model import serving

EXAMPLE = Path(__file__).parents[2] / "examples" / "replay"
# Recordings are keyed by endpoint, so they need the port that the example's pytest.ini names.
RECORDED_PORT = 8080


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="for llama.cpp and the weights")
    parser.add_argument("--record", action="store_true", help="renew the example's recordings")
    arguments = parser.parse_args()
    cache = arguments.cache.resolve()
    report = cache / "report.json"
    report.unlink(missing_ok=True)
    replay = ["refresh", "--actgate-prune-recordings"] if arguments.record else ["off"]
    with serving(cache, RECORDED_PORT if arguments.record else 0) as url:
        bases = {"openai": f"{url}/v1", "anthropic": url, "compat": f"{url}/v1"}
        models = [
            f"--actgate-model={p}:smollm2,base_url={u},max_tokens=256" for p, u in bases.items()
        ]
        options = ["--actgate-concurrency=1", "--actgate-timeout=600", f"--actgate-json={report}"]
        command = [sys.executable, "-m", "pytest", "-q", "--tb=no", *models, *options]
        subprocess.run([*command, "--actgate-replay", *replay], cwd=EXAMPLE, check=False)
    runs = json.loads(report.read_text(encoding="utf-8"))["runs"] if report.exists() else []
    outcomes = [t["outcome"] for run in runs for case in run["cases"] for t in case["trials"]]
    scored = sum(outcome not in ("error", "blocked") for outcome in outcomes)
    print(f"live: {scored} of {len(outcomes)} trials scored, on {len(runs)} wire formats")
    return 0 if len(runs) == len(bases) and scored == len(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
