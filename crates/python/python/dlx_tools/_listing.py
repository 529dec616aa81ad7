"""The ways to take the results of a search: as they come, all at once, or just the first."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, TypeVar

from . import _native
from ._arguments import Limits
from ._errors import Error, NoSolution, warn

Found = TypeVar("Found")
Result = TypeVar("Result")


def lazily(
    listing: "_native.Listing[Found]",
    limits: Limits,
    convert: Callable[[Found], Result] | None = None,
) -> Generator[Any, None, None]:
    """The search starts with the first result that is asked for, and ends with the generator."""
    with closing(listing.stream(limits)) as stream:
        while (batch := stream.next_batch()) is not None:
            yield from batch if convert is None else map(convert, batch)


def gathered(
    listing: "_native.Listing[Found]", limits: Limits, convert: Callable[[Found], Result]
) -> list[Result]:
    """All the results. If the problem has none to give, that is an exception."""
    results, remark = _gather(listing, limits, convert)
    if not results and remark is not None:
        raise NoSolution(remark)
    return results


def only(
    listing: "_native.Listing[Found]", limits: Limits, convert: Callable[[Found], Result]
) -> Result:
    """The first of up to two results, for a puzzle that is meant to have just one."""
    results, remark = _gather(listing, limits, convert)
    if not results:
        raise NoSolution(remark)
    if len(results) > 1:
        warn([f"this is the first of {remark or 'several solutions'}"])
    return results[0]


def _gather(
    listing: "_native.Listing[Found]", limits: Limits, convert: Callable[[Found], Result]
) -> tuple[list[Result], str | None]:
    found, remark, error = listing.gather(limits)
    results = list(map(convert, found))
    if error is not None:
        if isinstance(error, Error):
            error.found = results
        raise error
    return results, remark
