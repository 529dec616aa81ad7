"""Reads one sudoku, or one answer."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, cast

from .. import _native
from .._arguments import names
from .._errors import warn
from .._matrix import Table
from .._source import Source, as_json, is_source, puzzle_text, text_of

Puzzle: TypeAlias = Source | Sequence[object] | Table
"""Its text, or its cells as nested lists or an array."""
Variants: TypeAlias = str | Iterable[str] | None
Box: TypeAlias = str | tuple[int, int] | None


def rules_of(variants: Variants, box: Box) -> tuple[str | None, list[str]]:
    shape = box if box is None or isinstance(box, str) else "x".join(map(str, box))
    return shape, names(variants)


def as_source(grid: Puzzle) -> Source:
    return cast(Source, grid) if is_source(grid) else as_json(grid)


def read_one(puzzle: Puzzle, variants: Variants, box: Box) -> _native.Sudoku:
    sudoku = _native.Sudoku(puzzle_text(as_source(puzzle)), rules_of(variants, box))
    warn(sudoku.warnings)
    return sudoku


def answer_text(answer: Puzzle | None) -> _native.Text:
    return text_of("" if answer is None else as_source(answer), "<answer>")
