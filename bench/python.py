#!/usr/bin/env python3
"""Time the Python package beside xcover and miniexact, and beside `suds batch`.

    bench/python.py --covers FILE.dlx... --sudokus FILE...

Run it with a Python that has dlx-tools and numpy installed, and whichever of the peers are to be timed.

A FILE.dlx is in Knuth's format, with no colours, bounds or costs. Each package is given its options as lists of
strings, and lists every cover on one thread. A first, tiny problem keeps xcover's compiling out of its time.

A file of sudokus has one on each line. It is repeated up to a million. `suds batch` reads and writes files, and
`solve_all` starts from a list of strings or an array. Both use every core.
"""

import argparse
import importlib
import importlib.util
import itertools
import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import harness

SUDOKUS = 1_000_000
MINIEXACT_SOLVED = 10


@dataclass
class Problem:
    options: list[list[str]]
    primary: list[str]
    secondary: list[str]

    @classmethod
    def read(cls, file: Path) -> "Problem":
        header, *rows = (line for line in file.read_text().splitlines() if line.strip() and not line.startswith("|"))
        primary, _, secondary = header.partition("|")
        return cls([row.split() for row in rows], primary.split(), secondary.split())


def by_dlx_tools(package: Any, problem: Problem) -> list[list[int]]:
    return list(package.covers(problem.options, problem.primary, problem.secondary, threads=1))


def by_xcover(package: Any, problem: Problem) -> list[list[int]]:
    return list(package.covers(problem.options, problem.primary, problem.secondary))


def by_miniexact(package: Any, problem: Problem) -> list[list[int]]:
    """Its options are numbered from 1."""
    solver = package.miniexacts_x()
    numbers = {item: solver.primary(item) for item in problem.primary}
    numbers |= {item: solver.secondary(item) for item in problem.secondary}
    for option in problem.options:
        solver.add([numbers[item] for item in option])
    covers = []
    while solver.solve() == MINIEXACT_SOLVED:
        covers.append([row - 1 for row in solver.selected_options()])
    return covers


def race(runs: Mapping[str, Callable[[], Any]], rounds: int) -> tuple[dict[str, float], dict[str, Any]]:
    """The best time of each, run in turn, and what each gave."""
    best: dict[str, float] = {}
    results: dict[str, Any] = {}
    for _, (name, run) in itertools.product(range(rounds), runs.items()):
        results.pop(name, None)
        start = time.perf_counter()
        results[name] = run()
        seconds = time.perf_counter() - start
        best[name] = min(seconds, best.get(name, seconds))
    return best, results


def time_covers(files: list[Path], rounds: int) -> None:
    ways = {"dlx_tools": by_dlx_tools, "xcover": by_xcover, "miniexact": by_miniexact}
    installed = [name for name in ways if importlib.util.find_spec(name)]
    listers = {name: partial(ways[name], importlib.import_module(name)) for name in installed}
    peers = installed[1:]
    for lister in listers.values():
        lister(Problem([["a"], ["b"], ["a", "b"]], ["a", "b"], []))

    rows = []
    for file in files:
        problem = Problem.read(file)
        seconds, covers = race({name: partial(lister, problem) for name, lister in listers.items()}, rounds)
        row = [file.stem, f"{len(covers['dlx_tools']):,}", f"{seconds['dlx_tools']:.3f}"]
        for peer in peers:
            harness.require(sorted(map(sorted, covers[peer])) == sorted(covers["dlx_tools"]), f"{peer} on {file}")
            row += [f"{seconds[peer]:.2f}", harness.times(seconds[peer] / seconds["dlx_tools"])]
        rows.append(row)
    headings = [heading for peer in peers for heading in [f"{peer}, s", "Ratio"]]
    harness.table(["Problem", "Covers", "`covers`, s", *headings], rows)


def time_sudokus(file: Path, rounds: int, timeout: float) -> list[str]:
    numpy = importlib.import_module("numpy")
    sudoku = importlib.import_module("dlx_tools.sudoku")
    with tempfile.TemporaryDirectory() as folder:
        million = Path(folder, "million.txt")
        million.write_text("\n".join(itertools.islice(itertools.cycle(sudoku.read(file)), SUDOKUS)))
        # Each is then a string of its own, as in a real list.
        puzzles = million.read_text().splitlines()
        cells = "".join(puzzles).replace(".", "0").encode()
        grids = (numpy.frombuffer(cells, numpy.uint8) - ord("0")).reshape(-1, 9, 9)
        runs = {"list": partial(sudoku.solve_all, puzzles), "array": partial(sudoku.solve_all, grids)}
        best = dict.fromkeys(["tool", *runs], float("inf"))
        for _ in range(rounds):
            tool = harness.run(f"{harness.tool('suds')} batch", million, timeout)
            seconds, solved = race(runs, rounds=1)
            for name, taken in (seconds | {"tool": tool.seconds}).items():
                best[name] = min(best[name], taken)

    expected = [line.partition("\t")[2] for line in tool.stdout.splitlines()]
    harness.require(solved["list"] == expected, f"the list of {file}")
    harness.require((solved["array"] + ord("0")).tobytes() == "".join(expected).encode(), f"the array of {file}")
    row = [file.stem, f"{best['tool']:.3f}"]
    for name in runs:
        row += [f"{best[name]:.3f}", f"{best[name] / best['tool']:.2f}"]
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3, help="the best of this many runs counts")
    parser.add_argument("--timeout", type=float, default=600, help="seconds for one run of the tool")
    parser.add_argument("--covers", nargs="+", type=Path, default=[], metavar="FILE")
    parser.add_argument("--sudokus", nargs="+", type=Path, default=[], metavar="FILE")
    arguments = parser.parse_args()
    if arguments.covers:
        time_covers(arguments.covers, arguments.rounds)
    if arguments.sudokus:
        harness.build()
        rows = [time_sudokus(file, arguments.rounds, arguments.timeout) for file in arguments.sudokus]
        share = "Its time ÷ the tool's"
        harness.table(["Collection", "`suds batch`, s", "A list, s", share, "An array, s", share], rows)


if __name__ == "__main__":
    main()
