"""The commands for many sudokus at a time, which use all cores."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar, cast, overload

from .. import _native
from .._arguments import limits
from .._errors import warn
from .._results import Verdict
from .._source import Source, puzzle_text
from ._collection import Collection
from ._input import Box, Puzzle, Variants, rules_of
from ._results import Rating

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Grids: TypeAlias = NDArray[numpy.number[Any]]
    Digits: TypeAlias = NDArray[numpy.uint8]

Status: TypeAlias = Verdict | Literal["invalid"]
Solutions = TypeVar("Solutions")

STATUSES: dict[int, Status] = {
    ord("u"): "unique",
    ord("m"): "multiple",
    ord("n"): "none",
    ord("i"): "invalid",
}
"""The solver gives each by its first letter."""


@dataclass(frozen=True, repr=False)
class Batch(Generic[Solutions]):
    """The verdict on each of many puzzles, in their order.

    Attributes:
        solutions: As `solve_all` gives them.
        errors: For the index of each puzzle that is `invalid`, why it could not be read.
    """

    statuses: list[Status]
    solutions: Solutions
    errors: dict[int, str]

    def __repr__(self) -> str:
        counts = {status: self.statuses.count(status) for status in STATUSES.values()}
        shown = "".join(f", {count:,} {status}" for status, count in counts.items() if count)
        return f"<Batch of {len(self.statuses):,}{shown}>"


def read(source: Source, *, variants: Variants = None, box: Box = None) -> list[str]:
    """Each puzzle of a file, in any layout, as its rule lines and one line of cells."""
    puzzles, warnings = _native.split_sudokus(puzzle_text(source), rules_of(variants, box))
    warn(warnings)
    return puzzles


@overload
def solve_all(  # type: ignore[overload-overlap]
    puzzles: "Grids",
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> "Digits": ...
@overload
def solve_all(
    puzzles: Source | Iterable[Puzzle],
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[str | None]: ...
def solve_all(
    puzzles: Any,
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Any:
    """A solution for each of many puzzles, on all cores.

    A list of puzzles, or a file of them, gives a list of strings, with None for no solution. An
    array of shape (n, 9, 9) or (n, 81), with 0 for a blank, gives an array of that shape, with a
    grid of 0s for no solution. Other sizes work alike.

    It raises `InputError` if any puzzle cannot be read. `batch` does not, and also says which
    solutions are unique.
    """
    collection = Collection(puzzles)
    rules = rules_of(variants, box)
    chunks, notes = _native.solve_sudokus(collection.native, rules, limits(timeout, threads))
    collection.warn_of(notes)
    collection.refuse_any(notes)
    return collection.joined(solutions for _, solutions in chunks)


@overload
def batch(  # type: ignore[overload-overlap]
    puzzles: "Grids",
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> "Batch[Digits]": ...
@overload
def batch(
    puzzles: Source | Iterable[Puzzle],
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Batch[list[str | None]]: ...
def batch(
    puzzles: Any,
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Batch[Any]:
    """Like `solve_all`, with a status for each puzzle: unique, multiple, none or invalid."""
    collection = Collection(puzzles)
    rules = rules_of(variants, box)
    chunks, notes = _native.solve_sudokus(collection.native, rules, limits(timeout, threads))
    collection.warn_of(notes)
    statuses = [STATUSES[letter] for letters, _ in chunks for letter in letters]
    errors = {index: f"line {line}: {error}" for index, line, error in notes["errors"]}
    errors |= collection.faults
    return Batch(statuses, collection.joined(solutions for _, solutions in chunks), errors)


def rate_all(
    puzzles: "Source | Iterable[Puzzle] | Grids",
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Rating]:
    """The rating of each of many puzzles, on all cores. It takes what `solve_all` does."""
    collection = Collection(puzzles)
    rules = rules_of(variants, box)
    replies, notes = _native.rate_sudokus(collection.native, rules, limits(timeout, threads))
    collection.warn_of(notes)
    collection.refuse_any(notes)
    return [Rating._of(cast(_native.Reply, reply)) for reply in replies]
