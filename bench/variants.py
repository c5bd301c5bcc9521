#!/usr/bin/env python3
"""Times `nonet solve` on variants beside any peer, on one thread, and checks every answer.

A file has lines of NAME, PUZZLE and ANSWER with tabs between them. Nonet is timed as a whole
process, reading included. A peer is a shell command that reads f-puzzles JSON, a puzzle on each
line, and prints for each its answer and the milliseconds that it took, so that one in a language
that is compiled as it runs can warm up first.
"""

import argparse
import math
import subprocess
import time
from pathlib import Path

RUN_S = 1.0


def run(command: list[str], lines: list[str]) -> list[str]:
    done = subprocess.run(command, input="\n".join(lines) + "\n", text=True, capture_output=True)
    if done.returncode not in (0, 1):
        raise SystemExit(f"{command[0]} failed: {done.stderr}")
    return done.stdout.splitlines()


def nonet_seconds(nonet: str, puzzles: list[str], answers: list[str]) -> float:
    copies = 1
    while True:
        start = time.perf_counter()
        found = run([nonet, "solve", "--threads", "1", "--format", "line"], puzzles * copies)
        taken = time.perf_counter() - start
        if found != answers * copies:
            raise SystemExit("Nonet gave a wrong answer")
        if taken > RUN_S / 2:
            return taken / copies
        copies = math.ceil(copies * RUN_S / taken)


def peer_seconds(command: str, puzzles: list[str], answers: list[str]) -> float:
    rows = [line.split() for line in run(["sh", "-c", command], puzzles)]
    if [answer for answer, _ in rows] != answers:
        raise SystemExit("the peer gave a wrong answer")
    return sum(float(ms) for _, ms in rows) / 1000


def measure(path: Path, arguments: argparse.Namespace) -> None:
    rows = [line.split("\t") for line in path.read_text().splitlines()]
    puzzles = [puzzle for _, puzzle, _ in rows]
    answers = [answer for _, _, answer in rows]
    as_json = run([arguments.nonet, "convert", "--format", "fpuzzles"], puzzles)
    ours = theirs = math.inf
    for _ in range(arguments.runs):  # in turns, so that a busy moment hits both alike
        ours = min(ours, nonet_seconds(arguments.nonet, puzzles, answers))
        if arguments.peer:
            theirs = min(theirs, peer_seconds(arguments.peer, as_json, answers))
    beside = f"  peer {theirs * 1000 / len(rows):.3f} ms ({theirs / ours:.1f}x)" * bool(arguments.peer)
    print(f"{path.stem:14}{len(rows):4} puzzles, each {ours * 1000 / len(rows):.3f} ms{beside}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--nonet", default="build/nonet")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--runs", type=int, default=3, help="the fastest counts")
    arguments = parser.parse_args()
    for path in arguments.files:
        measure(path, arguments)


if __name__ == "__main__":
    main()
