"""The results of the commands for logic grids."""

import html
from dataclasses import dataclass
from typing import Annotated, Literal

from .. import _native
from .._arguments import Level
from .._fields import Keys, loads
from .._results import Figure, Illustrated, Record, Report, Verdict


class Solution(Figure, list[list[str]]):
    """A list of the puzzle's columns, each a list of the symbols that go together."""

    names: list[str] | None = None
    """The name of each category, if any has one."""

    @classmethod
    def _of(cls, reply: _native.Reply) -> "Solution":
        record = loads(reply.json)
        solution = cls(record["solution"])
        solution.names = record.get("names")
        solution._picture = reply.picture
        return solution

    def _repr_html_(self) -> str:
        heading = _table_row("th", self.names) if self.names else ""
        body = "".join(_table_row("td", symbols) for symbols in self)
        return f"<table><thead>{heading}</thead><tbody>{body}</tbody></table>"


def _table_row(tag: str, texts: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in texts) + "</tr>"


@dataclass(frozen=True)
class Step:
    """One deduction."""

    label: str
    """Its number, as the text shows it."""
    text: str
    clues: list[int]
    """The lines of the clues that it cites."""
    clue_numbers: list[int]
    """Their numbers."""
    uses: list[int]
    """The earlier steps that it rests on."""
    same: list[tuple[str, str]]
    """The symbols that it puts together."""
    apart: list[tuple[str, str]]
    """Those that it keeps apart."""
    steps: list["Step"]
    """Those inside it, if it is a supposition."""


@dataclass(frozen=True, repr=False)
class Explanation(Illustrated, Record):
    """The reasoning: up to the solution, a contradiction, or logic's end."""

    status: Verdict
    solution: list[list[str]] | None
    steps: list[Step]
    names: list[str] | None


@dataclass(frozen=True, repr=False)
class Hint(Illustrated, Record):
    """The player's first mistake, or else the next steps."""

    status: Verdict | Literal["wrong match", "wrong cross"]
    text: str | None
    """What there is to say, if no steps say it."""
    steps: list[Step]
    pair: tuple[str, str] | None
    """The symbols of the mark that is wrong."""
    add: list[str]
    """The lines to add to the player's answer."""


@dataclass(frozen=True, repr=False)
class Why(Illustrated, Record):
    """The steps that settle one symbol."""

    status: Verdict
    symbol: str
    partners: Annotated[list[str], Keys("with")]
    """The symbols that it goes with."""
    open: list[list[str]]
    """For each category that is not settled, the symbols that it may go with."""
    steps: list[Step]
    text: str
    """The conclusion."""


@dataclass(frozen=True, repr=False)
class Rating(Report):
    """How hard a puzzle is. Only one with a unique solution has a level."""

    status: Verdict
    level: Level | None
    rows: int
    columns: int


@dataclass(frozen=True)
class Open:
    """A symbol that is not settled, and those that it may go with."""

    symbol: str
    partners: Annotated[list[str], Keys("with")]


@dataclass(frozen=True, repr=False)
class Check(Report):
    """A report for whoever typed the puzzle in. Clues are given by their lines, from 1."""

    status: Verdict
    solution: list[list[str]] | None
    solutions: int
    """Their number, up to a thousand."""
    conflict: list[int]
    """Clues that cannot all hold."""
    droppable: list[int]
    """Clues without any one of which there would be a solution."""
    redundant: list[int]
    """Clues of which any one can go."""
    certain: list[list[str]]
    """With several solutions, the symbols that go together in all."""
    open: list[Open]
    helpful: str | None
    """The clue that would leave the fewest."""


@dataclass(frozen=True)
class Clue:
    """How one clue was read."""

    number: int
    line: int
    formal: str
    wording: str | None


@dataclass(frozen=True, repr=False)
class Translation(Report):
    """A puzzle in the formal language. Any function here takes it as a puzzle."""

    puzzle: str
    clues: list[Clue]

    def _as_input(self) -> str:
        return self.puzzle


@dataclass(frozen=True, repr=False)
class NewPuzzle(Figure, Record):
    """A puzzle with one solution and no redundant clue. Any function here takes it as a puzzle."""

    level: Level | None
    puzzle: str
    """Its rows and formal clues."""
    prompt: str
    """The puzzle in plain English, for a language model. `verify` reads the reply."""
    wording: list[str | None]
    """Each clue as a sentence."""
    solution: list[list[str]]
    names: list[str] | None
    steps: list[Step]

    def _as_input(self) -> str:
        return self.puzzle
