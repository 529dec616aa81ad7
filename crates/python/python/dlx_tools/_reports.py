"""The results of `Matrix`."""

from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from ._fields import Keys
from ._results import Report, Verdict


@dataclass(frozen=True, repr=False)
class Cover(Report):
    """A solution with its cost."""

    rows: Annotated[list[int], Keys("solution")]
    """The numbers of its options, in ascending order."""
    cost: int | float | Decimal
    """An `int` if every cost is whole. Else a `float` if the costs were floats, or a `Decimal`."""
    bound: int | float | Decimal | None
    """After a timeout, the least that any solution could cost."""

    def __str__(self) -> str:
        return f"rows {' '.join(map(str, self.rows))}\ncost {self.cost}"


@dataclass(frozen=True, repr=False)
class Check(Report):
    """Whether a problem has exactly one solution, and what structure it has."""

    status: Verdict
    why: str
    examples: list[list[int]]
    """The first two solutions, if there are so many."""
    conflict: list[Hashable]
    """With no solution: items that cannot all be covered, though any fewer can."""
    weights: dict[Hashable, int] | None
    """With no solution: a weight for some items, which shows that without a search."""
    surplus_weights: dict[Hashable, int] | None
    """Weights whose proof also rests on each option being chosen at most once."""
    modulus: int | None
    """That of `weights`, or 0 if they make an inequality."""
    rows: int
    columns: int
    ones: int
    blocked_rows: int
    repeated_columns: int
    components: int
    frontier: int | None
    """The width of a sweep, unless it is too wide."""
    symmetries: int | None
    """Their number, unless finding them all would take too long."""


@dataclass(frozen=True)
class Mean:
    """A mean and its standard error. Both are None past the range of a float."""

    mean: float | None
    error: float | None


@dataclass(frozen=True, repr=False)
class Estimate(Report):
    """The size of a search, from random probes."""

    nodes: Mean
    solutions: Mean
    seconds: Mean
    """On one thread, without remembering or analysis."""
    probes: int
