#!/usr/bin/env python3
"""Time `dlx --count` on two threads beside one.

    bench/threads.py FILE.dlx...
"""

from pathlib import Path

import harness

COMMANDS = {threads: f"{harness.tool('dlx')} --count -j{threads}" for threads in ("1", "2")}


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    harness.build()

    rows: list[list[str]] = []
    for file in arguments.files:
        timings = harness.race(COMMANDS, file, arguments.rounds, arguments.timeout)
        one = timings["1"]
        two = timings["2"]
        if not (one.finished and two.finished):
            rows.append([file.stem, "–", "–", "–"])
            continue
        harness.require(one.stdout == two.stdout, file.stem)
        rows.append([file.stem, f"{one.seconds:.2f} s", f"{two.seconds:.2f} s", harness.times(one.seconds / two.seconds)])
    harness.table(["Problem", "One thread", "Two threads", "Ratio"], rows)


if __name__ == "__main__":
    main()
