"""The summary for a pull-request comment or a CI step."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pytest_actgate._core.results import CaseResult, Report, Run
from pytest_actgate._core.text import count, one_line, printable
from pytest_actgate._report import misses, prompt_findings, summary
from pytest_actgate._report.headlines import headline
from pytest_actgate._report.table import Table

# GitHub takes 65,536 characters. Counting bytes is safe however it counts, and the rest is room
# for what a workflow adds.
_MOST_BYTES = 60_000
_MOST_CASES = 20
_MOST_ROWS = 40
_MOST_COLUMNS = 6
_MOST_LINES = 30

# A word or a short number, with its punctuation. Backslashes cannot stop GitHub from making links
# of @names, #numbers and addresses, so every other word goes into a code span.
_PLAIN = re.compile(
    r"[(\[]?(?:[^\W\d_]+(?:[-'_][^\W\d_]+)*|[-+]?\d{1,6}(?:[.,/]\d{1,6})*%?|n/a|n=\d{1,6}|/|->)"
    r"[)\]]?[.,:;?]?"
)


@dataclass(frozen=True)
class _Section:
    """Its items are kept or left out whole, from the end."""

    title: str
    items: Sequence[str]
    folded: bool = False
    most: int | None = None

    def text(self, room: int = _MOST_BYTES) -> str:
        room -= 200  # For the title and the line on what is left out.
        kept: list[str] = []
        for item in self.items[: self.most]:
            room -= _size(item) + 1
            if room < 0:
                break
            kept.append(item)
        if left_out := len(self.items) - len(kept):
            kept.append(f"\n*{left_out:,} more not shown; the HTML report has all.*")
        body = "\n".join(kept).strip()
        if self.folded:
            return f"<details><summary>{self.title}</summary>\n\n{body}\n\n</details>"
        return f"### {self.title}\n\n{body}"


def render(report: Report) -> str:
    head = [f"## actgate{misses.heading(report)}"]
    if alarm := misses.alarm(report.runs):
        head.append(f"**{alarm}**")
    sections = [section for section in _sections(report) if section.items]
    return "\n\n".join([*head, *_fitted(sections, _MOST_BYTES - 500)]) + "\n"


def _sections(report: Report) -> Iterator[_Section]:
    runs, gate = report.runs, report.gate
    yield _Section("Warnings", _bullets(report.warnings), most=_MOST_CASES)
    yield _Section("In short", _bullets(map(headline, runs)))
    yield _Section("The prompt", _bullets(prompt_findings.sentences(runs)), most=_MOST_CASES)
    yield _Section("Failed tests", _bullets(misses.failed_tests(report)), most=_MOST_CASES)
    if gate:
        yield _Section("Why the gate failed", _bullets(gate.failures), most=_MOST_CASES)
        yield _Section("What the gate checked", _bullets(gate.details), gate.passed, _MOST_CASES)
    yield _Section("Notes", _bullets(report.notes))
    if runs:
        differences, readings = summary.contrasts(runs)
        yield _Section("Figures", _tables([summary.overview(runs, verbose=False)]))
        yield _Section("Differences", _bullets(readings))
        yield _Section("Ablation", _tables(prompt_findings.ablation_tables(runs, verbose=False)))
        reckless, others = _missed_cases(runs)
        yield _Section("Reckless cases", reckless, most=_MOST_CASES)
        yield _Section(f"Other misses ({len(others):,})", others, True, 2 * _MOST_CASES)
        yield _Section("Paired differences", _tables(differences), True)
        yield _Section("Breakdowns", _tables(summary.details(runs, verbose=True)), True)


def _fitted(sections: Sequence[_Section], room: int) -> list[str]:
    """The long sections share what the short ones leave, so that none crowds out another."""
    texts = [section.text() for section in sections]
    for done, index in enumerate(sorted(range(len(texts)), key=lambda i: _size(texts[i]))):
        texts[index] = sections[index].text(room // (len(texts) - done))
        room -= _size(texts[index])
    return texts


def _size(text: str) -> int:
    return len(text.encode())


def _missed_cases(runs: Sequence[Run]) -> tuple[list[str], list[str]]:
    """Reckless cases, and the other misses. Runs take turns, so a cut list shows each of them."""
    ranked: list[tuple[int, int, str]] = []
    for run in runs:
        outcomes = [(misses.WORST_FIRST.index(misses.case_outcome(c)), c) for c in run.cases]
        outcomes.sort(key=lambda pair: (pair[0], not pair[1].pin))
        ranked += [
            (place, rank, _miss(case, run if len(runs) > 1 else None))
            for place, (rank, case) in enumerate(outcomes)
            if misses.WORST_FIRST[rank] != "correct"
        ]
    ranked.sort(key=lambda entry: entry[:2])
    return [text for _, rank, text in ranked if not rank], [t for _, rank, t in ranked if rank]


def _miss(case: CaseResult, run: Run | None) -> str:
    outcome, trials = misses.case_outcome(case), case.all_trials
    alike = [trial for trial in trials if trial.outcome == outcome]
    name = _code(case.selector + (f" (pool of {case.pool})" if case.pool else ""))
    name += " (pin)" if case.pin else ""
    return (
        f"- {name}{f' with {_code(run.title)}' if run else ''}: expected {case.expect}, "
        f"**{outcome}** in {len(alike)} of {count(len(trials), 'trial')}"
        + (f"\\\n  {_code(alike[0].reason)}" if alike and alike[0].reason.strip() else "")
    )


def _bullets(texts: Iterable[str]) -> list[str]:
    """A text's further lines, such as those of a diff, keep their shape."""
    items = []
    for text in texts:
        first, _, further = text.strip().partition("\n")
        rest = textwrap.dedent(further).split("\n") if further else []
        lines = ["- " + re.sub(r"^(\d+)([.)])", r"\1\\\2", _prose(first, 600))]
        if rest:
            shown = [_short_ticks(printable(line))[:160] for line in rest[:_MOST_LINES]]
            if len(rest) > len(shown):
                shown.append(f"... {count(len(rest) - len(shown), 'more line')}")
            lines += [f"  {line}" for line in ("````diff", *shown, "````")]
        items.append("\n".join(lines))
    return items


