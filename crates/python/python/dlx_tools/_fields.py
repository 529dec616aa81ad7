"""Makes typed values of the tools' JSON, by the annotations of their classes."""

import dataclasses
import json
import types
import typing
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import Any

Converter = Callable[[Any], Any]


class Keys:
    """It annotates a field that the JSON has under another name, or under one of several."""

    def __init__(self, *names: str) -> None:
        self.names = names


def whole_number(digits: str) -> int:
    """`int` itself refuses more than 4,300 digits, and a count may have more."""
    return int(Decimal(digits))


def loads(text: str) -> Any:
    """Only a text with a number too long for `int` is read again, by the slower `whole_number`."""
    try:
        return json.loads(text)
    except ValueError:
        return json.loads(text, parse_int=whole_number)


def values_for(cls: type, record: dict[str, Any]) -> dict[str, Any]:
    """A value for each field of a dataclass. One that the record lacks is None, or empty."""
    values = {}
    for name, keys, convert in _fields(cls):
        present = (record[key] for key in keys if key in record)
        values[name] = convert(next(present, None))
    return values


@cache
def _fields(cls: type) -> list[tuple[str, tuple[str, ...], Converter]]:
    hints = typing.get_type_hints(cls, include_extras=True)
    fields = []
    for field in dataclasses.fields(cls):
        hint = hints[field.name]
        keys = Keys(field.name)
        if typing.get_origin(hint) is typing.Annotated:
            hint, keys = typing.get_args(hint)
        fields.append((field.name, keys.names, _converter(hint)))
    return fields


def _converter(hint: Any) -> Converter:
    origin = typing.get_origin(hint)
    if origin is list:
        convert_item = _converter(typing.get_args(hint)[0])
        return lambda items: list(map(convert_item, items or ()))
    if origin in (types.UnionType, typing.Union):
        convert = _converter(typing.get_args(hint)[0])
        return lambda value: None if value is None else convert(value)
    if origin is tuple:
        return tuple
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return lambda record: hint(**values_for(hint, record))
    if origin is None and hasattr(hint, "_make"):
        return typing.cast(Converter, hint._make)
    return lambda value: value
