"""The results of the commands for sudoku. Rows, columns and digits count from 1."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from .. import _native
from .._arguments import Level
from .._fields import Keys
from .._results import Figure, Illustrated, Record, Report, Verdict, preformatted


class Solution(Figure, str):
    """A full grid on one line, in the puzzle's own symbols. It is a `str` that can draw itself."""

    @classmethod
    def _of(cls, reply: _native.Reply) -> "Solution":
        solution = cls(reply.text.rstrip("\n"))
        solution._picture = reply.picture
        return solution


class Candidate(NamedTuple):
    """A digit in a cell."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True)
class Supposition:
    """The proof of a claim that a step marks with `*`."""

    text: str
    suppositions: "list[Supposition]"


@dataclass(frozen=True)
class Step:
    """One deduction."""

    technique: str
    rating: float
    text: str
    place: list[Candidate]
    eliminate: list[Candidate]
    suppositions: list[Supposition]


@dataclass(frozen=True, repr=False)
class Explanation(Illustrated, Record):
    """A proof by the easiest techniques: up to the solution, a contradiction, or logic's end."""

    status: Verdict
    solution: str | None
    steps: list[Step]


@dataclass(frozen=True, repr=False)
class Hint(Illustrated, Record):
    """The player's first mistake, or else the next steps.

    Attributes:
        text: What there is to say, if no steps say it.
        entry: The entry that is wrong.
        cell: The cell whose pencil marks are wrong.
    """

    status: Verdict | Literal["wrong entry", "wrong marks"]
    text: str | None
    steps: list[Step]
    entry: Candidate | None
    cell: tuple[int, int] | None


@dataclass(frozen=True, repr=False)
class Rating(Report):
    """How hard a puzzle is. Only one with a unique solution has a rating.

    Attributes:
        rating: On Sudoku Explainer's scale, from 1 to about 12.
        technique: That of its hardest step.
        puzzle: Its cells, on one line.
        rules: Its rule lines.
    """

    status: Verdict
    rating: float | None
    technique: str | None
    puzzle: str
    rules: list[str]

    def _repr_html_(self) -> str:
        return preformatted(f"{self.rating} {self.technique}" if self.rating else self.status)


@dataclass(frozen=True)
class WrongTotal:
    """Sums that fill a place, and do not come to what its digits must."""

    place: str
    total: int
    expected: int


@dataclass(frozen=True, repr=False)
class Check(Report):
    """A report for a setter. What is *unsettled* would have taken too long to decide.

    Attributes:
        solutions: Their number, up to a thousand.
        open: The cells in which they differ.
        helpful: The given that would leave the fewest.
        conflict: Givens that allow no solution, together with `conflicting_rules`.
        redundant: Givens of which any one can go.
        candidates: With several solutions, the digits that some solution has in each cell.
        stored_solution_flaw: What is wrong with the solution that the puzzle came with.
    """

    status: Verdict
    solution: str | None
    solutions: int
    open: list[tuple[int, int]]
    helpful: Candidate | None
    conflict: list[Candidate]
    redundant: list[Candidate]
    conflicting_rules: list[str]
    wrong_totals: list[WrongTotal]
    redundant_rules: list[str]
    unsettled_rules: list[str]
    candidates: list[Candidate]
    unsettled_candidates: list[Candidate]
    stored_solution_flaw: str | None


@dataclass(frozen=True, repr=False)
class NewPuzzle(Figure, Record):
    """A puzzle with one solution. Any function here takes it as a puzzle.

    Attributes:
        puzzle: All of it: any rule lines, and then its cells on one line.
        technique: That of its hardest step.
        practice: The technique that it was asked to need.
        givens: Only its cells.
        rules: Only its rule lines.
        steps: Its explanation, if that was asked for.
    """

    puzzle: str
    solution: str
    level: Level
    rating: float
    technique: str
    practice: str | None
    variants: list[str]
    givens: Annotated[str, Keys("puzzle")]
    rules: list[str]
    steps: list[Step]

    def _as_input(self) -> str:
        return self.puzzle
