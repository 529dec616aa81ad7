"""Turns what a caller gives for a puzzle or an answer into text for the readers."""

import io
import json
import os
from collections.abc import Iterable
from typing import IO, Any, TypeAlias, cast

from . import _native
from ._arguments import encodable
from ._errors import InputError
from ._results import Record

Source: TypeAlias = str | bytes | bytearray | os.PathLike[str] | IO[str] | IO[bytes] | Record
"""The text itself, a file's bytes, a file's path, an open file, or a result that holds a puzzle."""

LONGEST_PATH = 4096
"""No common system has a longer path, so a longer text is not looked for on the disk."""


def is_source(value: object) -> bool:
    """Whether it is one text, and not a collection or a table."""
    is_file = isinstance(value, os.PathLike) or hasattr(value, "read")
    return is_file or isinstance(value, str | bytes | bytearray | Record)


def each_source(sources: object) -> list[Any]:
    """One by itself is a list of one."""
    return [sources] if is_source(sources) else list(cast(Iterable[Any], sources))


def text_of(source: Source, name: str = "<text>") -> _native.Text:
    """Messages call it by its file's name, or else by `name`."""
    if isinstance(source, Record):
        source = source._as_input()
    if isinstance(source, str):
        source = encodable(source).encode()
    if isinstance(source, bytes | bytearray):
        return _native.Text(name, io.BytesIO(source))
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return _native.Text(_printable(os.fsdecode(source)), file)
    if not hasattr(source, "read"):
        raise TypeError(f"expected text, bytes, a path or a file, and not {type(source).__name__}")
    name = _printable(str(getattr(source, "name", name)))
    is_binary = isinstance(source.read(0), bytes)
    if is_binary:
        return _native.Text(name, cast(IO[bytes], source))
    return text_of(source.read(), name)


def puzzle_text(source: Source) -> _native.Text:
    """Like `text_of`, but it refuses a file's name, which a reader might take for a puzzle."""
    if isinstance(source, str) and _names_a_file(source):
        raise InputError(f"a string is the text itself; to read that file, give Path({source!r})")
    return text_of(source)


def as_source(value: object) -> Source:
    """Anything else, such as a table, is put as JSON for the readers to take or refuse."""
    return cast(Source, value) if is_source(value) else as_json(value)


def as_json(value: object) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> object:
    """An array or a data frame as lists, and anything else that JSON lacks as it prints."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _names_a_file(text: str) -> bool:
    could_be_path = len(text) < LONGEST_PATH and "\n" not in text
    return could_be_path and _has_extension(text) and os.path.isfile(text)


def _has_extension(text: str) -> bool:
    """It spares a one-line sudoku the look at the disk."""
    return text.rpartition(".")[2][:1].isalpha()


def _printable(name: str) -> str:
    return "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in name)
