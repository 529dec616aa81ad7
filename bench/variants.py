#!/usr/bin/env python3
"""Time `suds` on variant sudoku beside a solver that reports its own time.

    bench/variants.py COLLECTION --peer NAME=COMMAND

COLLECTION has a JSON object on each line, with a name, a puzzle and its solution as a list of digits.
The peer reads the collection on standard input and proves each puzzle unique. For each it prints a
JSON object with the name, the solution, and the seconds that it took once it was warm. `suds` is timed
as a whole process, on one thread.
"""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import harness

SUDS = f"{harness.tool('suds')} -j1 -n2 --format line"
# Below this, starting a process is most of what would be compared.
LEAST_PEER_SECONDS = 0.010
# The peer works through the whole collection in one run.
PEER_TIMEOUT = 3600
SHOWN_WORST = 3


@dataclass
class Result:
    name: str
    ours: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


def records(text: str) -> dict[str, dict[str, Any]]:
    return {record["name"]: record for record in map(json.loads, text.splitlines())}


def digits(line: str) -> list[int]:
    symbols = line.split() if " " in line else list(line)
    return [int(symbol) if symbol.isdigit() else int(symbol, 36) for symbol in symbols]


def time_ours(entry: dict[str, Any], scratch: Path, rounds: int, timeout: float) -> float:
    scratch.write_text(entry["puzzle"])
    timing = harness.race({"ours": SUDS}, scratch, rounds, timeout)["ours"]
    solutions = [digits(line) for line in timing.stdout.splitlines()]
    harness.require(solutions == [entry["solution"]], f"suds on {entry['name']}")
    return timing.seconds


def summary(label: str, results: list[Result]) -> list[str]:
    return [
        label,
        str(len(results)),
        f"{1000 * median(result.ours for result in results):.1f}",
        f"{1000 * median(result.theirs for result in results):.0f}",
        harness.mean(result.ratio for result in results),
        harness.times(min(result.ratio for result in results)),
    ]


def report(peer: str, results: list[Result]) -> None:
    compared = [result for result in results if result.theirs >= LEAST_PEER_SECONDS]
    bands = {
        "10 to 100 ms": [result for result in compared if result.theirs < 0.1],
        "0.1 to 1 s": [result for result in compared if 0.1 <= result.theirs < 1],
        "Over 1 s": [result for result in compared if result.theirs >= 1],
        "All of those": compared,
    }
    header = [f"{peer} takes", "Puzzles", "suds, median ms", f"{peer}, median ms", "Ratio", "Least"]
    harness.table(header, (summary(label, band) for label, band in bands.items() if band))
    for result in sorted(compared, key=lambda result: result.ratio)[:SHOWN_WORST]:
        print(f"{result.name}: {harness.times(result.ratio)}")
    times = [result.ours for result in results]
    print(f"All {len(times)}: median {1000 * median(times):.1f} ms, slowest {max(times):.2f} s")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("collection", type=Path)
    arguments = parser.parse_args()
    entries = records(arguments.collection.read_text())
    harness.build()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary) / "puzzle"
        ours = {
            name: time_ours(entry, scratch, arguments.rounds, arguments.timeout)
            for name, entry in entries.items()
        }
    for peer, command in harness.peers(arguments.peer).items():
        answers = records(harness.run(command, arguments.collection, PEER_TIMEOUT).stdout)
        results = []
        for name, entry in entries.items():
            answer = answers.get(name, {})
            harness.require(answer.get("solution") == entry["solution"], f"{peer} on {name}")
            results.append(Result(name, ours[name], answer["seconds"]))
        report(peer, results)


if __name__ == "__main__":
    main()
