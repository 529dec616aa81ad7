"""Reads one sudoku, or one answer."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from .. import _native
from .._arguments import names, sides
from .._errors import warn
from .._matrix import Table
from .._source import Source, as_source, each_source, is_source, puzzle_text, text_of

Puzzle: TypeAlias = Source | Sequence[object] | Table
"""Its text, or its cells as nested lists or an array."""
Variants: TypeAlias = str | Iterable[str] | None
Box: TypeAlias = str | tuple[int, int] | None


def rules_of(variants: Variants, box: Box) -> tuple[str | None, list[str]]:
    return None if box is None else sides(box), names(variants)


def read_one(puzzle: Puzzle, variants: Variants, box: Box) -> _native.Sudoku:
    sudoku = _native.Sudoku(puzzle_text(as_source(puzzle)), rules_of(variants, box))
    warn(sudoku.warnings)
    return sudoku


def read_all(
    puzzles: Puzzle | Iterable[Puzzle], variants: Variants, box: Box
) -> list[_native.Sudoku]:
    """Each of `puzzles` may hold several. Bare cells are read together, as one grid or more."""
    sources = each_source(puzzles)
    if sources and not any(map(is_source, sources)):
        sources = [sources]
    rules = rules_of(variants, box)
    sudokus = []
    for source in sources:
        sudokus += _native.Sudoku.all(puzzle_text(as_source(source)), rules)
    for sudoku in sudokus:
        warn(sudoku.warnings)
    return sudokus


def answer_text(answer: object) -> _native.Text:
    return text_of("" if answer is None else as_source(answer), "<answer>")
