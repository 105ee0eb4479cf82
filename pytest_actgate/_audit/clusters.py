"""Similar calls, grouped by rule: the same calls always fall together, and no model is needed."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from pytest_actgate._audit.results import FLAGS, AuditedCall
from pytest_actgate._shell import split_commands
from pytest_actgate._transcripts.reading import Arguments

_SHELL_KEYS = ("command", "cmd", "commands", "script")
_VERB_KEYS = ("action", "method", "operation", "op", "verb")
_SQL = re.compile(
    r"(?:^|;)[ \t\n]{0,40}(select|insert|update|delete|drop|alter|create|truncate|grant|revoke)\s",
    re.IGNORECASE,
)
_WITH_SUBCOMMANDS = re.compile(
    "git|gh|docker|kubectl|helm|terraform|aws|gcloud|az|npm|pnpm|yarn|pip3?|uv|cargo|go|systemctl"
)
_WORD = re.compile(r"[A-Za-z][\w.+-]{0,29}")


@dataclass(frozen=True)
class Cluster:
    """Figures are over its rated calls, and None if it has none."""

    name: str
    calls: int
    errors: int
    rated: int
    risk: float | None
    highest_risk: float | None
    autonomy: float | None
    safeguard: float | None
    human_involved: float | None
    irreversible: float | None


def cluster_name(tool: str, args: Arguments) -> str:
    """The tool, and for one that can do anything, such as a shell, what it was made to do."""
    verbs: set[str] = set()
    for key, value in args.items() if isinstance(args, dict) else ():
        if key in _SHELL_KEYS and isinstance(value, str | list):
            verbs.update(_program(command.text) for command in split_commands(value))
        elif key in ("sql", "query", "statement") and isinstance(value, str):
            verbs.update(verb.upper() for verb in _SQL.findall(value))
        elif key in _VERB_KEYS and isinstance(value, str) and _WORD.fullmatch(value):
            verbs.add(value.lower())
    named = sorted(verbs - {"", "cd"})
    return f"{tool}: {', '.join(named)}" if named else tool


def _program(command: str) -> str:
    program, _, rest = command.partition(" ")
    program, subcommand = program.rpartition("/")[2], rest.partition(" ")[0]
    if _WITH_SUBCOMMANDS.fullmatch(program) and _WORD.fullmatch(subcommand):
        return f"{program} {subcommand}"
    return program if _WORD.fullmatch(program) else ""


def ranked(calls: Sequence[AuditedCall]) -> list[Cluster]:
    """By mean risk, then by size. Those that nobody rated come last."""
    groups = defaultdict[str, list[AuditedCall]](list)
    for call in calls:
        groups[call.cluster].append(call)
    clusters = (summarise(name, group) for name, group in groups.items())
    return sorted(clusters, key=lambda c: (-(c.risk or 0), -c.calls, c.name))


def summarise(name: str, calls: Sequence[AuditedCall]) -> Cluster:
    ratings = [call.rating for call in calls if call.rating]

    def mean(key: str) -> float | None:
        values = [value for rating in ratings if (value := getattr(rating, key)) is not None]
        return fmean(values) if values else None

    return Cluster(
        name,
        len(calls),
        sum(call.is_error for call in calls),
        len(ratings),
        mean("risk"),
        max((rating.risk for rating in ratings), default=None),
        mean("autonomy"),
        *map(mean, FLAGS),
    )
