#!/usr/bin/env python3
"""Time `dlx --count` on two threads beside one.

    bench/threads.py FILE.dlx...

The last column is what the machine itself gains from its second core, when it runs two counts side by side.
"""

import shlex
from pathlib import Path

import harness

COUNT = f"{harness.tool('dlx')} --count"


def commands(file: Path) -> dict[str, str]:
    alone = f"{COUNT} -j1 {shlex.quote(str(file))}"
    side_by_side = shlex.join(["sh", "-c", f"{alone} & {alone}; wait"])
    return {"one": f"{COUNT} -j1", "two": f"{COUNT} -j2", "side by side": side_by_side}


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    harness.build()

    rows: list[list[str]] = []
    for file in arguments.files:
        timings = harness.race(commands(file), file, arguments.rounds, arguments.timeout)
        one = timings["one"]
        two = timings["two"]
        if not all(timing.finished for timing in timings.values()):
            rows.append([file.stem, "–", "–", "–", "–"])
            continue
        harness.require(one.stdout == two.stdout, file.stem)
        ratio = harness.times(one.seconds / two.seconds)
        machines_ratio = harness.times(2 * one.seconds / timings["side by side"].seconds)
        rows.append([file.stem, f"{one.seconds:.2f} s", f"{two.seconds:.2f} s", ratio, machines_ratio])
    harness.table(["Problem", "One thread", "Two threads", "Ratio", "Two processes"], rows)


if __name__ == "__main__":
    main()
