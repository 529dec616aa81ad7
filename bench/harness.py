"""What the benchmarks share: running commands in turn, and reporting ratios as Markdown."""

import argparse
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Timing:
    """The best time of a command, whole process, and what it printed."""

    seconds: float
    stdout: str
    stderr: str
    finished: bool = True


def parser(description: str | None) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    result.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    result.add_argument("--rounds", type=int, default=3, help="the best of this many runs counts")
    result.add_argument("--timeout", type=float, default=60, help="seconds for one run")
    return result


def peers(specs: Iterable[str]) -> dict[str, str]:
    return {name: command for name, _, command in (spec.partition("=") for spec in specs)}


def build() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)


def tool(name: str) -> str:
    return shlex.quote(str(ROOT / "target" / "release" / name))


def run(command: str, source: Path, timeout: float) -> Timing:
    """Run `command` on `source` as standard input. Output goes to files, so no pipe slows it."""
    with source.open("rb") as stdin, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        start = time.perf_counter()
        process = subprocess.Popen(shlex.split(command), stdin=stdin, stdout=out, stderr=err)
        # Popen.wait(timeout) polls, which would round short times up.
        watchdog = threading.Timer(timeout, process.kill)
        watchdog.start()
        process.wait()
        seconds = time.perf_counter() - start
        watchdog.cancel()
        out.seek(0)
        err.seek(0)
        return Timing(seconds, out.read().decode(errors="replace"), err.read().decode(errors="replace"), seconds < timeout)


def race(commands: Mapping[str, str], source: Path, rounds: int, timeout: float) -> dict[str, Timing]:
    """Run the commands in turn, several times. One that takes over three seconds runs only once."""
    best: dict[str, Timing] = {}
    for _ in range(rounds):
        for name, command in commands.items():
            if name not in best or best[name].seconds < 3:
                timing = run(command, source, timeout)
                best[name] = min(best.get(name, timing), timing, key=lambda one: one.seconds)
    return best


def require(condition: bool, complaint: str) -> None:
    if not condition:
        sys.exit(f"the answers disagree: {complaint}")


def times(ratio: float | None) -> str:
    return "–" if ratio is None else f"{ratio:.2f}×" if ratio < 10 else f"{ratio:.0f}×"


def mean(ratios: Iterable[float | None]) -> str:
    known = [ratio for ratio in ratios if ratio is not None]
    return f"**{times(geometric_mean(known) if known else None)}**"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in [header, ["---"] + ["--:"] * (len(header) - 1), *rows]:
        print("|", " | ".join(row), "|")
    print(flush=True)
