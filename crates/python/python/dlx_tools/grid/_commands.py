"""The commands for logic grids."""

from collections.abc import Generator, Iterable

from .. import _arguments, _native
from .._arguments import Format, limits, names
from .._errors import InputError, warn
from .._fields import whole_number
from .._listing import gathered, lazily, only
from .._matrix import Matrix
from .._results import Drawing, Finding
from .._source import Source, as_json, as_source, each_source, is_source, puzzle_text, text_of
from ._results import Check, Explanation, Hint, NewPuzzle, Rating, Solution, Translation, Why

USUAL_SIDE = 4
"""The rows of a new puzzle, and its columns, as for grizzly."""


def read(source: Source) -> list[str]:
    """The text of each puzzle in a file of several, which may be JSON Lines.

    A bad one is in the list too, and raises `InputError` when it is used.
    """
    return _native.split_grids(puzzle_text(source))


def solve(puzzle: Source, *, timeout: float | None = None, threads: int | None = None) -> Solution:
    """The solution, as a list of columns, each a list of symbols.

    It raises `NoSolution` if there is none. If there are several, it warns and gives the first.
    """
    return only(_read_one(puzzle).list(2), limits(timeout, threads), Solution._of)


def solutions(
    puzzle: Source,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Generator[Solution, None, None]:
    """Yield the solutions as they are found."""
    listing = _read_one(puzzle).list(_arguments.limit(limit))
    return lazily(listing, limits(timeout, threads), Solution._of)


def count(
    puzzle: Source,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """The number of solutions, or `limit` if there are more."""
    return whole_number(_read_one(puzzle).count(_arguments.limit(limit), limits(timeout, threads)))


def explain(puzzle: Source, *, timeout: float | None = None) -> Explanation:
    """Solve it as a person would."""
    return Explanation._of(_read_one(puzzle).explain(limits(timeout)))


def hint(
    puzzle: Source,
    answer: object = None,
    *,
    step: bool = False,
    timeout: float | None = None,
) -> Hint:
    """The steps up to the next match, or with `step` only the next deduction.

    `answer` is the player's progress: a table, or lines such as `Ann = harp` and `Ben != oboe`. A
    mistake is named first.
    """
    progress = None if answer is None else _answer_text(answer)
    return Hint._of(_read_one(puzzle).hint(progress, step, limits(timeout)))


def why(puzzle: Source, symbol: str | int, *, timeout: float | None = None) -> Why:
    """Only the steps that settle one symbol. Write `row:symbol` if two rows hold it."""
    return Why._of(_read_one(puzzle).why(str(symbol), limits(timeout)))


def rate(puzzle: Source, *, timeout: float | None = None) -> Rating:
    """How hard it is."""
    return Rating._of(_read_one(puzzle).rate(limits(timeout)))


def check(puzzle: Source, *, timeout: float | None = None) -> Check:
    """Whether it is unique, what is wrong if not, and which clues are redundant."""
    return Check._of(_read_one(puzzle).check(limits(timeout)))


def translate(puzzle: Source) -> Translation:
    """How each sentence was read, as a puzzle of formal clues."""
    return Translation._of(_read_one(puzzle).translate())


def verify(puzzle: Source, answer: object) -> Finding:
    """Test one answer against the clues alone. A bad answer is a finding, not an exception.

    The answer is a list of columns, or text in any form that grizzly reads. It may have paragraphs
    of prose round it, as a language model's reply does.
    """
    # As the field of a record, a text is one answer however many paragraphs it has.
    field = _answer_text(answer).content if is_source(answer) else answer
    return Finding._of(_read_one(puzzle).verify(text_of(as_json({"answer": field}))))


def generate(
    n: int = 1,
    *,
    level: str | Iterable[str] | None = None,
    seed: int | None = None,
    rows: int | None = None,
    columns: int | None = None,
    like: Source | None = None,
    clues: str | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[NewPuzzle]:
    """Set `n` puzzles, each with one solution and no redundant clue.

    Args:
        level: easy, medium, hard or expert, of which medium is the default. The puzzles are shared
            among a list, in its order.
        seed: Within a release, it gives the same puzzles on any machine.
        rows: The number of categories, which is 4 by default.
        columns: The number of symbols in each, which is 4 by default.
        like: A puzzle, or just rows, whose categories to use in place of a built-in theme.
        clues: The signs of the clue types to use, such as `"=!<1"`.
    """
    if like is not None and (rows is not None or columns is not None):
        raise InputError("`like` has its own rows and columns")
    size = (
        _arguments.whole("rows", USUAL_SIDE if rows is None else rows),
        _arguments.whole("columns", USUAL_SIDE if columns is None else columns),
    )
    model = None if like is None else puzzle_text(like)
    listing = _native.generate_grids(
        _arguments.whole("n", n), _arguments.seed(seed), names(level), size, model, clues
    )
    return gathered(listing, limits(timeout, threads), NewPuzzle._of)


def draw(
    puzzles: Source | Iterable[Source],
    *,
    format: Format = "html",
    title: str | None = None,
    solutions: bool = False,
    timeout: float | None = None,
) -> Drawing:
    """A booklet of a puzzle, a file or a list, with levels, and perhaps answers at the back."""
    grids = [grid for it in each_source(puzzles) for grid in _native.Grid.all(puzzle_text(it))]
    for grid in grids:
        warn(grid.warnings)
    booklet = _arguments.booklet(format, title, solutions)
    document, remarks = _native.draw_grids(grids, booklet, limits(timeout))
    warn(remarks)
    return Drawing(document)


def matrix(puzzle: Source) -> Matrix:
    """Its exact-cover matrix."""
    return Matrix.read(_read_one(puzzle).emit().text, format="dlx")


def _read_one(puzzle: Source) -> _native.Grid:
    grid = _native.Grid(puzzle_text(puzzle))
    warn(grid.warnings)
    return grid


def _answer_text(answer: object) -> _native.Text:
    return text_of(as_source(answer), "<answer>")
