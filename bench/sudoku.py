#!/usr/bin/env python3
"""Time `suds` beside other sudoku programs.

    bench/sudoku.py FOLDER --peer tdoku=COMMAND --sat COMMAND --rater COMMAND --qqwing COMMAND

FOLDER holds the collections, a puzzle on each line. A peer reads them on standard input, proves each
unique or not, and prints on either stream a line for each that ends in its verdict or in a solution. --sat reads
DIMACS clauses; --rater reads puzzles and prints a rating for each; --qqwing is that program.
"""

import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import combinations
from math import isqrt
from pathlib import Path
from statistics import correlation, mean, median

import harness

COLLECTIONS = ("easy", "17clue", "serg", "top1465", "hardest11plus", "hardest1106")
PLATINUM = harness.ROOT / "fixtures" / "platinum.sud"
# Levels of qqwing and of suds whose puzzles rate alike.
LEVELS = {"easy": "easy", "intermediate": "medium", "expert": "hard"}
SUDS = harness.tool("suds")


def agrees(ours: str, theirs: str) -> bool:
    verdict, _, solution = ours.partition("\t")
    return theirs == verdict if theirs.isalpha() else verdict != "unique" or theirs.endswith(solution)


def bulk(folder: Path, scratch: Path, peers: dict[str, str], rounds: int, timeout: float) -> None:
    rows: list[list[str]] = []
    columns: list[list[float | None]] = [[], [], [], []]
    for name in COLLECTIONS:
        ours = {"one": f"{SUDS} batch -j1", "avx2": f"{SUDS} batch -j1 --simd avx2"}
        source = folder / f"{name}.txt"
        timings = harness.race(ours | peers, source, rounds, timeout)
        answers = timings["one"].stdout.splitlines()
        for peer in peers:
            theirs = max(timings[peer].stdout, timings[peer].stderr, key=len).splitlines()
            harness.require(len(theirs) == len(answers) and all(map(agrees, answers, theirs)), f"{peer} on {name}")
        # A collection is over in milliseconds, so it is also repeated until it takes a while.
        repeats = max(1, round(0.6 / timings["one"].seconds))
        (scratch / "long").write_text(source.read_text() * repeats)
        fastest = min(peers, key=lambda peer: timings[peer].seconds)
        long = harness.race({"one": ours["one"], "two": f"{SUDS} batch -j2"} | peers, scratch / "long", rounds, timeout)
        best, long_best = timings[fastest].seconds, min(long[peer].seconds for peer in peers)
        ratios = [best / timings["one"].seconds, best / timings["avx2"].seconds]
        ratios += [long_best / long["one"].seconds, long["one"].seconds / long["two"].seconds]
        for column, ratio in zip(columns, ratios):
            column.append(ratio)
        speed = f"{len(answers) * repeats / long['one'].seconds / 1000:,.0f}"
        rows.append([name, f"{len(answers):,}", fastest, *map(harness.times, ratios), speed])
    rows.append(["Geometric mean", "", "", *map(harness.mean, columns), ""])
    header = ["Collection", "Puzzles", "Fastest peer", "Against it", "With AVX2", "Repeated", "2 threads", "Thousands a second"]
    harness.table(header, rows)


