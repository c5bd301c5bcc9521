#!/usr/bin/env python3
"""Times `nonet generate` on one thread beside Debian's qqwing. Usage: bench/generate.py [NONET]"""

import subprocess
import sys
import time


def ms_each(command: list[str], count: int) -> float:
    start = time.perf_counter()
    lines = subprocess.check_output([*command, str(count)]).split()
    assert len(set(lines)) == count, f"{command} made {len(set(lines))} different puzzles"
    return (time.perf_counter() - start) * 1000 / count


def main(nonet: str = "build/nonet") -> None:
    for level, their_level, count in [("easy", "easy", 20000), ("hard", "expert", 3000)]:
        ours = ms_each([nonet, "generate", "--threads", "1", "--level", level, "-n"], count)
        theirs = ms_each(["qqwing", "--one-line", "--difficulty", their_level, "--generate"], 200)
        print(f"{level}: {ours:.3f} ms; qqwing's {their_level}: {theirs:.1f} ms ({theirs / ours:.0f}x)")


if __name__ == "__main__":
    main(*sys.argv[1:])
