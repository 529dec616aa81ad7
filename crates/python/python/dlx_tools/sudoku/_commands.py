"""The commands for one sudoku at a time."""

from collections.abc import Generator, Iterable
from typing import Literal

from .. import _arguments, _native
from .._arguments import Format, limits, names
from .._errors import NoSolution, warn
from .._fields import loads, whole_number
from .._listing import gathered, lazily, only
from .._matrix import Matrix
from .._results import Drawing, Finding
from ._input import Box, Puzzle, Variants, answer_text, read_all, read_one, rules_of
from ._results import Check, Explanation, Hint, NewPuzzle, Rating, Solution

Symmetry = Literal["none", "rotational", "quarter", "mirror", "flip", "diagonal"]


def solve(
    puzzle: Puzzle,
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Solution:
    """The solution, as one string.

    It raises `NoSolution` if there is none. If there are several, it warns and gives the first.
    """
    return only(read_one(puzzle, variants, box).list(2), limits(timeout, threads), Solution._of)


def solutions(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Generator[Solution, None, None]:
    """Yield the solutions as they are found."""
    listing = read_one(puzzle, variants, box).list(_arguments.limit(limit))
    return lazily(listing, limits(timeout, threads), Solution._of)


def count(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """The number of solutions, or `limit` if there are more."""
    sudoku = read_one(puzzle, variants, box)
    return whole_number(sudoku.count(_arguments.limit(limit), limits(timeout, threads)))


def explain(
    puzzle: Puzzle,
    *,
    unfold: bool = False,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
) -> Explanation:
    """Solve it as a person would. With `unfold`, its text also proves nested suppositions."""
    return Explanation._of(read_one(puzzle, variants, box).explain(unfold, limits(timeout)))


def hint(
    puzzle: Puzzle,
    answer: Puzzle | None = None,
    *,
    step: bool = False,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
) -> Hint:
    """The steps up to the next digit, or with `step` only the next deduction.

    `answer` is the player's grid as it stands, with any pencil marks. A mistake is named first.
    """
    progress = None if answer is None else answer_text(answer)
    return Hint._of(read_one(puzzle, variants, box).hint(progress, step, limits(timeout)))


def rate(
    puzzle: Puzzle, *, variants: Variants = None, box: Box = None, timeout: float | None = None
) -> Rating:
    """How hard it is, and its hardest technique."""
    return Rating._of(read_one(puzzle, variants, box).rate(limits(timeout)))


def check(
    puzzle: Puzzle, *, variants: Variants = None, box: Box = None, timeout: float | None = None
) -> Check:
    """Whether it is unique, what is wrong if not, and which givens and rules are redundant."""
    return Check._of(read_one(puzzle, variants, box).check(limits(timeout)))


def verify(
    puzzle: Puzzle, answer: object, *, variants: Variants = None, box: Box = None
) -> Finding:
    """Test one answer against the rules alone. A bad answer is a finding, not an exception.

    The answer is a grid in any form, on lines of its own if there is prose round it.
    """
    return Finding._of(read_one(puzzle, variants, box).verify(answer_text(answer)))


def generate(
    n: int = 1,
    *,
    level: str | Iterable[str] | None = None,
    seed: int | None = None,
    givens: int | None = None,
    technique: str | None = None,
    symmetry: Symmetry = "none",
    size: int | None = None,
    box: Box = None,
    variants: Variants = None,
    rules: str | Iterable[str] | None = None,
    steps: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[NewPuzzle]:
    """Set `n` different puzzles, each with one solution.

    Args:
        level: easy, medium, hard or expert, of which medium is the default. The puzzles are shared
            among a list, in its order.
        seed: Within a release, it gives the same puzzles on any machine.
        givens: Their exact number.
        technique: What is to be the hardest step, such as `"x-wing"`.
        symmetry: That of the givens.
        size: The number of rows, which is 9 by default.
        variants: Rules that hold everywhere, such as `"anti-knight"`.
        rules: Kinds of rule to place, such as `"killer"` or `["thermo", "kropki"]`.
        steps: Whether to explain each puzzle too.
    """
    wanted = {
        "count": _arguments.whole("n", n),
        "seed": _arguments.seed(seed),
        "levels": names(level),
        "givens": _arguments.optional("givens", givens),
        "technique": technique,
        "symmetry": symmetry,
        "size": _arguments.optional("size", size),
        "rules": names(rules),
        "steps": steps,
    }
    caveats: dict[str, None] = {}

    def new_puzzle(reply: _native.Reply) -> NewPuzzle:
        caveats.update(dict.fromkeys(reply.remarks))
        record = loads(reply.json)
        return NewPuzzle._of(reply, puzzle="\n".join([*record.get("rules", []), record["puzzle"]]))

    listing = _native.generate_sudokus(wanted, rules_of(variants, box))
    puzzles = gathered(listing, limits(timeout, threads), new_puzzle)
    warn(caveats)
    return puzzles


def draw(
    puzzles: Puzzle | Iterable[Puzzle],
    *,
    format: Format = "html",
    title: str | None = None,
    solutions: bool = False,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
) -> Drawing:
    """A booklet of a puzzle, a file or a list, with levels, and perhaps answers at the back."""
    sudokus = read_all(puzzles, variants, box)
    booklet = _arguments.booklet(format, title, solutions)
    document, remarks = _native.draw_sudokus(sudokus, booklet, limits(timeout))
    warn(remarks)
    return Drawing(document)


def link(
    puzzle: Puzzle,
    *,
    title: str | None = None,
    solution: bool = False,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
) -> str:
    """A link to play it in SudokuPad. With the `solution`, the site checks the player's answer."""
    sudoku = read_one(puzzle, variants, box)
    reply = sudoku.link(_arguments.optional_text(title), solution, limits(timeout))
    warn(reply.remarks)
    return reply.text.rstrip("\n")


def matrix(puzzle: Puzzle, *, variants: Variants = None, box: Box = None) -> Matrix:
    """Its exact-cover matrix. Givens that clash have none, and raise `NoSolution`."""
    reply = read_one(puzzle, variants, box).emit()
    if reply.remarks:
        raise NoSolution(*reply.remarks)
    return Matrix.read(reply.text, format="dlx")
