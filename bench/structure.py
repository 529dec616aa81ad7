#!/usr/bin/env python3
"""Time `dlx --count` on narrow problems, shuffled, beside counters that are given a good order.

    bench/structure.py FOLDER NAME... --peer NAME=COMMAND --peer ...

FOLDER holds NAME.dlx in a natural order and NAME-shuffled.dlx, and an index.tsv with the columns
instance and answer. A peer reads the natural file on standard input, and prints the count. If it prints
a number of seconds on a second line, that stands for its time, so that an interpreter's start is not held
against it. A peer that prints nothing is taken not to handle the problem.
"""

import csv
from pathlib import Path

import harness
from harness import Timing

DLX = f"{harness.tool('dlx')} --count -j1"


def seconds(timing: Timing, answer: str, who: str) -> float | None:
    """The time of a run that gave the right answer, or None for one that gave none."""
    lines = timing.stdout.split()
    if not lines:
        return None
    harness.require(lines[0] == answer, who)
    return float(lines[1]) if len(lines) > 1 else timing.seconds


def shown(time: float | None) -> str:
    return "–" if time is None else f"{time:.3f}"


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="+")
    arguments = parser.parse_args()
    harness.build()
    with (arguments.folder / "index.tsv").open() as index:
        answers = {entry["instance"]: entry["answer"] for entry in csv.DictReader(index, delimiter="\t")}
    peers = harness.peers(arguments.peer)

    rows: list[list[str]] = []
    ratios: list[float | None] = []
    for name in arguments.names:
        natural = arguments.folder / f"{name}.dlx"
        shuffled = arguments.folder / f"{name}-shuffled.dlx"
        timing = harness.race({"dlx": DLX}, shuffled, arguments.rounds, arguments.timeout)["dlx"]
        ours = seconds(timing, answers[name], f"dlx on {name}")
        timings = harness.race(peers, natural, arguments.rounds, arguments.timeout)
        theirs = [seconds(timings[peer], answers[name], f"{peer} on {name}") for peer in peers]
        best = min((time for time in theirs if time is not None), default=None)
        ratios.append(best / ours if best and ours else None)
        rows.append([name, shown(ours), *map(shown, theirs), harness.times(ratios[-1])])
    rows.append(["Geometric mean", "", *("" for _ in peers), harness.mean(ratios)])
    harness.table(["Problem", "`dlx`, s", *(f"{peer}, s" for peer in peers), "Against the faster"], rows)


if __name__ == "__main__":
    main()
