"""The results of the commands for packing puzzles."""

import base64
import json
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
        return json.dumps([{"piece": it.name, "cells": it.cells} for it in self.pieces])

    def __repr__(self) -> str:
        picture = "" if self._text is None else f"\n{self}"
        return f"<Packing of {len(self.pieces)} pieces{picture}>"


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
    """Whether there is exactly one packing, apart from its rotations and reflections.

    Attributes:
        examples: The first two, if there are so many.
        symmetries: Their number, unless the answer needed no search.
    """

    status: Verdict
    why: str
    examples: Annotated[list[Packing], Keys()]
    obstacle: Obstacle | None
    symmetries: int | None

    def _repr_html_(self) -> str:
        if self._picture is None:
            return preformatted(str(self))
        image = base64.b64encode(self.to_svg().encode()).decode()
        words = preformatted(f"{self.status}\n{self.why}")
        return f'{words}<img alt="The board" src="data:image/svg+xml;base64,{image}"/>'
