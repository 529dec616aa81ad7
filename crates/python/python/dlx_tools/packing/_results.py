"""The results of the commands for packing puzzles."""

import base64
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from .._fields import Keys
from .._results import Figure, Record, Verdict, preformatted

Cell: TypeAlias = tuple[int, ...]
"""Its row and its column in the board's picture, and on cubes its layer, from 0."""


@dataclass(frozen=True)
class Piece:
    """One copy of a piece, where it lies."""

    name: Annotated[str, Keys("piece")]
    cells: list[Cell]


@dataclass(frozen=True, repr=False)
class Packing(Figure, Record):
    """A solution. It prints as the board's picture, and `verify` takes it as an answer."""

    pieces: Annotated[list[Piece], Keys("solution")]

    def _as_input(self) -> str:
        return self._json

    def __repr__(self) -> str:
        return f"<Packing of {len(self.pieces)} pieces\n{self}>"


@dataclass(frozen=True)
class Weight:
    """What a cell counts for in a colouring."""

    cell: Cell
    weight: int


@dataclass(frozen=True)
class Obstacle:
    """Why there is no packing."""

    kind: str
    weights: list[Weight]
    modulus: int | None


@dataclass(frozen=True, repr=False)
class Check(Figure, Record):
    """Whether there is exactly one packing, apart from its rotations and reflections."""

    status: Verdict
    why: str
    examples: Annotated[list[Packing], Keys()]
    """The first two, if there are so many."""
    obstacle: Obstacle | None
    symmetries: int | None
    """Their number, unless the answer needed no search."""

    def _repr_html_(self) -> str:
        if self._picture is None:
            return preformatted(str(self))
        image = base64.b64encode(self.to_svg().encode()).decode()
        words = preformatted(f"{self.status}\n{self.why}")
        return f'{words}<img alt="The board" src="data:image/svg+xml;base64,{image}"/>'
