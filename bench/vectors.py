#!/usr/bin/env python3
"""Time each instruction set beside the fastest peer, on exact covers or on sudokus.

    bench/vectors.py covers FOLDER --peer 'DLX2:XC,XCC=COMMAND' --peer ...
    bench/vectors.py sudokus FOLDER --peer tdoku=COMMAND --peer ...

The folders and the peers are as for bench/cover.py and bench/sudoku.py.
"""

import csv
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cover
import harness
import sudoku

INSTRUCTION_SETS = {"Best vectors": "", "AVX2": "--simd avx2", "Portable": "--simd portable"}
# A collection is repeated until it takes us about this long, so that the start of a process hardly counts.
REPEATED_SECONDS = 0.1


@dataclass
class Result:
    """The seconds of each run that finished with the right answer."""

    name: str
    seconds: dict[str, float]


def ours(tool: str, arguments: str) -> dict[str, str]:
    return {name: f"{harness.tool(tool)} {arguments} -j1 {flag}" for name, flag in INSTRUCTION_SETS.items()}


def covers(arguments: Namespace) -> Iterator[Result]:
    index = (arguments.folder / "index.tsv").read_text().splitlines()
    for entry in csv.DictReader(index, delimiter="\t"):
        name = entry["instance"]
        commands = ours("dlx", "--count")
        for spec, command in harness.peers(arguments.peer).items():
            peer, _, kinds = spec.partition(":")
            if entry["kind"] in kinds.split(","):
                commands[peer] = command
        timings = harness.race(commands, arguments.folder / f"{name}.dlx", arguments.rounds, arguments.timeout)
        # A peer may refuse an instance that is past its limits, or run out of time.
        answered = {who: timing for who, timing in timings.items() if cover.answer(timing)}
        for who, timing in answered.items():
            harness.require(cover.answer(timing) == entry["solutions"], f"{who} on {name}")
        yield Result(name, {who: timing.seconds for who, timing in answered.items()})


def collection(name: str, source: Path, arguments: Namespace) -> Result:
    commands = ours("suds", "batch") | harness.peers(arguments.peer)
    timings = harness.race(commands, source, arguments.rounds, arguments.timeout)
    answers = timings["Best vectors"].stdout.splitlines()
    for who, timing in timings.items():
        lines = max(timing.stdout, timing.stderr, key=len).splitlines()
        if who in INSTRUCTION_SETS:
            harness.require(lines == answers, f"{who} on {name}")
        else:
            harness.require(len(lines) == len(answers) and all(map(sudoku.agrees, answers, lines)), f"{who} on {name}")
    return Result(name, {who: timing.seconds for who, timing in timings.items()})


def sudokus(arguments: Namespace) -> Iterator[Result]:
    for name in sudoku.COLLECTIONS:
        source = arguments.folder / f"{name}.txt"
        once = collection(name, source, arguments)
        if not arguments.repeated:
            yield once
            continue
        repeats = max(1, round(REPEATED_SECONDS / once.seconds["Best vectors"]))
        with tempfile.TemporaryDirectory() as scratch:
            repeated = Path(scratch) / "repeated"
            repeated.write_text(source.read_text() * repeats)
            yield collection(f"{name}, {repeats} times", repeated, arguments)


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("job", choices=["covers", "sudokus"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--repeated", action="store_true", help="repeat each collection of sudokus")
    arguments = parser.parse_args()
    harness.build()

    rows: list[list[str]] = []
    ratios: dict[str, list[float | None]] = {name: [] for name in INSTRUCTION_SETS}
    for result in covers(arguments) if arguments.job == "covers" else sudokus(arguments):
        seconds = result.seconds
        fastest = min(seconds.keys() - INSTRUCTION_SETS.keys(), key=seconds.__getitem__, default=None)
        row = [result.name, f"{fastest}, {seconds[fastest]:.3f} s" if fastest else "–"]
        for name, column in ratios.items():
            column.append(seconds[fastest] / seconds[name] if fastest and name in seconds else None)
            row.append(harness.times(column[-1]))
        rows.append(row)
    rows.append(["Geometric mean", "", *map(harness.mean, ratios.values())])
    harness.table(["Input", "Fastest peer", *INSTRUCTION_SETS], rows)


if __name__ == "__main__":
    main()
