"""Many sudokus as the caller has them, and their solutions in the same form."""

import math
from collections.abc import Iterable
from typing import Any

from .. import _native
from .._errors import InputError, warn
from .._source import as_source, is_source, puzzle_text, text_of

SIDES = range(4, 26)
"""Those of the grids that suds reads. It refuses some of these too, but with a clear message."""

NO_DIGIT = 255
"""A grid is filled with this if it has a cell that is no digit, so that it comes back invalid."""


class Collection:
    """A file, an array of grids, or any other iterable with an item for each puzzle."""

    def __init__(self, puzzles: Any) -> None:
        self.native: _native._Collection
        self.faults: dict[int, str] = {}
        """What is wrong with each grid that has a cell that is no digit, by its index."""
        self._shape: tuple[int, ...] | None = None
        if is_source(puzzles):
            self.native = puzzle_text(puzzles)
        elif hasattr(puzzles, "columns"):
            raise TypeError("give the data frame's column of puzzles, or its cells: `to_numpy()`")
        elif getattr(puzzles, "ndim", 0) > 1:
            self._shape = tuple(puzzles.shape)
            self.native = self._digits(puzzles)
        else:
            self.native = (puzzles if type(puzzles) is list else list(puzzles), _text_of_item)

    def joined(self, chunks: Iterable[Any]) -> Any:
        """The solutions of all the chunks: an array for an array, and otherwise a list."""
        if self._shape is not None:
            import numpy

            return numpy.frombuffer(bytearray().join(chunks), numpy.uint8).reshape(self._shape)
        solutions: list[str | None] = []
        for lines in chunks:
            solutions += lines
        return solutions

    def warn_of(self, notes: "_native._Notes") -> None:
        warn(f"{self._place(index, line)}: {text}" for index, line, text in notes["warnings"])

    def refuse_any(self, notes: "_native._Notes") -> None:
        """Raise the first error, if there is one."""
        if notes["errors"]:
            index, line, error = notes["errors"][0]
            raise InputError(f"{self._place(index, line)}: {self.faults.get(index, error)}", line)

    def _place(self, index: int, line: int) -> str:
        if isinstance(self.native, _native.Text):
            return f"{self.native.name}:{line}"
        return f"puzzle {index}"

    def _digits(self, puzzles: Any) -> tuple[int, bytes]:
        """The side of a grid, and the digits of all. A masked cell is a blank."""
        import numpy

        grids = numpy.asarray(numpy.ma.filled(puzzles, 0))
        side = math.isqrt(math.prod(grids.shape[1:]))
        is_square = grids.shape[1:] in [(side, side), (side * side,)]
        if not is_square or side not in SIDES:
            raise InputError(f"expected a shape such as (n, 9, 9) or (n, 81), not {grids.shape}")
        if grids.dtype.kind not in "iuf":
            raise InputError(f"expected an array of numbers, and not of {grids.dtype}")
        cells = grids.reshape(len(grids), side * side)
        is_in_range = cells.size == 0 or 0 <= cells.min() <= cells.max() <= side
        if not is_in_range or cells.dtype.kind == "f":
            cells = self._without_faults(cells, side)
        return side, cells.astype(numpy.uint8, copy=False).tobytes()

    def _without_faults(self, cells: Any, side: int) -> Any:
        import numpy

        is_digit = (cells >= 0) & (cells <= side) & (cells == cells.round())
        digits = numpy.where(is_digit, cells, 0).astype(numpy.uint8)
        for index in numpy.flatnonzero(~is_digit.all(axis=1)).tolist():
            value = cells[index][~is_digit[index]][0]
            self.faults[index] = f"a cell holds {value}, and not a digit from 0 to {side}"
            digits[index] = NO_DIGIT
        return digits


def _text_of_item(puzzle: object) -> str:
    return text_of(as_source(puzzle)).content
