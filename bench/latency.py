#!/usr/bin/env python3
"""How quickly the game starts and answers on an 80x23 pseudo-terminal, and what it costs idle.

Each time is shown beside that of `cat` on the same terminal, and of one synced write.
Usage: bench/latency.py
"""

import contextlib
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from harness import CLASSIC, NONET, Pty, environment

QUIET_S = 0.02
IDLE_S = 5


def drain(terminal: Pty, start: float) -> tuple[float, int]:
    """Milliseconds from `start` to the last byte of the answer, and its length."""
    length = len(terminal.read(1))
    last = time.perf_counter()
    while fresh := terminal.read(QUIET_S):
        length += len(fresh)
        last = time.perf_counter()
    return (last - start) * 1000, length


def start_ms(command: list[str], home: str, last_word: bytes = b"quit") -> float:
    times = []
    for _ in range(21):
        start = time.perf_counter()
        with contextlib.closing(Pty(command, environment(home))) as terminal:
            while last_word not in terminal.output:
                terminal.read(1)
            times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def press(terminal: Pty, keys: list[bytes]) -> tuple[float, int]:
    """The median time and the longest answer."""
    answers = []
    for key in keys:
        start = time.perf_counter()
        terminal.send(key)
        answers.append(drain(terminal, start))
    return statistics.median(ms for ms, _ in answers), max(length for _, length in answers)


def synced_write_ms(home: str) -> float:
    times = []
    for _ in range(21):
        start = time.perf_counter()
        with open(f"{home}/probe", "wb", buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def cpu_ms_and_wakes(pid: int) -> tuple[float, int]:
    nanoseconds, _, wakes = Path(f"/proc/{pid}/schedstat").read_text().split()
    return int(nanoseconds) / 1e6, int(wakes)


def report(what: str, ms: float, floor_ms: float, floor: str, extra: str = "") -> None:
    print(f"{what:24}{ms:6.2f} ms  {ms / floor_ms:5.1f}x {floor:14}{extra}")


def measure(home: str) -> None:
    report("first frame", start_ms([NONET], home), start_ms(["echo"], home, b"\n"), "echo")
    with contextlib.closing(Pty(["cat"], environment(home))) as terminal:
        echo_ms = press(terminal, [b"\n"] * 21)[0]

    tour = ([b"l"] * 9 + [b"j"]) * 9
    with contextlib.closing(Pty([NONET, CLASSIC], environment(home))) as game:
        game.expect(b"quit")
        for layout, first_key in [("classic", b"\t"), ("wide", b"a")]:
            press(game, [first_key])
            ms, longest = press(game, tour)
            report(f"cursor move, {layout}", ms, echo_ms, "cat", f"at most {longest} bytes")
        ms = press(game, [b"4", b"x"] * 40)[0]
        report("digit, with its save", ms, synced_write_ms(home), "synced write")

        cpu_ms, wakes = cpu_ms_and_wakes(game.process.pid)
        time.sleep(IDLE_S)
        later_ms, later_wakes = cpu_ms_and_wakes(game.process.pid)
        share = (later_ms - cpu_ms) / (IDLE_S * 1000)
        print(f"{'idle':24}{share:9.3%} of a core, {later_wakes - wakes} wakes in {IDLE_S} s")


def age(home: str, moves: int, games: int) -> None:
    """Gives the saved game a long history, and the player a long past."""
    state = Path(home, ".local/state/nonet")
    (path,) = state.glob("games/*.json")
    game = json.loads(path.read_text())
    history = [{"kind": "enter", "at": "r1c3", "cells": {"r1c3": {"digit": d}}} for d in "12"]
    game |= {"moves": history * (moves // 2), "moves_made": moves, "cells": history[1]["cells"]}
    game["view"]["cursor"] = "r1c3"
    path.write_text(json.dumps(game))
    (state / "archive").mkdir(exist_ok=True)
    won = {"level": "easy", "size": 9, "result": {"outcome": "won", "clock_ms": 9, "date": "2026-01-01"}}
    for number in range(games):
        (state / f"archive/{number}.json").write_text("{}")
    records = {"version": 1, "games": {str(number): won for number in range(games)}}
    (state / "statistics.json").write_text(json.dumps(records))


def measure_age(home: str) -> None:
    with contextlib.closing(Pty([NONET, CLASSIC], environment(home))) as game:
        game.expect(b"quit")
    figures = []
    for moves, games in [(2, 0), (2, 1000), (10000, 1000)]:
        age(home, moves, games)
        first_ms = start_ms([NONET], home)
        with contextlib.closing(Pty([NONET], environment(home))) as game:
            game.expect(b"quit")
            time.sleep(0.2)
            game.read()
            figures.append((first_ms, press(game, [b"4", b"x"] * 20)[0]))
        if games:
            print(f"after {moves} moves and {games} games:")
            report("  first frame", figures[-1][0], figures[0][0], "a new game")
            report("  digit, with its save", figures[-1][1], figures[0][1], "a new game")


if __name__ == "__main__":
    for part in (measure, measure_age):
        with tempfile.TemporaryDirectory() as folder:
            part(folder)
