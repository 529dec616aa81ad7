"""One call from options to their covers, with the arguments that the package xcover has."""

from collections.abc import Generator
from typing import Any

from ._arrays import as_numbers
from ._items import Items
from ._matrix import Matrix, Options


def covers(
    options: Options,
    primary: Items | None = None,
    secondary: Items | None = None,
    colored: bool = False,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Generator[list[int], None, None]:
    """Yield each exact cover as it is found, as the numbers of its options in ascending order.

    The first four arguments are those of `Matrix`, and the others those of `Matrix.covers`.

    >>> options = [["a", "x:red"], ["b", "x:blue"], ["b", "x:red"]]
    >>> list(covers(options, secondary=["x"], colored=True))
    [[0, 2]]
    """
    matrix = Matrix(options, primary, secondary, colored)
    return matrix.covers(limit=limit, timeout=timeout, threads=threads)


def count(
    options: Options,
    primary: Items | None = None,
    secondary: Items | None = None,
    colored: bool = False,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """The number of exact covers, or `limit` if there are more. It takes what `covers` does.

    >>> count([[item] for item in range(100)] * 2) == 2**100
    True
    """
    matrix = Matrix(options, primary, secondary, colored)
    return matrix.count(limit=limit, timeout=timeout, threads=threads)


def covers_bool(matrix: Any) -> Generator[list[int], None, None]:
    """`covers` for an array, or nested lists, in which every entry but 0 counts as a 1."""
    table = matrix if hasattr(matrix, "tocsr") else as_numbers(matrix)
    return covers(table != 0)
