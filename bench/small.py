#!/usr/bin/env python3
"""Time single runs beside the C programs, and each shard of a long count.

    bench/small.py --peer suds=COMMAND --peer grizzly=COMMAND --shards FILE.dlx
"""

import re
import tempfile
from pathlib import Path

import harness

FIXTURES = {"suds": "platinum.sud", "grizzly": "zebra.gr"}


def plain(text: str) -> str:
    """The C grizzly has no comments, row names or quotes."""
    text = re.sub(r'"(\w+) (\w+)"', r"\1\2", re.sub(r"^\w+: +| *# .*", "", text, flags=re.MULTILINE))
    return text.lstrip("\n")


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--shards", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    harness.build()
    for tool, peer in harness.peers(arguments.peer).items():
        with tempfile.NamedTemporaryFile("w") as source:
            print(plain((harness.ROOT / "fixtures" / FIXTURES[tool]).read_text()), end="", file=source, flush=True)
            timings = harness.race({"ours": harness.tool(tool), "peer": peer}, Path(source.name), 200, arguments.timeout)
        harness.require(sorted(timings["ours"].stdout.splitlines()) == sorted(timings["peer"].stdout.splitlines()), tool)
        print(f"{tool}: {1000 * timings['ours'].seconds:.1f} ms; the peer {1000 * timings['peer'].seconds:.1f} ms")
    for count in (1, 64, 1000) if arguments.shards else ():
        command = f"{harness.tool('dlx')} -j1 --count --shard"
        seconds = [harness.run(f"{command} {shard}/{count}", arguments.shards, 3600).seconds for shard in range(count)[:: 1 if count < 100 else 499]]
        print(f"{len(seconds)} of {count} shards: mean {sum(seconds) / len(seconds):.3f} s, largest {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
