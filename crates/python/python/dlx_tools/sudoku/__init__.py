"""Sudoku, from 4×4 to 25×25, with any variant rules: the commands of suds.

    >>> from dlx_tools import sudoku
    >>> sudoku.solve("..1. .4.. .3.. ...2")
    '3214142323414132'

A puzzle is text in any layout that suds reads, with its rule lines or as a link. A `Path`, an open
file, nested lists, a square array and a `NewPuzzle` will do as well. `variants` adds rules, such as
`"x"` or `["anti-king", "windoku"]`, and `box` gives the rows and columns of a box, such as `"3x2"`.
"""

from ._bulk import Batch, batch, rate_all, read, solve_all
from ._commands import (
    check,
    count,
    draw,
    explain,
    generate,
    hint,
    link,
    matrix,
    rate,
    solutions,
    solve,
    verify,
)
from ._results import (
    Candidate,
    Check,
    Explanation,
    Hint,
    NewPuzzle,
    Rating,
    Solution,
    Step,
    Supposition,
    WrongTotal,
)

__all__ = [
    "Batch",
    "Candidate",
    "Check",
    "Explanation",
    "Hint",
    "NewPuzzle",
    "Rating",
    "Solution",
    "Step",
    "Supposition",
    "WrongTotal",
    "batch",
    "check",
    "count",
    "draw",
    "explain",
    "generate",
    "hint",
    "link",
    "matrix",
    "rate",
    "rate_all",
    "read",
    "solutions",
    "solve",
    "solve_all",
    "verify",
]
