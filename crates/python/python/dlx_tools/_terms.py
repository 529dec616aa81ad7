"""The bounds of a problem's items and the costs of its options, as the solver takes them."""

from collections.abc import Hashable, Iterable, Mapping
from decimal import Decimal, InvalidOperation
from typing import SupportsFloat, TypeAlias

from ._arguments import whole
from ._errors import InputError
from ._items import Numbered

Bound: TypeAlias = int | range | tuple[int, int | None]
"""Exactly so many times; any in a range; or the least and the most, where None is no limit."""

MOST_TIMES = 2**32 - 1
"""What the solver's bounds hold."""


def set_bounds(problem: Numbered, bounds: Mapping[Hashable, Bound]) -> None:
    if not hasattr(bounds, "items"):
        raise TypeError("`bounds` is a dict, from an item to how often it is covered")
    columns = {item: column for column, item in enumerate(problem.items)}
    optional = set(problem.optional)
    for item, bound in bounds.items():
        if item not in columns:
            raise InputError(f"{item!r} has bounds, but is no item of the problem")
        if columns[item] in optional:
            raise InputError(f"{item!r} is secondary, and only primary items take bounds")
        problem.bounds.append((columns[item], *_least_and_most(f"bounds[{item!r}]", bound)))


def _least_and_most(name: str, bound: Bound) -> tuple[int, int | None]:
    if isinstance(bound, range):
        if bound.step != 1:
            raise InputError(f"`{name}` has gaps, which bounds cannot have")
        bound = (bound.start, bound.stop - 1)
    if not isinstance(bound, tuple | list):
        bound = (bound, bound)
    if len(bound) != 2:
        raise InputError(f"`{name}` is a number, or the least and the most, and not {bound}")
    least = whole(name, bound[0], most=MOST_TIMES)
    if bound[1] is None:
        return least, None
    return least, whole(name, bound[1], most=MOST_TIMES)


def set_costs(problem: Numbered, costs: Iterable[SupportsFloat]) -> type[Decimal] | type[float]:
    """Returns the type for a total that may have a fraction, which is the caller's own."""
    if isinstance(costs, Mapping | set | frozenset | str):
        raise TypeError("`costs` is a list, with a number for each option in turn")
    costs = list(costs)
    if len(costs) != len(problem.ends):
        raise InputError(f"there are {len(problem.ends)} options, but {len(costs)} costs")
    problem.costs = "\n".join(_digits(row, cost) for row, cost in enumerate(costs))
    return Decimal if any(isinstance(cost, Decimal | str) for cost in costs) else float


def _digits(row: int, cost: SupportsFloat) -> str:
    """A float counts as the decimal that it prints as, so 0.1 is a tenth."""
    try:
        exact = Decimal(str(cost))
    except InvalidOperation:
        raise InputError(f"option {row}: {cost!r} is not an int, a float or a Decimal") from None
    return f"{exact:f}" if exact else "0"
