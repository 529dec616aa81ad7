#!/usr/bin/env python3
"""Time `grizzly` on large logic grids, beside a solver that reports its own time.

    bench/large_grids.py COLLECTION --peer NAME=COMMAND

COLLECTION has a JSON object on each line, with a name, a puzzle and its solution. Those with 12x12 or 15x15
in their names are timed. The peer reads a puzzle on standard input, proves it unique, and prints it as grizzly
does. It prints its seconds on standard error, so that an interpreter's start is not held against it.
`grizzly` is timed as a whole process, on one thread.
"""

import json
import tempfile
from pathlib import Path

import harness

GRIZZLY = f"{harness.tool('grizzly')} -j1"
SIZES = ("12x12", "15x15")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("collection", type=Path)
    arguments = parser.parse_args()
    [(peer, command)] = harness.peers(arguments.peer).items()
    harness.build()

    rows: list[list[str]] = []
    ratios: list[float] = []
    for entry in map(json.loads, arguments.collection.read_text().splitlines()):
        name = entry["name"]
        if not any(size in name for size in SIZES):
            continue
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch) / "puzzle"
            source.write_text(entry["puzzle"])
            timings = harness.race({"grizzly": GRIZZLY, peer: command}, source, arguments.rounds, arguments.timeout)
        for who, timing in timings.items():
            harness.require(timing.stdout == entry["solution"], f"{who} on {name}")
        ours = timings["grizzly"].seconds
        theirs = float(timings[peer].stderr)
        ratios.append(theirs / ours)
        rows.append([name, f"{ours:.3f} s", f"{theirs:.3f} s", harness.times(ratios[-1])])
    rows.append(["Geometric mean", "", "", harness.mean(ratios)])
    harness.table(["Puzzle", "`grizzly`", peer, "Ratio"], rows)


if __name__ == "__main__":
    main()
