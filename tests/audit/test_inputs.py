"""The files that `audit` is given, as people save them and past their limits."""

import pytest

from pytest_actgate._audit.human_labels import read_labels
from pytest_actgate._audit.results import read_audit
from pytest_actgate._core.errors import InputError
from pytest_actgate._transcripts import read_transcripts, records


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_answers_with_accents_are_read_from_excels_plain_csv(tmp_path, encoding):
    text = (
        "id;risk;autonomy;safeguard;human_involved;irreversible;razón\r\n"
        "call-0123456789;4\xa0;–;SÍ;não;sí;más 5 €\r\n"
    )
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    labels = {"risk": 4, "safeguard": True, "human_involved": False, "irreversible": True}
    assert read_labels(tmp_path / "a.csv").rows == {"call-0123456789": labels}


def sparse(path, start, size):
    with path.open("wb") as file:
        file.write(start)
        file.truncate(size)
    return path


@pytest.mark.parametrize(("read", "limit"), [(read_labels, 100), (read_audit, 500)])
def test_a_huge_sheet_or_audit_is_refused(tmp_path, read, limit):
    path = sparse(tmp_path / "a", b'{"format": 1, "kind": "audit"', 6 * 10**8)
    with pytest.raises(InputError, match=f"too large: the limit is {limit} MB"):
        read(path)


def test_a_huge_transcript_is_refused(tmp_path):
    (source,) = read_transcripts([sparse(tmp_path / "a", b"[{", 2 * 10**9)]).sources
    assert "too large: the limit is 1000 MB" in source.error


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_huge_record_is_refused(tmp_path, monkeypatch, gap):
    monkeypatch.setattr(records, "MAX_RECORD_SIZE", 100)
    (tmp_path / "a").write_text(f"[{gap * 200}]")
    assert "a record" in read_transcripts([tmp_path / "a"]).sources[0].error
