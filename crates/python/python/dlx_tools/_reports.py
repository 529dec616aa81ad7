"""The results of `Matrix`."""

from dataclasses import dataclass
from typing import Annotated, Any

from ._fields import Keys
from ._results import Report, Verdict


@dataclass(frozen=True, repr=False)
class Cover(Report):
    """A solution with its cost.

    Attributes:
        rows: The numbers of its options, in ascending order.
        cost: An `int` if every cost is whole. Else a `float` if the costs were floats, or a
            `Decimal`.
        bound: After a timeout, the least that any solution could cost.
    """

    rows: Annotated[list[int], Keys("solution")]
    cost: Any
    bound: Any

    def __str__(self) -> str:
        return f"rows {' '.join(map(str, self.rows))}\ncost {self.cost}"


@dataclass(frozen=True, repr=False)
class Check(Report):
    """Whether a problem has exactly one solution, and what structure it has.

    Attributes:
        examples: The first two solutions, if there are so many.
        conflict: With no solution: items that cannot all be covered, though any fewer can. It is
            empty if none are found promptly.
        weights: With no solution: a weight for some items, which shows that without a search.
        surplus_weights: Weights whose proof also rests on each option being chosen at most once.
        modulus: That of `weights`, or 0 if they make an inequality.
        frontier: The width of a sweep, unless it is too wide.
        symmetries: Their number, unless finding them all would take too long.
    """

    status: Verdict
    why: str
    examples: list[list[int]]
    conflict: list[Any]
    weights: dict[Any, int] | None
    surplus_weights: dict[Any, int] | None
    modulus: int | None
    rows: int
    columns: int
    ones: int
    blocked_rows: int
    repeated_columns: int
    components: int
    frontier: int | None
    symmetries: int | None


@dataclass(frozen=True)
class Mean:
    """A mean and its standard error. Both are None past the range of a float."""

    mean: float | None
    error: float | None


@dataclass(frozen=True, repr=False)
class Estimate(Report):
    """The size of a search, from random probes.

    Attributes:
        seconds: On one thread, without remembering or analysis.
    """

    nodes: Mean
    solutions: Mean
    seconds: Mean
    probes: int
