#!/usr/bin/env python3
"""Time `polly` beside other packers.

    bench/packing.py NAME=FILE... --peer PEER:NAME=COMMAND --peer ...

Each FILE is a puzzle for polly. Packers share no format and are tuned to each puzzle, so a peer has a
command for each NAME that it takes. The command prints the number of packings, up to rotation and reflection.
"""

from pathlib import Path

import harness
from harness import Timing

OURS = {
    "count": f"{harness.tool('polly')} -j1 --count",
    "list": f"{harness.tool('polly')} -j1 --json",
}


def commands_for(puzzle: str, peers: dict[str, str]) -> dict[str, str]:
    """The command of each peer that takes the puzzle."""
    named = ((key.partition(":"), command) for key, command in peers.items())
    return {peer: command for (peer, _, name), command in named if name == puzzle}


def best_times(name: str, file: Path, peers: dict[str, str], rounds: int, timeout: float) -> dict[str, Timing]:
    """The runs that finished, once it is seen that they agree."""
    timings = harness.race(OURS | peers, file, rounds, timeout)
    harness.require(all(timings[who].finished for who in OURS), f"polly did not finish {name}")
    timings = {who: timing for who, timing in timings.items() if timing.finished}
    count = timings["count"].stdout.strip()
    harness.require(str(len(timings["list"].stdout.splitlines())) == count, f"the listing of {name}")
    for peer in peers.keys() & timings.keys():
        harness.require(timings[peer].stdout.strip() == count, f"{peer} on {name}")
    return timings


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("puzzles", nargs="+", metavar="NAME=FILE")
    arguments = parser.parse_args()
    harness.build()
    all_peers = harness.peers(arguments.peer)

    rows: list[list[str]] = []
    ratios: dict[str, list[float | None]] = {job: [] for job in OURS}
    for puzzle in arguments.puzzles:
        name, _, file = puzzle.partition("=")
        peers = commands_for(name, all_peers)
        timings = best_times(name, Path(file), peers, arguments.rounds, arguments.timeout)
        fastest = min(peers.keys() & timings.keys(), key=lambda peer: timings[peer].seconds, default=None)
        row = [name, timings["count"].stdout.strip(), f"{fastest} {timings[fastest].seconds:.3f}" if fastest else "–"]
        for job in OURS:
            ratio = timings[fastest].seconds / timings[job].seconds if fastest else None
            ratios[job].append(ratio)
            row += [f"{timings[job].seconds:.3f}", harness.times(ratio)]
        rows.append(row)
    rows.append(["Geometric mean", "", "", "", harness.mean(ratios["count"]), "", harness.mean(ratios["list"])])
    harness.table(["Puzzle", "Packings", "Fastest peer, s", "`--count`, s", "Ratio", "Listing, s", "Ratio"], rows)


if __name__ == "__main__":
    main()
