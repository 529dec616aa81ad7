"""What every result has: the tool's text and JSON, a short `repr`, and a picture for a notebook."""

import dataclasses
import html
import os
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from . import _native
from ._errors import Error
from ._fields import Keys, loads, values_for

if TYPE_CHECKING:
    from typing_extensions import Self

Verdict = Literal["unique", "multiple", "none"]
"""How many solutions there are."""

LONGEST_SHOWN = 100
"""The characters of one field in a `repr`: enough for a sudoku on a line."""

FRAME_HEIGHT = 860
"""In pixels. It holds the first step of a 9×9 sudoku, and the reader can drag it taller."""


class Record:
    """The base of the results, which are frozen dataclasses. Each prints as the tool's text."""

    _json: str | None = None
    _text: str | None = None
    """A result that was made in Python, as by `dataclasses.replace`, has neither."""

    @classmethod
    def _of(cls, reply: _native.Reply, **known: Any) -> "Self":
        """Its fields are those of the reply's JSON, but for any that are `known` better."""
        record = cls(**(values_for(cls, loads(reply.json)) | known))
        vars(record).update(_json=reply.json, _text=reply.text, _picture=reply.picture)
        return record

    def to_dict(self) -> dict[str, Any]:
        """The record that the tool prints with `--json`."""
        if self._json is None:
            raise Error("this result is not the tool's own; use `dataclasses.asdict`")
        record: dict[str, Any] = loads(self._json)
        return record

    def _as_input(self) -> str:
        """The text to read, where this is given as a puzzle or an answer."""
        raise TypeError(f"{type(self).__name__} is neither a puzzle nor an answer")

    def __str__(self) -> str:
        return repr(self) if self._text is None else self._text.rstrip("\n")

    def __repr__(self) -> str:
        return _brief(self)


def _brief(value: object) -> str:
    """A `repr` without the fields that are empty, and with long ones cut short."""
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        shown = [f"{name}={_brief(it)}" for name, it in fields.items() if it not in (None, [])]
        return f"{type(value).__name__}({', '.join(shown)})"
    if isinstance(value, int) and abs(value) >= 10**LONGEST_SHOWN:
        return f"<about {Decimal(value):.3e}>"
    if isinstance(value, str) and len(value) > LONGEST_SHOWN:
        return repr(value[:LONGEST_SHOWN] + "…")
    if isinstance(value, list | dict) and len(repr(value)) > LONGEST_SHOWN:
        return f"<{type(value).__name__} of {len(value)}>"
    return repr(value)


class Report(Record):
    """A result that a notebook shows as the tool's text."""

    def _repr_html_(self) -> str:
        return preformatted(str(self))


class Pictured:
    """A result whose picture is drawn when it is asked for."""

    _picture: _native.Picture | None = None

    def _draw(self) -> "Drawing":
        if self._picture is None:
            raise Error("this result has no picture; one that is pickled keeps only its data")
        return Drawing(self._picture.draw())


class Figure(Pictured):
    """A result that a notebook shows as a drawing."""

    def to_svg(self) -> "Drawing":
        """Its picture, as a file's text."""
        return self._draw()

    def _repr_svg_(self) -> str | None:
        return None if self._picture is None else str(self._draw())


class Illustrated(Pictured):
    """A result that a notebook shows as steps, each with its picture."""

    def to_html(self) -> "Drawing":
        """A web page that needs no other file."""
        return self._draw()

    def _repr_html_(self) -> str:
        return preformatted(str(self)) if self._picture is None else _framed(self._draw())


class Drawing(str):
    """The text of an SVG or HTML file, which a notebook shows as it will look."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it to a file, in UTF-8."""
        Path(path).write_text(self, encoding="utf-8")

    def _is_svg(self) -> bool:
        return self.startswith("<svg")

    def _repr_svg_(self) -> str | None:
        return str(self) if self._is_svg() else None

    def _repr_html_(self) -> str | None:
        return None if self._is_svg() else _framed(self)

    def __repr__(self) -> str:
        return f"<Drawing in {'SVG' if self._is_svg() else 'HTML'}, {len(self):,} characters>"


def preformatted(text: str) -> str:
    return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


def _framed(page: str) -> str:
    """A page has styles of its own, which must not reach the notebook round it."""
    style = f"width: 100%; height: {FRAME_HEIGHT}px; border: 1px solid #ccc; resize: vertical"
    return f'<iframe sandbox="" style="{style}" srcdoc="{html.escape(page)}"></iframe>'


@dataclass(frozen=True, repr=False)
class Finding(Report):
    """How an answer stands to the rules. It is true only if the answer is right.

    Attributes:
        status: `invalid` is for an answer that could not be read.
        reason: The first rule that it breaks, what it lacks, or why it could not be read.
    """

    status: Literal["right", "wrong", "incomplete", "invalid"]
    reason: Annotated[str | None, Keys("reason", "error")]

    def __bool__(self) -> bool:
        return self.status == "right"
