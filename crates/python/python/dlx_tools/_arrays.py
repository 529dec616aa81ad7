"""Takes a 0/1 matrix from numpy, pandas or scipy. None of them is imported unless it is in use."""

from array import array
from collections.abc import Hashable
from numbers import Number
from typing import Any

from ._errors import InputError
from ._items import Items, Numbered, Roles, check_listed

NUMERIC_KINDS = "biufc"
"""numpy's letters for booleans, integers, unsigned integers, floats and complex numbers."""


def is_table(options: Any) -> bool:
    """An array of strings or of tuples, or a row of lists, holds items and is no table."""
    if hasattr(options, "tocsr") or hasattr(options, "columns"):
        return True
    if getattr(options, "ndim", 0) < 2:
        return False
    import numpy

    cells = numpy.asarray(options)
    if cells.dtype == object:
        return all(cell is None or isinstance(cell, Number | numpy.bool_) for cell in cells.flat)
    return cells.dtype.kind in NUMERIC_KINDS


def number_table(table: Any, primary: Items | None, secondary: Items | None) -> Numbered:
    """The items are the numbers of the columns, or a data frame's headings."""
    import numpy

    if len(table.shape) != 2:
        raise InputError(f"a table has rows and columns, but this has the shape {table.shape}")
    height, width = table.shape
    rows, columns, values = _sparse_ones(table) if hasattr(table, "tocsr") else _dense_ones(table)
    if (values != 1).any():
        place = numpy.argmax(values != 1)
        raise InputError(
            f"row {rows[place]}, column {columns[place]} holds {values[place]}, and not 0 or 1; "
            "if the rows list their items, give them as lists"
        )

    items: list[Hashable] = list(getattr(table, "columns", range(width)))
    known = set(items)
    if len(known) < width:
        raise InputError("two columns have the same heading")
    roles = Roles(primary, secondary)
    check_listed(primary, secondary, known)
    for item in roles.declared:
        if isinstance(item, bool | numpy.bool_):
            raise InputError("`primary` and `secondary` list columns, and are not masks")
        if item not in known:
            raise InputError(f"the table has no column {item!r}")
    ends = numpy.bincount(rows, minlength=height).cumsum()
    meanings: list[tuple[int, str | None]] = [(column, None) for column in range(width)]
    return Numbered(items, roles.optional_columns(items), meanings, _packed(columns), _packed(ends))


def as_numbers(table: Any) -> Any:
    """A numpy array of numbers, from any table but a sparse one."""
    import numpy

    if numpy.ma.is_masked(table):
        raise InputError("the table has masked entries; say what they are, with `filled(0)`")
    cells = numpy.asarray(table)
    if cells.dtype.kind in NUMERIC_KINDS:
        return cells
    numbers = numpy.empty(cells.shape)
    for place, cell in numpy.ndenumerate(cells):
        try:
            numbers[place] = float(cell)
        except (TypeError, ValueError):
            raise InputError(f"the table holds {cell!r} at {place}, and not a number") from None
    return numbers


def _dense_ones(table: Any) -> tuple[Any, Any, Any]:
    """The row, the column and the value of each entry that is not 0, row by row."""
    import numpy

    table = as_numbers(table)
    rows, columns = numpy.nonzero(table != 0)
    return rows, columns, table[rows, columns]


def _sparse_ones(table: Any) -> tuple[Any, Any, Any]:
    """The same for a sparse matrix, which may store a 0, or store an entry in parts."""
    table = table.tocsr(copy=True)
    table.sum_duplicates()
    table.eliminate_zeros()
    table = table.tocoo()
    return table.row, table.col, table.data


def _packed(numbers: Any) -> "array[int]":
    return array("Q", numbers.astype("Q").tobytes())
