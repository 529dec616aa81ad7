"""Gives numbers to the items of options, which may be any hashable values."""

import itertools
import re
from array import array
from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ._arguments import encodable
from ._errors import InputError, warn

Items = Iterable[Hashable]


@dataclass(frozen=True)
class Colored:
    """A secondary item with a colour. Options may share the item if they give it one colour.

    `Colored("x", "red")` is what `"x:red"` is with `colored=True`, but takes any hashable values.
    """

    item: Hashable
    color: Hashable


@dataclass
class Numbered:
    """A problem as the solver takes it. An *entry* is an item as an option has it."""

    items: list[Hashable]
    """That of each column."""
    optional: list[int]
    meanings: list[tuple[int, str | None]]
    """The column and the colour that each entry stands for."""
    entries: Sequence[int]
    """Those of one option after another."""
    ends: Sequence[int]
    """Where in those each option ends."""
    bounds: list[tuple[int, int, int | None]] = field(default_factory=list)
    costs: str = ""

    @property
    def labels(self) -> list[str]:
        return [encodable(str(item)) for item in self.items]


def number_items(
    options: Iterable[Items], primary: Items | None, secondary: Items | None, colored: bool
) -> Numbered:
    """The columns are the primary items, the secondary ones, and then any others as they come."""
    if isinstance(options, str | bytes):
        raise TypeError("the options are lists of items; to read a text, use `Matrix.read`")
    if isinstance(options, Mapping):
        raise TypeError("the options are numbered, not named; give `list(options.values())`")
    numbers: dict[Hashable, int] = defaultdict(itertools.count().__next__)
    entries = array("Q")
    ends = array("Q")
    for row, option in enumerate(options):
        if not isinstance(option, list | tuple):
            _check_collection(row, option)
        try:
            entries.extend(map(numbers.__getitem__, in_order(option)))
        except TypeError as error:
            raise TypeError(f"option {row} is no collection of hashable items: {error}") from error
        ends.append(len(entries))

    if numbers.keys() == {0, 1} and len(ends) > 1 and len(entries) == 2 * len(ends):
        warn(["each option has the items 0 and 1; give a table of 0s and 1s as a numpy array"])
    roles = Roles(primary, secondary)
    split = [_split(entry, colored and entry not in roles.declared) for entry in numbers]
    items = list(dict.fromkeys([*roles.declared, *(item for item, _ in split)]))
    columns = {item: column for column, item in enumerate(items)}
    check_listed(primary, secondary, columns)
    for item, colours in split:
        if colours and not roles.is_secondary(item):
            raise InputError(f"{item!r} has the colour {colours[0]!r}, but is not in `secondary`")
    names = _colour_names(colour for _, colours in split for colour in colours)
    meanings = [(columns[item], names[colours[0]] if colours else None) for item, colours in split]
    return Numbered(items, roles.optional_columns(items), meanings, entries, ends)


def _check_collection(row: int, option: object) -> None:
    """Going through one of these would give something other than the items that were meant."""
    if isinstance(option, str) and any(map(str.isspace, option)):
        raise InputError(f"option {row} is one string; give its items, as `split()` does")
    if isinstance(option, Mapping) and any(value is not None for value in option.values()):
        raise InputError(f"option {row} is a dict; list its items, with `Colored` for any colours")


def check_listed(primary: object, secondary: object, items: Container[Hashable]) -> None:
    """A string is a list of its letters, which is not what is meant if it is an item itself."""
    for name, listed in [("primary", primary), ("secondary", secondary)]:
        if isinstance(listed, str) and len(listed) > 1 and listed in items:
            raise InputError(f"`{name}` is a list of items; for just that one, give [{listed!r}]")


def in_order(items: Items) -> Items:
    """A set of strings has another order in each run, which would change what a seed gives."""
    return sorted(items, key=repr) if isinstance(items, set | frozenset) else items


class Roles:
    """Which items are secondary. Where only one list is given, the other has all the rest."""

    def __init__(self, primary: Items | None, secondary: Items | None) -> None:
        self.declared: dict[Hashable, bool] = {}
        """Whether each item that is listed is secondary."""
        for items, is_secondary in [(primary, False), (secondary, True)]:
            for item in () if items is None else in_order(items):
                if self.declared.setdefault(item, is_secondary) != is_secondary:
                    raise InputError(f"{item!r} is in both `primary` and `secondary`")
        self._are_all_declared = primary is not None and secondary is not None
        self._are_others_secondary = primary is not None

    def is_secondary(self, item: Hashable) -> bool:
        if self._are_all_declared and item not in self.declared:
            raise InputError(f"{item!r} is in neither `primary` nor `secondary`")
        return self.declared.get(item, self._are_others_secondary)

    def optional_columns(self, items: Sequence[Hashable]) -> list[int]:
        return [column for column, item in enumerate(items) if self.is_secondary(item)]


def _split(entry: Hashable, may_have_colon: bool) -> tuple[Hashable, list[Hashable]]:
    """An entry's item, and a list of its colour if it has one. `None` may be a colour."""
    if isinstance(entry, Colored):
        return entry.item, [entry.color]
    if may_have_colon and isinstance(entry, str) and ":" in entry:
        item, _, colour = entry.partition(":")
        return item, [colour]
    return entry, []


def _colour_names(colours: Iterable[Hashable]) -> dict[Hashable, str]:
    """A different name for each colour, which Knuth's format could hold."""
    names: dict[Hashable, str] = {}
    taken: set[str] = set()
    for colour in dict.fromkeys(colours):
        name = re.sub(r"[\s:|\x00-\x1f\x7f-\x9f]", "_", encodable(str(colour)))
        while not name or name in taken:
            name += f"_{len(names)}"
        names[colour] = name
        taken.add(name)
    return names
