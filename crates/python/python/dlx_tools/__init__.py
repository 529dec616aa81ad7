"""Fast solvers for exact cover, sudoku, logic grids and packing puzzles.

    >>> import dlx_tools
    >>> list(dlx_tools.covers([["a", "b"], ["c"], ["a", "c"]]))
    [[0, 1]]

`covers`, `count` and `Matrix` take any exact-cover problem. The modules `sudoku`, `grid` and
`packing` have the commands of the tools suds, grizzly and polly.

Every search takes `timeout`, in seconds, after which it raises `Timeout`. Most take `threads`,
where `None` is one for each core. A search releases the GIL, and Ctrl-C ends it.
"""

from . import _native, grid, packing, sudoku
from ._errors import Error, InputError, InputWarning, InternalError, NoSolution, Timeout
from ._items import Colored
from ._matrix import Matrix
from ._reports import Check, Cover, Estimate, Mean
from ._results import Drawing, Finding
from ._shortcuts import count, covers, covers_bool

__version__ = _native.VERSION

__all__ = [
    "Check",
    "Colored",
    "Cover",
    "Drawing",
    "Error",
    "Estimate",
    "Finding",
    "InputError",
    "InputWarning",
    "InternalError",
    "Matrix",
    "Mean",
    "NoSolution",
    "Timeout",
    "count",
    "covers",
    "covers_bool",
    "grid",
    "packing",
    "sudoku",
]
