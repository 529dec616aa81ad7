#!/usr/bin/env python3
"""Write exact-cover instances of 5,000 to 100,000 rows with long searches, for bench/cover.py.

    bench/large_covers.py FOLDER

The counts in the index are those of `dlx`; the benchmark holds every engine and every peer to them.
"""

import random
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path

import harness

Cells = frozenset[tuple[int, int]]
# The kind, the required columns, the optional ones, and the rows.
Instance = tuple[str, list[str], list[str], list[list[str]]]


def cornered(cells: Cells) -> Cells:
    top, left = min(y for y, _ in cells), min(x for _, x in cells)
    return frozenset((y - top, x - left) for y, x in cells)


def free_form(cells: Cells) -> list[tuple[int, int]]:
    signs = list(product((1, -1), repeat=2))
    images = [frozenset((a * y, b * x)[::step] for y, x in cells) for a, b in signs for step in (1, -1)]
    return min(sorted(cornered(image)) for image in images)


def polyominoes(size: int, height: int, width: int) -> Instance:
    """Tile a board with different polyominoes of one size."""
    shapes = {frozenset({(0, 0)})}
    for _ in range(size - 1):
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
        grown = (shape | {(y + dy, x + dx)} for shape in shapes for y, x in shape for dy, dx in steps)
        shapes = {cornered(shape) for shape in grown if len(shape) > len(next(iter(shapes)))}
    board = list(product(range(height), range(width)))
    pieces: dict[str, str] = {}
    rows = []
    for shape in sorted(shapes, key=sorted):
        piece = pieces.setdefault(str(free_form(shape)), f"p{len(pieces)}")
        for top, left in board:
            if all(top + y < height and left + x < width for y, x in shape):
                rows.append([f"{top + y}.{left + x}" for y, x in sorted(shape)] + [piece])
    return "XC", [f"{y}.{x}" for y, x in board], list(pieces.values()), rows


def subsets(columns: int, length: int, count: int) -> Instance:
    """Partition a set with random subsets of one size."""
    rng, names = random.Random(1), [f"c{column}" for column in range(columns)]
    return "XC", names, [], [rng.sample(names, length) for _ in range(count)]


def word_square(size: int, letters: str, count: int) -> Instance:
    """Fill a square with random words, across and down."""
    rng = random.Random(1)
    words = sorted({"".join(rng.choices(letters, k=size)) for _ in range(count)})
    lines = {f"a{i}": [f"{i}.{k}" for k in range(size)] for i in range(size)}
    lines |= {f"d{i}": [f"{k}.{i}" for k in range(size)] for i in range(size)}
    rows = [[line, *map(":".join, zip(cells, word))] for line, cells in lines.items() for word in words]
    return "XCC", list(lines), [f"{y}.{x}" for y, x in product(range(size), repeat=2)], rows


def square(size: int, box: int, blanks: int) -> Instance:
    """Complete a Latin square, or a sudoku if `box` is over 1. A given is one more required column."""
    rng, kinds = random.Random(1), "prcb" if box > 1 else "prc"
    cells = list(product(range(size), repeat=2))
    given = {(r, c): (box * r + r // box * (box > 1) + c) % size for r, c in rng.sample(cells, len(cells) - blanks)}
    rows = [
        [f"p{r}.{c}", f"r{r}.{d}", f"c{c}.{d}", f"b{r // box * box + c // box}.{d}"][: len(kinds)]
        + [f"g{r}.{c}"] * (given.get((r, c)) == d)
        for r, c in cells
        for d in range(size)
    ]
    return "XC", [f"g{r}.{c}" for r, c in given] + [f"{k}{i}.{j}" for k in kinds for i, j in cells], [], rows


SUITE: dict[str, Callable[[], Instance]] = {
    "heptominoes5x7": lambda: polyominoes(7, 5, 7),
    "octominoes4x8": lambda: polyominoes(8, 4, 8),
    "subsets60": lambda: subsets(60, 10, 6000),
    "words5x5": lambda: word_square(5, "abcdefghijkl", 500),
    "sudoku25": lambda: square(25, 5, 312),
    "latin46": lambda: square(46, 1, 610),
}


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    harness.build()
    index = ["instance\tkind\toptions\tsolutions"]
    for name, make in SUITE.items():
        kind, required, optional, rows = make()
        header = required + ["|"] * bool(optional) + optional
        path = folder / f"{name}.dlx"
        path.write_text("".join(" ".join(line) + "\n" for line in [header, *rows]))
        count = harness.run(f"{harness.tool('dlx')} --count", path, 600).stdout.strip()
        index.append(f"{name}\t{kind}\t{len(rows)}\t{count}")
    (folder / "index.tsv").write_text("\n".join(index) + "\n")


if __name__ == "__main__":
    main()
