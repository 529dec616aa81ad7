"""The commands for many sudokus at a time, which use all cores."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar, cast, overload

from .. import _native
from .._arguments import limits
from .._errors import InputError, warn
from .._results import Verdict
from .._source import Source, is_source, puzzle_text, text_of
from ._input import Box, Puzzle, Variants, as_source, rules_of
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

LARGEST_SIDE = 25


@dataclass(frozen=True, repr=False)
class Batch(Generic[Solutions]):
    """The verdict on each of many puzzles, in their order."""

    statuses: list[Status]
    solutions: Solutions
    """As `solve_all` gives them."""
    errors: dict[int, str]
    """For the index of each puzzle that is `invalid`, why it could not be read."""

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

    A puzzle that cannot be read raises `InputError`. `batch` goes on past it, and also says which
    solutions are unique.
    """
    collection = _collection(puzzles)
    rules = rules_of(variants, box)
    chunks, notes = _native.solve_sudokus(collection, rules, limits(timeout, threads))
    _report(notes, collection)
    return _solutions(chunks, collection, puzzles)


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
    collection = _collection(puzzles)
    rules = rules_of(variants, box)
    chunks, notes = _native.solve_sudokus(collection, rules, limits(timeout, threads))
    _report({**notes, "errors": []}, collection)
    statuses = [STATUSES[letter] for letters, _ in chunks for letter in letters]
    errors = {index: f"line {line}: {error}" for index, line, error in notes["errors"]}
    return Batch(statuses, _solutions(chunks, collection, puzzles), errors)


def rate_all(
    puzzles: "Source | Iterable[Puzzle] | Grids",
    *,
    variants: Variants = None,
    box: Box = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Rating]:
    """The rating of each of many puzzles, on all cores. It takes what `solve_all` does."""
    collection = _collection(puzzles)
    rules = rules_of(variants, box)
    replies, notes = _native.rate_sudokus(collection, rules, limits(timeout, threads))
    _report(notes, collection)
    return [Rating._of(cast(_native.Reply, reply)) for reply in replies]


def _collection(puzzles: Any) -> "_native._Collection":
    if is_source(puzzles):
        return puzzle_text(puzzles)
    if hasattr(puzzles, "columns"):
        raise TypeError("give the data frame's column of puzzles, or its cells with `to_numpy()`")
    if getattr(puzzles, "ndim", 0) > 1:
        return _digits(puzzles)
    listed = puzzles if type(puzzles) is list else list(puzzles)
    # The first speaks for all, since a look at each takes a good part of the time of solving it.
    if not listed or isinstance(listed[0], str):
        return listed
    return [text_of(as_source(puzzle)).content for puzzle in listed]


def _digits(grids: Any) -> tuple[int, bytes]:
    """The side of a grid, and the digits of all."""
    import numpy

    grids = numpy.asarray(grids)
    side = math.isqrt(math.prod(grids.shape[1:]))
    if grids.shape[1:] not in [(side, side), (side * side,)] or not 4 <= side <= LARGEST_SIDE:
        raise InputError(f"expected a shape such as (n, 9, 9) or (n, 81), and not {grids.shape}")
    if grids.dtype.kind not in "iuf":
        raise InputError(f"expected an array of numbers, and not of {grids.dtype}")
    is_in_range = grids.size == 0 or 0 <= grids.min() <= grids.max() <= side
    if not is_in_range or (grids.dtype.kind == "f" and (grids % 1).any()):
        place = tuple(numpy.argwhere(~numpy.isin(grids, range(side + 1)))[0])
        raise InputError(
            f"puzzle {place[0]} holds {grids[place]}, and not a digit from 0 to {side}"
        )
    return side, grids.astype(numpy.uint8, copy=False).tobytes()


def _solutions(
    chunks: list[tuple[bytes, Any]], collection: "_native._Collection", puzzles: Any
) -> Any:
    if isinstance(collection, tuple):
        import numpy

        digits = bytearray().join(digits for _, digits in chunks)
        return numpy.frombuffer(digits, numpy.uint8).reshape(puzzles.shape)
    solutions: list[str | None] = []
    for _, lines in chunks:
        solutions += lines
    return solutions


def _report(notes: "_native._Notes", collection: "_native._Collection") -> None:
    """Issue the warnings, and raise the first error."""

    def place(index: int, line: int) -> str:
        is_file = isinstance(collection, _native.Text)
        return f"{cast(_native.Text, collection).name}:{line}" if is_file else f"puzzle {index}"

    warn(f"{place(index, line)}: {warning}" for index, line, warning in notes["warnings"])
    if notes["errors"]:
        index, line, error = notes["errors"][0]
        raise InputError(f"{place(index, line)}: {error}", line)
