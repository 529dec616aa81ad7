#!/usr/bin/env python3
"""Time `dlx --count` beside other exact-cover solvers.

    bench/cover.py FOLDER --peer 'DLX2:XC,XCC=/path/to/dlx2' --peer ...

FOLDER holds NAME.dlx files and index.tsv, with the columns instance, kind (XC, XCC or MCC), options
and solutions; bench/large_covers.py writes one. A peer is given the kinds that follow its name. It
reads standard input, and prints the count alone or "Altogether N solutions".
"""

import csv
import re
from pathlib import Path

import harness
from harness import Timing

OURS = {
    "auto": "-j1",
    "bits": "-j1 --memory 0 --engine bits",
    "avx2": "-j1 --memory 0 --engine bits --simd avx2",
    "links": "-j1 --memory 0 --engine links",
    "plain": "-j1 --memory 0 --no-analysis",
    "plain, two": "-j2 --memory 0 --no-analysis",
    "two": "-j2",
}
KNUTH = ("DLX1", "DLX2", "SSXCC")
# Each column sets the fastest of some runs against one of ours. None is every peer.
COLUMNS: dict[str, tuple[tuple[str, ...] | None, str]] = {
    "`auto` vs fastest": (None, "auto"),
    "`bits` vs fastest": (None, "bits"),
    "`bits`, AVX2 vs fastest": (None, "avx2"),
    "No memory vs DLX1/2, SSXCC": (KNUTH, "plain"),
    "No memory vs SSXCC": (("SSXCC",), "plain"),
    "`links` vs blynn": (("blynn",), "links"),
    "2 threads, no memory": (("plain",), "plain, two"),
    "2 threads": (("auto",), "two"),
}


def answer(timing: Timing) -> str | None:
    found = re.search(r"Altogether (\d+) solution", timing.stderr) or re.fullmatch(r"(\d+)\n", timing.stdout)
    return found[1] if found else None


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    harness.build()
    rows: list[list[str]] = []
    ratios: dict[str, list[float | None]] = {column: [] for column in COLUMNS}
    for entry in csv.DictReader((arguments.folder / "index.tsv").open(), delimiter="\t"):
        name = entry["instance"]
        commands = {key: f"{harness.tool('dlx')} --count {flags}" for key, flags in OURS.items()}
        for spec, command in harness.peers(arguments.peer).items():
            peer, _, kinds = spec.partition(":")
            if entry["kind"] in kinds.split(","):
                commands[peer] = command
        timings = harness.race(commands, arguments.folder / f"{name}.dlx", arguments.rounds, arguments.timeout)
        # A peer may refuse an instance that is past its limits, or run out of time.
        seconds = {key: timing.seconds for key, timing in timings.items() if answer(timing)}
        for key in seconds:
            harness.require(answer(timings[key]) == entry["solutions"], f"{key} on {name}")
        others = sorted(seconds.keys() - OURS.keys(), key=seconds.__getitem__)
        for column, (rivals, ours) in COLUMNS.items():
            best = [seconds[rival] for rival in rivals or others if rival in seconds]
            ratios[column].append(min(best) / seconds[ours] if best and ours in seconds else None)
        fastest = f"{others[0]} {seconds[others[0]]:.3f}" if others else "–"
        cells = [harness.times(column[-1]) for column in ratios.values()]
        rows.append([name, entry["options"], fastest, f"{timings['auto'].seconds:.3f}", *cells])
    rows.append(["Geometric mean", "", "", "", *map(harness.mean, ratios.values())])
    harness.table(["Instance", "Rows", "Fastest peer, s", "`auto`, s", *COLUMNS], rows)


if __name__ == "__main__":
    main()
