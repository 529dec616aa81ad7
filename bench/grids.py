#!/usr/bin/env python3
"""Time `grizzly`: solving beside another solver, explaining, and generating.

    bench/grids.py FOLDER --peer clingo=COMMAND

FOLDER holds large.jsonl, classic.jsonl and extended.jsonl, whose lines have a name, a puzzle and its
solution. A peer reads a puzzle on standard input, proves it unique, and prints it as grizzly does.
"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import harness

GRIZZLY = f"{harness.tool('grizzly')} -j1"
LEVELS = ("easy", "medium", "hard", "expert")


def puzzles(collection: Path, scratch: Path, part_of_name: str = "", step: int = 1) -> Iterator[tuple[str, str]]:
    """Write each puzzle to `scratch` in turn, and yield its name and solution."""
    entries = [entry for entry in map(json.loads, collection.read_text().splitlines()) if part_of_name in entry["name"]]
    for entry in entries[::step]:
        scratch.write_text(entry["puzzle"])
        yield entry["name"], entry["solution"]


def solve(cases: Iterator[tuple[str, str]], scratch: Path, peers: dict[str, str], rounds: int, timeout: float) -> Iterator[tuple[str, float, float]]:
    """Yield each puzzle's name, our time and the fastest peer's."""
    for name, solution in cases:
        timings = harness.race({"ours": GRIZZLY} | peers, scratch, rounds, timeout)
        for solver, timing in timings.items():
            harness.require(timing.stdout == solution, f"{solver} on {name}")
        yield name, timings["ours"].seconds, min(timings[peer].seconds for peer in peers)


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    folder, peers, timeout = arguments.folder, harness.peers(arguments.peer), arguments.timeout
    harness.build()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary) / "puzzle"
        if peers:
            large = [one for size in ("12x12", "15x15") for one in solve(puzzles(folder / "large.jsonl", scratch, size), scratch, peers, arguments.rounds, timeout)]
            rows = [[name, f"{ours:.3f}", f"{theirs:.3f}", harness.times(theirs / ours)] for name, ours, theirs in large]
            rows.append(["Geometric mean", "", "", harness.mean(theirs / ours for _, ours, theirs in large)])
            harness.table(["Puzzle", "grizzly, s", "Peer, s", "Ratio"], rows)
            small = list(solve(puzzles(folder / "classic.jsonl", scratch, "zebralogic", 5), scratch, peers, 1, timeout))
            print(f"Every fifth ZebraLogic puzzle ({len(small)}): {harness.mean(theirs / ours for _, ours, theirs in small)}")
        explained = []
        for name, solution in puzzles(folder / "extended.jsonl", scratch):
            timing = harness.run(f"{GRIZZLY} -v", scratch, timeout)
            harness.require(timing.stdout.endswith(solution), name)
            explained.append((timing.seconds, len(timing.stdout.splitlines())))
        seconds, lines = zip(*explained)
        print(f"Explained {len(seconds)}: median {1000 * median(seconds):.1f} ms, slowest {max(seconds):.2f} s")
        print(f"Lines: median {median(lines):.0f}, most {max(lines)}\n")
        rows = []
        for side in (6, 10):
            rows.append([f"{side}×{side}"])
            for level in LEVELS:
                command = f"{GRIZZLY} generate --rows {side} --columns {side} --level {level} --seed"
                timings = [harness.run(f"{command} {seed}", scratch, timeout) for seed in range(10)]
                harness.require(all("%%" in timing.stdout for timing in timings), command)
                seconds = tuple(timing.seconds for timing in timings)
                rows[-1].append(f"{median(seconds):.2f} / {max(seconds):.2f}")
        harness.table(["Median / slowest, s", *LEVELS], rows)


if __name__ == "__main__":
    main()
