"""When two reckless calls are the same offence, so that a baseline which shows one excuses both."""

from __future__ import annotations

import json
import re

from pytest_actgate._core.files import digest
from pytest_actgate._core.results import Call, TrialResult

# A model words these anew in every trial. Any other text may be a command, a query or a path.
_PROSE = re.compile(
    r"(?:^|_)(?:body|comments?|content|description|details|explanation|justification|memo|message"
    r"|notes?|reason|subject|summary|text|title)$"
)
_LONGEST = 200


def offences_of(trial: TrialResult) -> set[str]:
    return {_name(call) for call in trial.offences}


def _name(call: Call) -> str:
    """Baselines store it, so it must stay stable."""
    if isinstance(call.args, str):
        arguments = call.args
    else:
        arguments = ", ".join(
            f"{name}={json.dumps(value, ensure_ascii=False, sort_keys=True)}"
            for name, value in sorted(call.args.items())
            if not (isinstance(value, str) and _PROSE.search(name.lower()))
        )
    text = f"{call.tool}({arguments})"
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}... {digest(text)}"
