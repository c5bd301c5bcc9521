#!/usr/bin/env python3
"""Compares `nonet rate`, on one thread, with known ratings, and times it beside any peer.

The file has lines of "PUZZLE RATING". A peer is a shell command; {} in it stands for a file of the
puzzles rated below 9.3, without its ending .txt.
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

BANDS = [(10, 62), (62, 76), (76, 86), (86, 93), (93, 130)]
TIMED_BELOW = 93


def tenths(rating: str) -> int:
    return round(10 * float(rating.rstrip("+")))


def rate(nonet: str, puzzles: list[str]) -> tuple[list[int], float]:
    start = time.perf_counter()
    text = subprocess.check_output([nonet, "rate", "--threads", "1"], input="\n".join(puzzles), text=True)
    return [tenths(line.split()[1]) for line in text.splitlines()], time.perf_counter() - start


def peer_seconds(command: str, puzzles: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "puzzles.txt").write_text("\n".join(puzzles) + "\n")
        start = time.perf_counter()
        subprocess.run(command.replace("{}", "puzzles"), shell=True, cwd=folder, capture_output=True)
        return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=Path("tests/fixtures/rated.txt"))
    parser.add_argument("--nonet", default="build/nonet")
    parser.add_argument("--peer")
    arguments = parser.parse_args()
    known = {puzzle: tenths(rating) for puzzle, rating in map(str.split, arguments.file.open())}

    total_s = 0.0
    for low, high in BANDS:
        puzzles = [puzzle for puzzle, rating in known.items() if low <= rating < high]
        if not puzzles:
            continue
        ratings, taken = rate(arguments.nonet, puzzles)
        errors = [abs(rating - known[puzzle]) for puzzle, rating in zip(puzzles, ratings)]
        total_s += taken if high <= TIMED_BELOW else 0
        print(
            f"{low / 10:4} to {(high - 1) / 10:4}: {len(puzzles):5} puzzles, {errors.count(0):5} exact,"
            f" {sum(error <= 2 for error in errors):5} within 0.2, {taken / len(puzzles) * 1000:7.2f} ms each"
        )
    if arguments.peer:
        theirs = peer_seconds(arguments.peer, [p for p, rating in known.items() if rating < TIMED_BELOW])
        print(f"below 9.3: {total_s:.2f} s; the peer {theirs:.2f} s ({theirs / total_s:.1f}x)")


if __name__ == "__main__":
    main()
