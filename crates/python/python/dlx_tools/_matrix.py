"""Any exact-cover problem, and all the questions that can be put to it."""

import copy
import json
from collections.abc import Generator, Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, Protocol, SupportsFloat, SupportsIndex, TypeAlias, cast

from . import _arguments, _native
from ._arguments import limits
from ._arrays import is_table, number_table
from ._errors import warn
from ._fields import loads, whole_number
from ._items import Items, Numbered, number_items
from ._listing import gathered, lazily
from ._reports import Check, Cover, Estimate
from ._results import Finding
from ._source import Source, puzzle_text, text_of
from ._terms import set_bounds, set_costs


class Table(Protocol):
    """A numpy array, a pandas data frame or a scipy sparse matrix, of 0s and 1s."""

    @property
    def shape(self) -> tuple[int, ...]: ...


Options: TypeAlias = Iterable[Items] | Table


class Matrix:
    """An exact-cover problem: choose options so that each item is covered once.

    Args:
        options: Each is a collection of items, which are any hashable values. A table of 0s and 1s
            will do as well, and its items are then the numbers or headings of its columns.
        primary: The items that must be covered. By default, all that are not secondary.
        secondary: The items that may be covered, at most once or in one colour. By default, all
            that are not primary if those are given, and otherwise none.
        colored: Whether a string such as `"x:red"` is the item `"x"` with a colour.
        bounds: How often a primary item is covered, if not once: `2`, `(2, 3)` or `(1, None)`.
            The most must be at least 1.
        costs: A number for each option, 0 or more. Without these, each costs 1.

    A solution is a list of the numbers of its options, from 0, in ascending order. An option with
    no primary item is never chosen. A matrix does not change once it is made.

    >>> matrix = Matrix([["a", "b"], ["a"], ["b"]], costs=[9, 1, 4])
    >>> matrix.count(), matrix.cheapest().cost, matrix.with_picks([0]).solve()
    (2, 5, [0])
    """

    _origin: Numbered | tuple[str, str]
    """What it was made from, which is what is pickled: its numbers, or a text and its format."""
    _fraction: type[Decimal] | type[float] = Decimal
    _picks: tuple[int, ...] = ()
    _removed: tuple[int, ...] = ()

    def __init__(
        self,
        options: Options,
        primary: Items | None = None,
        secondary: Items | None = None,
        colored: bool = False,
        *,
        bounds: Mapping[Any, Any] | None = None,
        costs: Iterable[SupportsFloat] | None = None,
    ) -> None:
        if is_table(options):
            self._origin = number_table(options, primary, secondary)
        else:
            self._origin = number_items(cast(Iterable[Items], options), primary, secondary, colored)
        if bounds is not None:
            set_bounds(self._origin, bounds)
        if costs is not None:
            self._fraction = set_costs(self._origin, costs)
        self._problem = _native.Problem.build(self._origin)

    @classmethod
    def read(cls, source: Source, *, format: Literal["auto", "dlx", "table"] = "auto") -> "Matrix":
        """Read what `dlx` reads: Knuth's format, or a table of 0s and 1s with names and costs."""
        text = puzzle_text(source)
        matrix = cls.__new__(cls)
        matrix._origin = (text.content, format)
        matrix._problem = _native.Problem.read(text, format)
        warn(matrix._problem.warnings)
        return matrix

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of options and of items."""
        return self._problem.rows, len(self.items)

    @cached_property
    def items(self) -> tuple[Any, ...]:
        """The item of each column. Those of a text are strings."""
        if isinstance(self._origin, Numbered):
            return tuple(self._origin.items)
        return tuple(self._problem.labels())

    @cached_property
    def names(self) -> tuple[str | None, ...]:
        """The name of each option, where it was read from a table with a column of names."""
        return tuple(self._problem.row_names())

    def option(self, row: SupportsIndex) -> list[Any]:
        """The items of one option, without their colours."""
        columns = self._problem.row(range(self._problem.rows)[row])
        return [self.items[column] for column in columns]

    def with_picks(self, rows: Iterable[SupportsIndex]) -> "Matrix":
        """A copy in which every solution has these options. Picks that clash are refused."""
        return self._restricted(picks=_row_numbers(rows), removed=())

    def without(self, rows: Iterable[SupportsIndex]) -> "Matrix":
        """A copy in which no solution has these options. The others keep their numbers."""
        return self._restricted(picks=(), removed=_row_numbers(rows))

    def covers(
        self,
        *,
        limit: int | None = None,
        up_to_symmetry: bool = False,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Generator[list[int], None, None]:
        """Yield the solutions as they are found.

        With `up_to_symmetry`, there is one from each class of solutions that are images of each
        other. The search runs a little ahead, and then waits while nothing is read.
        """
        listing = self._problem.list(_arguments.limit(limit), up_to_symmetry)
        return lazily(listing, limits(timeout, threads))

    def solve(self, *, timeout: float | None = None, threads: int | None = None) -> list[int]:
        """The first solution. If there is none, `NoSolution` says why."""
        return gathered(self._problem.list(1, False), limits(timeout, threads), list)[0]

    def count(
        self,
        *,
        limit: int | None = None,
        up_to_symmetry: bool = False,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> int:
        """The number of solutions or of their classes, up to `limit`. It far outruns listing."""
        most = _arguments.limit(limit)
        return whole_number(self._problem.count(most, up_to_symmetry, limits(timeout, threads)))

    def cheapest(self, *, timeout: float | None = None) -> Cover:
        """A solution of least cost. A `Timeout` has the best so far in `found`, with a bound."""
        return self.n_cheapest(1, timeout=timeout)[0]

    def n_cheapest(
        self, n: int, *, up_to_symmetry: bool = False, timeout: float | None = None
    ) -> list[Cover]:
        """The `n` cheapest solutions, cheapest first, or all of them if there are fewer."""
        listing = self._problem.cheapest(_arguments.whole("n", n, least=1), up_to_symmetry)
        return gathered(listing, limits(timeout), self._cover)

    def sample(
        self,
        n: int = 1,
        *,
        seed: int | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> list[list[int]]:
        """`n` solutions, drawn uniformly and with replacement. This is as hard as counting."""
        if _arguments.whole("n", n) == 0:
            return []
        listing = self._problem.sample(n, _arguments.seed(seed))
        return gathered(listing, limits(timeout, threads), list)

    def check(self, *, timeout: float | None = None, threads: int | None = None) -> Check:
        """Whether there is one solution, several or none, and why; and the problem's structure."""
        reply = self._problem.check(limits(timeout, threads))
        record = loads(reply.json)
        items = dict(zip(self._problem.labels(), self.items, strict=True))
        weights = {
            kind: {items[label]: weight for label, weight in record[kind].items()}
            for kind in ["weights", "surplus_weights"]
            if kind in record
        }
        conflict = [items[label] for label in record.get("conflict", [])]
        return Check._of(reply, conflict=conflict, **weights)

    def verify(self, rows: Iterable[SupportsIndex] | Cover) -> Finding:
        """Test a solution against the rules alone, without a search."""
        numbers = _row_numbers(rows.rows if isinstance(rows, Cover) else rows)
        return Finding._of(self._problem.verify(numbers))

    def estimate(
        self, probes: int | None = None, *, seed: int = 0, timeout: float | None = None
    ) -> Estimate:
        """Guess the nodes, the solutions and the time of a search, by random probes."""
        probes = _arguments.optional("probes", probes, least=2)
        return Estimate._of(self._problem.estimate(probes, _arguments.seed(seed), limits(timeout)))

    def to_text(self) -> str:
        """The problem in Knuth's format, for `dlx`. Costs are made whole by a power of ten."""
        return self._problem.to_text()

    def _restricted(self, picks: tuple[int, ...], removed: tuple[int, ...]) -> "Matrix":
        matrix = copy.copy(self)
        matrix._problem = self._problem.restricted(picks, removed)
        matrix._picks += picks
        matrix._removed += removed
        return matrix

    def _cover(self, reply: _native.Reply) -> Cover:
        record = json.loads(reply.json, parse_float=self._fraction)
        return Cover._of(reply, cost=record["cost"], bound=record.get("bound"))

    def __copy__(self) -> "Matrix":
        matrix = type(self).__new__(type(self))
        vars(matrix).update(vars(self))
        return matrix

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_problem"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if isinstance(self._origin, Numbered):
            problem = _native.Problem.build(self._origin)
        else:
            content, format = self._origin
            problem = _native.Problem.read(text_of(content), format)
        self._problem = problem.restricted(self._picks, self._removed)

    def __repr__(self) -> str:
        rows, columns = self.shape
        picks = f", {len(set(self._picks))} picked" if self._picks else ""
        removed = f", {len(set(self._removed))} removed" if self._removed else ""
        return f"<Matrix of {rows} options on {columns} items{picks}{removed}>"


def _row_numbers(rows: Iterable[SupportsIndex]) -> tuple[int, ...]:
    return tuple(_arguments.whole("row", row) for row in rows)
