"""The command-line tools and the fixtures, which the package's results are held to."""

import dataclasses
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FIXTURES = ROOT / "fixtures"
# `cargo build` and `cargo test` both put the tools here.
TOOLS = Path(os.environ.get("DLX_TOOLS_BIN", ROOT / "target" / "debug"))

PLATINUM = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6..."
PLATINUM_SOLVED = (
    "839465712146782953752391486391824675564173829287659341628537194913248567475916238"
)
TWO_WAYS = "54617.9.379364.5.1128935674659784312412369857387251496861523749975416238234897165"
CLASHING = "11" + "." * 79


def run(tool, *arguments, stdin=""):
    command = [TOOLS / tool, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)


def printed(*command, stdin=""):
    return run(*command, stdin=stdin).stdout


def records(*command, stdin=""):
    """What a tool prints with `--json`, less the places of the puzzles in their files."""
    ended = run(*command, "--json", stdin=stdin)
    found = [json.loads(line) for line in ended.stdout.splitlines()]
    assert found or ended.returncode == 1, ended.stderr
    return [without_place(it) if isinstance(it, dict) else it for it in found]


def without_place(record):
    return {key: value for key, value in record.items() if key not in ("line", "source")}


def assert_same(result, *command, stdin=""):
    """A result has the tool's JSON, the tool's text, and fields that hold what that JSON does."""
    [record] = records(*command, stdin=stdin)
    assert without_place(result.to_dict()) == record
    assert str(result) == printed(*command, stdin=stdin).rstrip("\n")
    assert_fields(result, record)


RENAMED = {"with": "partners", "error": "reason", "piece": "name"}


def assert_fields(value, expected):
    if isinstance(value, dict):
        assert all(isinstance(weight, int) for weight in value.values()), "it was left as JSON"
    if dataclasses.is_dataclass(value):
        for key, part in expected.items():
            assert_fields(getattr(value, RENAMED.get(key, key)), part)
    elif isinstance(value, list | tuple):
        for item, part in zip(value, expected, strict=True):
            assert_fields(item, part)
    else:
        assert value == expected


def queens(n):
    """The options and the secondary items for n queens."""
    options = [
        [("rank", rank), ("file", file), ("up", rank + file), ("down", rank - file)]
        for rank in range(n)
        for file in range(n)
    ]
    return options, {item for option in options for item in option[2:]}
