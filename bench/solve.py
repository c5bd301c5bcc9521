#!/usr/bin/env python3
"""Times whole runs of `nonet solve` beside any peer, on one thread, and checks every answer.

With no files it generates three sets. A file of one-line puzzles is repeated until it takes long
enough to time. A peer is a shell command that reads such lines on standard input; a slow one gets
only the first of them.
"""

import argparse
import math
import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

QQWING = "qqwing=qqwing --solve --count-solutions --one-line"
RUN_S = 0.5
SLOW_S = 3.0
SYMBOLS = "123456789ABCDEFGHIJKLMNOP"


def seconds(command: str, source: Path, target: Path) -> float:
    with source.open() as puzzles, target.open("w") as answers:
        start = time.perf_counter()
        status = subprocess.run(command, shell=True, stdin=puzzles, stdout=answers).returncode
        elapsed = time.perf_counter() - start
    if status not in (0, 1):
        raise SystemExit(f"{command} failed with status {status}")
    return elapsed


def solves(answer: str, puzzle: str) -> bool:
    size = math.isqrt(len(puzzle))
    tall = max(rows for rows in range(1, math.isqrt(size) + 1) if size % rows == 0)
    facts = set[tuple[object, ...]]()
    for cell, symbol in enumerate(answer):
        row, col = divmod(cell, size)
        box = (row // tall, col // (size // tall))
        facts |= {("row", row, symbol), ("column", col, symbol), ("box", box, symbol)}
    keeps_givens = all(given in (".", "0", symbol) for given, symbol in zip(puzzle, answer))
    is_full = len(answer) == len(puzzle) and set(answer) == set(SYMBOLS[:size])
    return keeps_givens and is_full and len(facts) == 3 * len(puzzle)


def check(nonet: str, puzzles: list[str], answers: list[str], folder: Path) -> None:
    """Solutions are checked by the rules. Any other verdict is checked against the plain search,
    which answers HoDoKu lines in place of the kernel."""
    distinct = dict(zip(puzzles, answers))
    if answers != [distinct.get(puzzle) for puzzle in puzzles]:
        raise SystemExit("the answers do not line up with the puzzles")
    doubted = {}
    for puzzle, answer in distinct.items():
        if answer in ("none", "multiple"):
            doubted[f":0000:x:{puzzle}:::" if len(puzzle) == 81 else puzzle] = answer
        elif not solves(answer, puzzle):
            raise SystemExit(f"wrong answer to {puzzle}: {answer}")
    if doubted:
        (folder / "doubted").write_text("\n".join(doubted) + "\n")
        seconds(f"{nonet} solve", folder / "doubted", folder / "verdicts")
        if (folder / "verdicts").read_text().split() != list(doubted.values()):
            raise SystemExit("the kernel and the search disagree")


def sample(puzzles: list[str], count: int, path: Path) -> Path:
    path.write_text("".join(puzzles[i % len(puzzles)] + "\n" for i in range(count)))
    return path


def count_for(command: str, puzzles: list[str], folder: Path) -> int:
    """Whole copies of the set that fill a run, or as much of it as a slow command manages."""
    count = 20
    while (taken := seconds(command, sample(puzzles, count, folder / "in"), folder / "out")) < 0.1:
        count *= 4
    if taken / count * len(puzzles) > SLOW_S:
        return math.ceil(SLOW_S * count / taken)
    return len(puzzles) * math.ceil(RUN_S * count / taken / len(puzzles))


def measure(path: Path, commands: dict[str, str], arguments: argparse.Namespace, folder: Path) -> None:
    puzzles = path.read_text().split()
    counts = {name: count_for(command, puzzles, folder) for name, command in commands.items()}
    inputs = {name: sample(puzzles, counts[name], folder / f"in-{name}") for name in commands}
    best = dict.fromkeys(commands, math.inf)
    for _ in range(arguments.runs):  # in turns, so that a busy moment hits all alike
        for name, command in commands.items():
            taken = seconds(command, inputs[name], folder / f"out-{name}")
            best[name] = min(best[name], taken / counts[name] * 1e6)
    asked = inputs["nonet"].read_text().split()
    answers = {name: (folder / f"out-{name}").read_text().split() for name in commands}
    if not arguments.count:
        check(shlex.quote(arguments.nonet), asked, answers["nonet"], folder)
    elif any(ours != theirs for each in answers.values() for ours, theirs in zip(answers["nonet"], each)):
        raise SystemExit("the counts differ")
    ours = best.pop("nonet")
    others = "".join(f"  {name} {taken:.2f} us ({taken / ours:.2f}x)" for name, taken in best.items())
    print(f"{path.stem:20}{ours:9.2f} us{others}", flush=True)


def generated(nonet: str, folder: Path) -> list[Path]:
    paths = []
    for level, count in [("easy", 5000), ("hard", 2000), ("extreme", 100)]:
        paths.append(folder / f"{level}.txt")
        command = [nonet, "generate", "--seed", "1", "--level", level, "-n", str(count)]
        paths[-1].write_bytes(subprocess.check_output(command))
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--nonet", default="build/nonet")
    parser.add_argument("--options", default="", help="for nonet, such as '--kernel avx2'")
    parser.add_argument("--peer", action="append", metavar="NAME=COMMAND", help="default: qqwing")
    parser.add_argument("--calls", metavar="PROGRAM", help="time bench_calls in place of nonet")
    parser.add_argument("--count", type=int, metavar="LIMIT", help="time counts, which a peer must match")
    parser.add_argument("--runs", type=int, default=5, help="the fastest counts")
    arguments = parser.parse_args()

    if arguments.count and not arguments.peer:
        parser.error("--count needs a peer to check against")
    task = f"count --limit {arguments.count}" if arguments.count else "solve"
    commands = {"nonet": arguments.calls or f"{shlex.quote(arguments.nonet)} {task} --threads 1 {arguments.options}"}
    for peer in arguments.peer or [QQWING] * bool(shutil.which("qqwing")):
        name, _, commands[name] = peer.partition("=")
    with tempfile.TemporaryDirectory() as folder:
        for path in arguments.files or generated(arguments.nonet, Path(folder)):
            measure(path, commands, arguments, Path(folder))


if __name__ == "__main__":
    main()
