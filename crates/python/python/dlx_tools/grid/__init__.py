r"""Logic-grid puzzles, such as the Zebra Puzzle: the commands of grizzly.

    >>> from dlx_tools import grid
    >>> grid.solve("Names: Ann, Ben\nPets: cat, dog\n1. Ann has the dog.")
    [['Ann', 'dog'], ['Ben', 'cat']]

A puzzle is text that grizzly reads: as it is printed, in English, or as rows and formal clues. A
`Path`, an open file and a `NewPuzzle` will do as well.
"""

from ._commands import (
    check,
    count,
    draw,
    explain,
    generate,
    hint,
    matrix,
    rate,
    read,
    solutions,
    solve,
    translate,
    verify,
    why,
)
from ._results import (
    Check,
    Clue,
    Explanation,
    Hint,
    NewPuzzle,
    Open,
    Rating,
    Solution,
    Step,
    Translation,
    Why,
)

__all__ = [
    "Check",
    "Clue",
    "Explanation",
    "Hint",
    "NewPuzzle",
    "Open",
    "Rating",
    "Solution",
    "Step",
    "Translation",
    "Why",
    "check",
    "count",
    "draw",
    "explain",
    "generate",
    "hint",
    "matrix",
    "rate",
    "read",
    "solutions",
    "solve",
    "translate",
    "verify",
    "why",
]
