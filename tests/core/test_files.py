import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import file_name, read_text, write_text


def test_a_write_goes_through_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_text(tmp_path / "link", "é\n")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_bytes() == "é\n".encode()


def test_a_refused_write_leaves_nothing_behind(tmp_path):
    assert write_text(tmp_path / "a", "first", overwrite=False)
    assert not write_text(tmp_path / "a", "second", overwrite=False)
    with pytest.raises(InputError, match="cannot be written"):
        write_text(tmp_path / "a" / "b", "third")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["first"]


def test_labels_that_look_alike_get_different_files():
    assert len({file_name(label).lower() for label in ("a:b", "a/b", "A:B", "../a:b")}) == 4


@pytest.mark.parametrize("text", ["", "a", "Zürich 🙂\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_text_is_read_in_each_unicode_encoding(tmp_path, encoding, text):
    (tmp_path / "a").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(tmp_path / "a") == text


def test_a_huge_file_is_refused_by_default(tmp_path):
    with (tmp_path / "a").open("wb") as file:
        file.truncate(2 * 10**9)
    with pytest.raises(InputError, match="too large: the limit is 200 MB"):
        read_text(tmp_path / "a")
