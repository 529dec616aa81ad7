#!/usr/bin/env python3
"""Time least costs and refutations beside solvers for integer programs.

    bench/proving.py FOLDER NAME... --peer NAME=COMMAND --peer ...

FOLDER holds NAME.dlx, and an index.tsv with the columns instance, question and answer. The question is
`cost` or `none`. A peer reads the file on standard input. It prints the least cost or `none`, and then its
own time in seconds, so that its start and its reading of the file are not held against it.
"""

import csv
import json
from argparse import Namespace
from pathlib import Path

import harness
from harness import Timing

DLX = harness.tool("dlx")
CHEAPEST = {"dlx": f"{DLX} --min-cost --json -j1"}
REFUTING = {f"`{question}`": f"{DLX} {question} -j1" for question in ("-n 1", "--count", "--min-cost", "check")}


def peer_seconds(command: str, source: Path, answer: str, arguments: Namespace) -> float | None:
    """The least time that a peer reports, or None if it gives no answer."""
    times: list[float] = []
    for _ in range(arguments.rounds):
        timing = harness.run(command, source, arguments.timeout)
        if not timing.finished:
            break
        given, seconds = timing.stdout.split()
        harness.require(given == answer, f"{command} on {source.name}")
        times.append(float(seconds))
    return min(times, default=None)


def says_none(timing: Timing) -> bool:
    return "no solution" in timing.stderr or timing.stdout.startswith("none")


def shown(seconds: float | None) -> str:
    return "–" if seconds is None else f"{seconds:.3f}"


def least_costs(answers: dict[str, str], peers: dict[str, str], arguments: Namespace) -> None:
    rows: list[list[str]] = []
    ratios: list[float | None] = []
    for name, answer in answers.items():
        source = arguments.folder / f"{name}.dlx"
        ours = harness.race(CHEAPEST, source, arguments.rounds, arguments.timeout)["dlx"]
        harness.require(ours.finished and str(json.loads(ours.stdout)["cost"]) == answer, f"dlx on {name}")
        theirs = [peer_seconds(command, source, answer, arguments) for command in peers.values()]
        best = min((seconds for seconds in theirs if seconds is not None), default=None)
        ratios.append(best / ours.seconds if best else None)
        rows.append([name, shown(ours.seconds), *map(shown, theirs), harness.times(ratios[-1])])
    rows.append(["Geometric mean", "", *("" for _ in peers), harness.mean(ratios)])
    harness.table(["Problem", "`dlx`, s", *(f"{peer}, s" for peer in peers), "Ratio"], rows)


def refutations(names: list[str], peers: dict[str, str], arguments: Namespace) -> None:
    rows: list[list[str]] = []
    for name in names:
        source = arguments.folder / f"{name}.dlx"
        ours = harness.race(REFUTING, source, arguments.rounds, arguments.timeout).values()
        harness.require(all(map(says_none, ours)), f"dlx on {name}")
        theirs = [peer_seconds(command, source, "none", arguments) for command in peers.values()]
        rows.append([name, *(shown(timing.seconds) for timing in ours), *map(shown, theirs)])
    harness.table(["Problem", *(f"{column}, s" for column in [*REFUTING, *peers])], rows)


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="+")
    arguments = parser.parse_args()
    harness.build()
    with (arguments.folder / "index.tsv").open() as index:
        entries = {entry["instance"]: entry for entry in csv.DictReader(index, delimiter="\t")}
    peers = harness.peers(arguments.peer)

    asked = {name: entries[name.removesuffix("-shuffled")] for name in arguments.names}
    costs = {name: entry["answer"] for name, entry in asked.items() if entry["question"] == "cost"}
    unsolvable = [name for name, entry in asked.items() if entry["question"] == "none"]
    if costs:
        least_costs(costs, peers, arguments)
    if unsolvable:
        refutations(unsolvable, peers, arguments)


if __name__ == "__main__":
    main()
