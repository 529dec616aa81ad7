"""Checks the arguments that many functions share."""

import operator
import re
import secrets
from collections.abc import Iterable
from typing import Literal, NamedTuple, SupportsIndex

from ._errors import InputError

Level = Literal["easy", "medium", "hard", "expert"]
Format = Literal["html", "svg"]

LARGEST_WHOLE = 2**64 - 1
"""What the solver's counters hold."""


class Limits(NamedTuple):
    timeout: float | None
    threads: int
    """0 is one for each core."""


def limits(timeout: float | None, threads: int | None = 1) -> Limits:
    if timeout is not None and not timeout >= 0:
        raise InputError(f"`timeout` is a number of seconds, or None, and not {timeout}")
    return Limits(timeout, optional("threads", threads, least=1) or 0)


class Booklet(NamedTuple):
    format: Format
    title: str | None
    solutions: bool


def booklet(format: Format, title: str | None, solutions: bool) -> Booklet:
    return Booklet(format, optional_text(title), solutions)


def whole(name: str, value: SupportsIndex, least: int = 0, most: int = LARGEST_WHOLE) -> int:
    """A whole number, even one of numpy's. A bool is refused, or a mask would pass for rows."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"`{name}` is a whole number, and not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        end = f"at least {least}" if number < least else f"at most {most}"
        raise InputError(f"`{name}` must be {end}, and not {number}")
    return number


def optional(name: str, value: SupportsIndex | None, least: int = 0) -> int | None:
    return None if value is None else whole(name, value, least)


def limit(value: int | None) -> int | None:
    return optional("limit", value, least=1)


def seed(value: int | None) -> int:
    """The seed that was given, or a new one."""
    return secrets.randbits(LARGEST_WHOLE.bit_length()) if value is None else whole("seed", value)


def names(value: str | Iterable[str] | None) -> list[str]:
    """One name, several with commas between them as a tool's flag takes them, or a list."""
    if value is None:
        return []
    if isinstance(value, str):
        return [name.strip() for name in value.split(",")]
    return list(value)


def sides(value: str | Iterable[int]) -> str:
    """The sides of a box, as a tool's flag takes them: `(3, 2)` is `3x2`."""
    is_listed = isinstance(value, Iterable) and not isinstance(value, str)
    return "x".join(map(str, value)) if is_listed else str(value)


def encodable(text: str) -> str:
    """Half of a surrogate pair, as in an emoji that was cut in two, becomes U+FFFD."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)


def optional_text(text: str | None) -> str | None:
    return None if text is None else encodable(str(text))
