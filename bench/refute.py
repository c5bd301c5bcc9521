#!/usr/bin/env python3
"""Times whole runs of `nonet check` on grids with no solution, in each of their eight orientations
and with their bands, rows, stacks and columns shuffled.

Usage: bench/refute.py [FILE]. With no file it makes a 16x16 and a 25x25.
"""

import math
import random
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from harness import CLASSIC, run
from pigeonholes import in_a_row, orientations


def shuffled(puzzle: str, chance: random.Random) -> str:
    size = math.isqrt(len(puzzle))
    box = math.isqrt(size)
    rows, cols = (
        [box * band + line for band in chance.sample(range(box), box) for line in chance.sample(range(box), box)]
        for _ in range(2)
    )
    return "".join(puzzle[size * row + col] for row in rows for col in cols)


def check_ms(puzzle: str, verdict: str) -> float:
    start = time.perf_counter()
    answer = run("check", puzzle).stdout
    elapsed = time.perf_counter() - start
    if not answer.startswith(verdict):
        raise SystemExit(f"wrong answer to {puzzle}: {answer}")
    return elapsed * 1000


def main() -> None:
    chance = random.Random(1)
    made = [in_a_row(box, chance) for box in (4, 5)]
    floor_ms = statistics.median(check_ms(CLASSIC, "unique") for _ in range(21))
    for number, puzzle in enumerate(Path(sys.argv[1]).read_text().split() if sys.argv[1:] else made, 1):
        forms = [form for turned in orientations(puzzle) for form in (turned, shuffled(turned, chance))]
        worst_ms = max(check_ms(form, "none") for form in forms)
        print(f"grid {number}: at worst {worst_ms:5.1f} ms, {worst_ms / floor_ms:4.1f}x an easy 9x9")


if __name__ == "__main__":
    main()
