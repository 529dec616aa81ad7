r"""Packing puzzles, from pentominoes to the Soma cube: the commands of polly.

    >>> from dlx_tools import packing
    >>> packing.count("pieces: soma\nboard: 3x3x3")
    240
    >>> packing.count(pieces="pentominoes", board="3x20", all_images=True)
    8

A puzzle is text that polly reads, a `Path` or an open file. `pieces`, `board` and `lattice` each
add a line to it, or make the whole puzzle. Packings that are rotations or reflections of each other
count as one, unless `all_images` is set.
"""

from ._commands import check, count, draw, matrix, sample, solutions, solve, verify
from ._results import Check, Obstacle, Packing, Piece, Weight

__all__ = [
    "Check",
    "Obstacle",
    "Packing",
    "Piece",
    "Weight",
    "check",
    "count",
    "draw",
    "matrix",
    "sample",
    "solutions",
    "solve",
    "verify",
]
