"""The exceptions, and the one kind of warning. Each names the package, where users find it."""

import inspect
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

PACKAGE = "dlx_tools"


class Error(Exception):
    """The base of this package's exceptions.

    Attributes:
        found: What `generate`, `sample` or `cheapest` had found before it was cut short.
    """

    __module__ = PACKAGE

    found: Sequence[Any] = ()


class InputError(Error, ValueError):
    """The input cannot be read, or asks for what cannot be done. The message is the tool's.

    Attributes:
        line: That of the first fault, from 1, if it is in a text.
        column: Its place in that line, from 1, if it has one.
    """

    __module__ = PACKAGE

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class NoSolution(Error):
    """A solution was asked for, and there is none. The message says why, if that is known."""

    __module__ = PACKAGE


class Timeout(Error, TimeoutError):
    """The `timeout` passed. The message says how far the search had got."""

    __module__ = PACKAGE


class InternalError(Error, RuntimeError):
    """The solver met a bug of its own. The interpreter, and other calls, are not harmed."""

    __module__ = PACKAGE


class InputWarning(UserWarning):
    """The input is allowed, but probably not what was meant."""

    __module__ = PACKAGE


def warn(messages: Iterable[str]) -> None:
    """Issue each as a warning about the line that called the package."""
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=_own_frames())


def _own_frames() -> int:
    """The frames of this package on top of the stack, this function's included."""
    frames = 0
    frame = inspect.currentframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith(f"{PACKAGE}."):
        frames += 1
        frame = frame.f_back
    return frames
