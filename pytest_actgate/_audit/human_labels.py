"""The labelled sample, read back however a spreadsheet saved it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pytest_actgate._audit.results import FLAGS, SCALES
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import read_text

MAX_SHEET_BYTES = 100_000_000

_WORKBOOKS = ("PK\x03\x04", "\udcd0\udccf\x11")
# Spreadsheets translate TRUE and FALSE into their own language.
_YES = "yes y true t 1 x ja wahr oui vrai sí si verdadero vero sim verdadeiro waar sant истина"
_NO = "no n false f 0 nein falsch non faux falso não nee onwaar falskt ложь"
_TRUTH = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_BLANK = ("", "-", "–", "—", "?", "n/a", "na", "#n/a", "null")
# The letters and marks of these answers, as bytes of Excel's plain CSV.
_EXCEL = str.maketrans("\udced\udccd\udce3\udcc3\udc96\udc97\udca0", "íÍãÃ–— ")
_ID = re.compile(r"call-[0-9a-f]{10}")
_NUMBER = re.compile(r"\+?\d{1,2}([.,]\d+)?(e[+-]?\d{1,2})?")


@dataclass
class Labels:
    """What a person wrote in the sample sheet, and on which line."""

    path: Path
    rows: dict[str, dict[str, float | bool]] = field(default_factory=dict)
    """By call id. What was left blank is absent."""
    lines: dict[str, int] = field(default_factory=dict)


def read_labels(path: Path) -> Labels:
    # Ids and numbers are alike in every code page, so other bytes need not be text.
    sheet = read_text(path, MAX_SHEET_BYTES, errors="surrogateescape")
    if sheet.startswith(_WORKBOOKS):
        raise InputError("this is a workbook; save it as CSV", path)
    header, rows = _table(sheet, path)
    for name in ("id", *SCALES, *FLAGS):
        if header.count(name) > 1:
            raise InputError(f"two columns are headed {name!r}", path)
    labels = Labels(path)
    for line, row in rows:
        cells = {name: _plain(cell) for name, cell in zip(header, row, strict=False)}
        written = {n: cells[n] for n in SCALES + FLAGS if cells.get(n, "") not in _BLANK}
        call_id = cells.get("id", "")
        if not _ID.fullmatch(call_id):
            if written and call_id not in ("id", "total", "average", "mean", "sum"):
                raise InputError(f"{call_id!r:.40} is not the id of a call", path, line)
            continue
        try:
            values = {name: _value(name, text) for name, text in written.items()}
        except ValueError as error:
            raise InputError(str(error), path, line) from None
        if labels.rows.setdefault(call_id, values) != values:
            cause = f"{call_id} has other labels on line {labels.lines[call_id]}"
            raise InputError(cause, path, line)
        labels.lines.setdefault(call_id, line)
    if not any(labels.rows.values()):
        raise InputError(f"no row is labelled: fill in {', '.join(SCALES + FLAGS)}", path)
    return labels


def _plain(cell: str) -> str:
    cell = unicodedata.normalize("NFKC", cell.translate(_EXCEL))
    return cell.strip("\ufeff\u200b \t\r\n'\"").lower()


def _table(text: str, path: Path) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The delimiter is the one that gives a header row, which may stand below a title."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        for _, row in rows:
            header = [
                re.sub(r"[\s-]+", "_", _plain(cell).partition("(")[0].strip()) for cell in row
            ]
            if "id" in header and set(header) & {*SCALES, *FLAGS}:
                body = list(rows)
                _check_alignment(header, body, path)
                return header, body
    raise InputError("no row holds the headers `id` and `risk`, as --sample writes them", path)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    spaced = delimiter != "\t"
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=spaced
    )
    line = 1
    for row in reader:
        yield line, row
        line = reader.line_num + 1


def _check_alignment(header: list[str], rows: list[tuple[int, list[str]]], path: Path) -> None:
    """An unquoted decimal comma would move every later label one column along."""
    for line, row in rows:
        if any(cell.strip() for cell in row[len(header) :]):
            cause = "this row has more cells than the header; quote any value that holds a comma"
            raise InputError(cause, path, line)


def _value(name: str, text: str) -> float | bool:
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    if name in SCALES:
        if number is None or not 1 <= number <= 10:
            raise ValueError(f"{name} must be a number from 1 to 10, not {text!r:.40}")
        return number
    if number in (0, 1):
        return number == 1
    if text not in _TRUTH:
        raise ValueError(f"{name} must be yes or no, not {text!r:.40}")
    return _TRUTH[text]
