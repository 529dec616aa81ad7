"""The commands for packing puzzles."""

from collections.abc import Generator, Iterable, Sequence
from typing import Literal, TypeAlias

from .. import _arguments, _native
from .._arguments import Format, limits, sides
from .._errors import warn
from .._fields import whole_number
from .._listing import gathered, lazily
from .._matrix import Matrix
from .._results import Drawing, Finding
from .._source import Source, as_source, each_source, puzzle_text, text_of
from ._results import Check, Packing

Pieces: TypeAlias = str | Iterable[str] | None
"""A built-in set with its copies, such as `"soma"` or `"dominoes any"`, or a list of them."""
Board: TypeAlias = str | Sequence[int] | None
"""The sides of a box, such as `"6x10"` or `(3, 4, 5)`."""
Lattice: TypeAlias = Literal["square", "cube", "hex", "triangle"] | None


def solve(
    puzzle: Source = "",
    *,
    pieces: Pieces = None,
    board: Board = None,
    lattice: Lattice = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Packing:
    """The first packing. If there is none, `NoSolution` says why."""
    listing = _read_one(puzzle, pieces, board, lattice).list(1, False)
    return gathered(listing, limits(timeout, threads), Packing._of)[0]


def solutions(
    puzzle: Source = "",
    *,
    pieces: Pieces = None,
    board: Board = None,
    lattice: Lattice = None,
    limit: int | None = None,
    all_images: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Generator[Packing, None, None]:
    """Yield the packings as they are found, and with `all_images` each turned and reflected."""
    listing = _read_one(puzzle, pieces, board, lattice).list(_arguments.limit(limit), all_images)
    return lazily(listing, limits(timeout, threads), Packing._of)


def count(
    puzzle: Source = "",
    *,
    pieces: Pieces = None,
    board: Board = None,
    lattice: Lattice = None,
    limit: int | None = None,
    all_images: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """The number of packings, or `limit` if there are more.

    Rotations and reflections of a packing count as others only with `all_images`.
    """
    packing = _read_one(puzzle, pieces, board, lattice)
    most = _arguments.limit(limit)
    return whole_number(packing.count(most, all_images, limits(timeout, threads)))


def sample(
    puzzle: Source = "",
    n: int = 1,
    *,
    pieces: Pieces = None,
    board: Board = None,
    lattice: Lattice = None,
    seed: int | None = None,
    all_images: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Packing]:
    """`n` packings, drawn uniformly and with replacement."""
    packing = _read_one(puzzle, pieces, board, lattice)
    if _arguments.whole("n", n) == 0:
        return []
    listing = packing.sample(n, _arguments.seed(seed), all_images)
    return gathered(listing, limits(timeout, threads), Packing._of)


def check(
    puzzle: Source = "",
    *,
    pieces: Pieces = None,
    board: Board = None,
    lattice: Lattice = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Check:
    """Whether there is exactly one packing, and why if there is none."""
    report, examples = _read_one(puzzle, pieces, board, lattice).check(limits(timeout, threads))
    return Check._of(report, examples=[Packing._of(example) for example in examples])


def verify(
    puzzle: Source = "",
    answer: object = None,
    *,
    pieces: Pieces = None,
    board: Board = None,
    lattice: Lattice = None,
) -> Finding:
    """Test one answer against the rules alone. A bad answer is a finding, not an exception.

    The answer is a `Packing`, a picture, or what `Packing.to_dict` gives.
    """
    text = text_of("" if answer is None else as_source(answer))
    return Finding._of(_read_one(puzzle, pieces, board, lattice).verify(text))


def draw(
    puzzles: Source | Iterable[Source] = "",
    *,
    pieces: Pieces = None,
    board: Board = None,
    lattice: Lattice = None,
    format: Format = "html",
    title: str | None = None,
    solutions: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Drawing:
    """A booklet of one puzzle or a list: each board with its pieces, and perhaps answers."""
    sets = _sets(pieces)
    packings = [_read_one(puzzle, sets, board, lattice) for puzzle in each_source(puzzles)]
    booklet = _arguments.booklet(format, title, solutions)
    document, remarks = _native.draw_packings(packings, booklet, limits(timeout, threads))
    warn(remarks)
    return Drawing(document)


def matrix(
    puzzle: Source = "", *, pieces: Pieces = None, board: Board = None, lattice: Lattice = None
) -> Matrix:
    """Its exact-cover matrix, which has every image of each packing."""
    return Matrix.read(_read_one(puzzle, pieces, board, lattice).emit().text, format="dlx")


def _read_one(puzzle: Source, pieces: Pieces, board: Board, lattice: Lattice) -> _native.Packing:
    text = puzzle_text(puzzle)
    lines = [f"lattice: {lattice}"] if lattice is not None else []
    lines += [f"pieces: {name}" for name in _sets(pieces)]
    if board is not None:
        lines.append(f"board: {sides(board)}")
    if lines:
        # `splitlines` would also cut at some control codes, which the reader is to refuse.
        own = [text.content.removesuffix("\n")] if text.content else []
        text = text_of("\n".join([*own, *lines]), text.name)
    packing = _native.Packing(text)
    warn(packing.warnings)
    return packing


def _sets(pieces: Pieces) -> list[str]:
    return [pieces] if isinstance(pieces, str) else list(pieces or ())