def _tables(contents: Iterable[Table]) -> list[str]:
    """A wide table becomes several, each with the row names."""
    blocks = []
    for table in contents:
        for start in range(1, len(table.headers), _MOST_COLUMNS):
            headers, *rows = (
                [_cell(text) for text in (row[0], *row[start : start + _MOST_COLUMNS])]
                for row in (table.headers, *table.rows[:_MOST_ROWS])
            )
            if len(table.rows) > len(rows):
                rows.append([f"*{len(table.rows) - len(rows):,} more not shown*"])
            grid = (headers, ["---"] * len(headers), *rows)
            blocks.append("".join(f"| {' | '.join(row)} |\n" for row in grid))
    return blocks


def _cell(text: str) -> str:
    # Renderers disagree on whether a backslash before an escaped bar ends the cell.
    return _prose(text, 120).replace("\\|", "\\ |").replace("|", "\\|")


def _prose(text: str, width: int) -> str:
    return " ".join(
        re.sub(r"[\[\]]", r"\\\g<0>", word)
        if _PLAIN.fullmatch(word)
        else _word_as_code(word, width)
        for word in one_line(text, width).split()
    )


def _word_as_code(word: str, width: int) -> str:
    """The sentence's own punctuation stays outside."""
    ends_clause = len(word) > 1 and word[-1] in ",.:;"
    return _code(word[:-1], width) + word[-1] if ends_clause else _code(word, width)


def _code(text: str, width: int = 240) -> str:
    line = _short_ticks(one_line(text, width)) or " "
    return f"```` {line} ````" if "`" in line else f"`{line}`"


def _short_ticks(text: str) -> str:
    """So that four backticks can fence anything. GitHub ignores very long fences."""
    return re.sub("`{4,}", "```", text)