def clauses(puzzle: str) -> Iterator[list[int]]:
    """Each cell has one digit, and each house has each digit once."""
    size = isqrt(len(puzzle))
    box, cells = isqrt(size), range(len(puzzle))
    keys = [lambda c: c // size, lambda c: c % size, lambda c: c // size // box * box + c % size // box]
    houses = [[cell for cell in cells if key(cell) == index] for key in keys for index in range(size)]
    groups = [[cell * size + digit + 1 for digit in range(size)] for cell in cells]
    groups += [[cell * size + digit + 1 for cell in house] for house in houses for digit in range(size)]
    for group in groups:
        yield group
        yield from ([-a, -b] for a, b in combinations(group, 2))
    yield from ([cell * size + ord(symbol) - ord("A") + 1] for cell, symbol in enumerate(puzzle) if symbol != ".")


def awkward(folder: Path, scratch: Path, sat: str | None, timeout: float) -> None:
    slowest = 0.0
    for puzzle in (folder / "impossible.txt").read_text().split():
        (scratch / "one").write_text(puzzle)
        timing = harness.race({"": f"{SUDS} batch -j1"}, scratch / "one", 3, timeout)[""]
        harness.require(timing.stdout == "none\n", puzzle)
        slowest = max(slowest, timing.seconds)
    print(f"The slowest impossible puzzle: {1000 * slowest:.1f} ms")
    ours, theirs = harness.run(f"{SUDS} batch -j1", folder / "25x25.txt", timeout).seconds, 0.0
    for puzzle in (folder / "25x25.txt").read_text().split() if sat else []:
        lines = [" ".join(map(str, clause)) + " 0\n" for clause in clauses(puzzle)]
        (scratch / "one").write_text(f"p cnf {25**3} {len(lines)}\n" + "".join(lines))
        timing = harness.run(sat or "", scratch / "one", timeout)
        harness.require("s SATISFIABLE" in timing.stdout, puzzle)
        theirs += timing.seconds
    print(f"25x25: {ours:.2f} s; the SAT solver {theirs:.2f} s")


def ranks(values: list[float]) -> list[float]:
    order = sorted(values)
    return [order.index(value) + (order.count(value) - 1) / 2 for value in values]


def compare(name: str, ours: str, theirs: list[float]) -> None:
    mine = [float(line.split()[0]) for line in ours.splitlines()]
    error = mean(abs(a - b) for a, b in zip(mine, theirs, strict=True))
    print(f"Ratings of {name}: rank correlation {correlation(ranks(mine), ranks(theirs)):.3f}, mean error {error:.2f}")


def reasoning(folder: Path, scratch: Path, rater: str | None, qqwing: str | None, timeout: float) -> None:
    timing = harness.race({"": f"{SUDS} -v"}, PLATINUM, 3, timeout)[""]
    print(f"Platinum Blonde explained: {timing.seconds:.2f} s, {len(timing.stdout.splitlines())} lines")
    rated = (folder / "rated.txt").read_text().splitlines()
    compare("rated.txt", harness.run(f"{SUDS} rate", folder / "rated.txt", timeout).stdout, [float(line.split()[1]) for line in rated])
    if qqwing and rater:
        (scratch / "new").write_bytes(subprocess.check_output([*shlex.split(qqwing), "--generate", "500", "--one-line"]))
        timings = harness.race({"ours": f"{SUDS} rate -j1", "theirs": rater}, scratch / "new", 3, 10 * timeout)
        compare("500 new puzzles", timings["ours"].stdout, list(map(float, re.findall(r"\d+\.\d", timings["theirs"].stdout))))
        print(f"Rated a second: {500 / timings['ours'].seconds:.0f}; the peer {500 / timings['theirs'].seconds:.1f}")
    for theirs, ours in LEVELS.items() if qqwing else []:
        commands = {"suds": f"{SUDS} generate -j1 -n 200 --level {ours} --format line"}
        commands["qqwing"] = f"{qqwing} --generate 200 --difficulty {theirs} --one-line"
        for name, timing in harness.race(commands, PLATINUM, 3, timeout).items():
            (scratch / "new").write_text(timing.stdout)
            ratings = harness.run(f"{SUDS} rate", scratch / "new", timeout).stdout.splitlines()
            typical = median(float(line.split()[0]) for line in ratings)
            print(f"Generated at {ours} ({theirs}) by {name}: {5 * timing.seconds:.2f} ms each, median rating {typical:.1f}")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("folder", type=Path)
    for option in ("--sat", "--rater", "--qqwing"):
        parser.add_argument(option, metavar="COMMAND")
    arguments = parser.parse_args()
    harness.build()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.peer:
            bulk(arguments.folder, Path(scratch), harness.peers(arguments.peer), arguments.rounds, arguments.timeout)
        awkward(arguments.folder, Path(scratch), arguments.sat, arguments.timeout)
        reasoning(arguments.folder, Path(scratch), arguments.rater, arguments.qqwing, arguments.timeout)


if __name__ == "__main__":
    main()
