"""The results of the commands for logic grids."""

import html
from dataclasses import dataclass
from typing import Annotated, Literal

from .. import _native
from .._arguments import Level
from .._fields import Keys, loads
from .._results import Figure, Illustrated, Record, Report, Verdict


class Solution(Figure, list[list[str]]):
    """A list of the puzzle's columns, each a list of the symbols that go together.

    Attributes:
        names: The name of each category, if any has one.
    """

    names: list[str] | None = None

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
    """One deduction.

    Attributes:
        label: Its number, as the text shows it.
        clues: The lines of the clues that it cites.
        clue_numbers: Their numbers.
        uses: The earlier steps that it rests on.
        same: The symbols that it puts together.
        apart: Those that it keeps apart.
        steps: Those inside it, if it is a supposition.
    """

    label: str
    text: str
    clues: list[int]
    clue_numbers: list[int]
    uses: list[int]
    same: list[tuple[str, str]]
    apart: list[tuple[str, str]]
    steps: "list[Step]"


@dataclass(frozen=True, repr=False)
class Explanation(Illustrated, Record):
    """The reasoning: up to the solution, a contradiction, or logic's end."""

    status: Verdict
    solution: list[list[str]] | None
    steps: list[Step]
    names: list[str] | None


@dataclass(frozen=True, repr=False)
class Hint(Illustrated, Record):
    """The player's first mistake, or else the next steps.

    Attributes:
        text: What there is to say, if no steps say it.
        pair: The symbols of the mark that is wrong.
        add: The lines to add to the player's answer.
    """

    status: Verdict | Literal["wrong match", "wrong cross"]
    text: str | None
    steps: list[Step]
    pair: tuple[str, str] | None
    add: list[str]


@dataclass(frozen=True, repr=False)
class Why(Illustrated, Record):
    """The steps that settle one symbol.

    Attributes:
        partners: The symbols that it goes with.
        open: For each category that is not settled, the symbols that it may go with.
        text: The conclusion.
    """

    status: Verdict
    symbol: str
    partners: Annotated[list[str], Keys("with")]
    open: list[list[str]]
    steps: list[Step]
    text: str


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
    """A report for whoever typed the puzzle in. Clues are given by their lines, from 1.

    Attributes:
        solutions: Their number, up to a thousand.
        conflict: Clues that cannot all hold.
        droppable: Clues without any one of which there would be a solution.
        redundant: Clues of which any one can go.
        certain: With several solutions, the symbols that go together in all.
        helpful: The clue that would leave the fewest.
    """

    status: Verdict
    solution: list[list[str]] | None
    solutions: int
    conflict: list[int]
    droppable: list[int]
    redundant: list[int]
    certain: list[list[str]]
    open: list[Open]
    helpful: str | None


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
    """A puzzle with one solution and no redundant clue. Any function here takes it as a puzzle.

    Attributes:
        puzzle: Its rows and formal clues.
        prompt: The puzzle in plain English, for a language model. `verify` reads the reply.
        wording: Each clue as a sentence.
    """

    level: Level | None
    puzzle: str
    prompt: str
    wording: list[str | None]
    solution: list[list[str]]
    names: list[str] | None
    steps: list[Step]

    def _as_input(self) -> str:
        return self.puzzle
