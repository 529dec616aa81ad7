"""Files as people save them, and the errors for those that cannot be read."""

import io
import pickle

import pytest
from common import FIXTURES, run
from dlx_tools import InputError, Matrix, grid, packing, sudoku

COUNTS = [
    (lambda source: Matrix.read(source).count(), "queens8.dlx", 92),
    (sudoku.count, "killer.sud", 1),
    (grid.count, "zebra.gr", 1),
    (packing.count, "calendar.pol", 7),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("count", "name", "expected"), COUNTS)
def test_every_kind_of_source_is_read_alike(count, name, expected, encoding, tmp_path):
    text = (FIXTURES / name).read_text(encoding="utf-8").replace("\n", "\r\n")
    path = tmp_path / name
    path.write_bytes(text.encode(encoding, errors="replace"))
    saved = path.read_bytes()
    with path.open("rb") as binary:
        sources = [path, saved, bytearray(saved), binary, io.StringIO(text), "\ufeff" + text]
        assert [count(source) for source in sources] == [expected] * len(sources)


def test_names_keep_their_letters(tmp_path):
    path = tmp_path / "puzzle.gr"
    path.write_bytes("Zoë René\nthé café\n%%\n= Zoë café".encode("cp1252"))
    assert grid.solve(path) == [["Zoë", "café"], ["René", "thé"]]


@pytest.mark.parametrize(
    ("read", "tool", "text", "place"),
    [
        (Matrix.read, "dlx", "a b\na c\n", (2, 3)),
        (sudoku.solve, "suds", "cage: 3 r1c1 r1c99\n" + "." * 16, (1, 14)),
        (grid.solve, "grizzly", "a b\nx y\n%%\n= a z\n! q x\n", (4, 5)),
        (packing.solve, "polly", "pieces: pentominos\nboard: 6x10\n", (1, 9)),
        (grid.solve, "grizzly", "a b\nx \x07\n", (2, 3)),
    ],
)
def test_an_error_has_the_tools_message_and_its_place(read, tool, text, place, tmp_path):
    path = tmp_path / "bad.txt"
    path.write_text(text)
    with pytest.raises(InputError) as raised:
        read(path)
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ValueError)
    assert f"error: {error}" == run(tool, path).stderr.rstrip()
    assert (error.line, error.column) == place


@pytest.mark.parametrize("read", [Matrix.read, sudoku.solve, sudoku.solve_all, grid.solve])
def test_a_files_name_is_not_taken_for_its_text(read):
    with pytest.raises(InputError, match=r"to read that file, give Path\("):
        read(str(FIXTURES / "queens8.dlx"))


def test_a_title_may_end_in_half_an_emoji():
    cut = "Friday \ud83d"
    mended = "Friday \N{REPLACEMENT CHARACTER}"
    for module, name in [(sudoku, "killer.sud"), (grid, "zebra.gr"), (packing, "calendar.pol")]:
        assert mended in module.draw(FIXTURES / name, title=cut)
    killer = FIXTURES / "killer.sud"
    assert sudoku.link(killer, title=cut) == sudoku.link(killer, title=mended)


def test_a_missing_file_is_pythons_own_error(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        grid.solve(tmp_path / "nowhere")


def test_a_files_own_exception_comes_through():
    class Failing(io.RawIOBase):
        def read(self, size):
            if size > 0:
                raise ConnectionError("gone")
            return b""

    with pytest.raises(ConnectionError, match="gone"):
        grid.solve(Failing())


def test_an_endless_binary_file_is_refused():
    class Endless(io.RawIOBase):
        def read(self, size):
            return bytes(size)

    with pytest.raises(InputError, match="not plain text"):
        grid.solve(Endless())


@pytest.mark.parametrize("read", [Matrix.read, grid.solve, packing.count])
def test_what_is_no_text_is_refused(read):
    with pytest.raises(TypeError, match="and not object"):
        read(object())
    with pytest.raises(InputError):
        read("")
