#!/usr/bin/env python3
"""How quickly the game starts and answers on an 80x23 pseudo-terminal, and what it costs idle.

Each time is shown beside that of `cat` on the same terminal, and of one synced write.
Usage: NONET=build-test/nonet bench/latency.py, in a build that has the tests
"""

import contextlib
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from harness import CLASSIC, HINDERED, NONET, Pty, environment

QUIET_S = 0.02
IDLE_S = 5
BARE_SAVER = """import os, sys
file = os.open(sys.argv[1], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
os.write(1, b"ready")
while os.read(0, 1):
    os.write(file, bytes(200)); os.fsync(file); os.write(1, b".")
"""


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


def bare_save_ms(home: str) -> float:
    """The least that any program takes to save a key before it answers."""
    command = [sys.executable, "-c", BARE_SAVER, f"{home}/bare"]
    with contextlib.closing(Pty(command, environment(home))) as terminal:
        terminal.expect(b"ready")
        return press(terminal, [b"\n"] * 80)[0]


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
        sync_ms = synced_write_ms(home)
        report("digit, with its save", ms, sync_ms, "synced write")
        report("bare append, sync, echo", bare_save_ms(home), sync_ms, "synced write")

        cpu_ms, wakes = cpu_ms_and_wakes(game.process.pid)
        time.sleep(IDLE_S)
        later_ms, later_wakes = cpu_ms_and_wakes(game.process.pid)
        share = (later_ms - cpu_ms) / (IDLE_S * 1000)
        print(f"{'idle':24}{share:9.3%} of a core, {later_wakes - wakes} wakes in {IDLE_S} s")


def play_moves(home: str, count: int) -> None:
    """Leaves a game in which that many moves have been made, a few keys at a time."""
    with contextlib.closing(Pty([NONET, CLASSIC], environment(home))) as game:
        game.expect(b"quit")
        game.send(b"\t")
        for _ in range(count // 2):
            game.send(b"12")
            game.read(0.002)
            game.output = b""
        game.send(b"q")
        game.finish()


def add_a_past(home: str, games: int, results: int) -> None:
    state = Path(home, ".local/state/nonet")
    (path,) = state.glob("games/*.json")
    text = re.sub(r'"saved_us":\d+', '"saved_us":1', path.read_text())
    for number in range(games):
        (state / f"games/{number}.json").write_text(text)
    lines = (f"easy 9 won {1 + n * 7919 % 10**6} {2000 + n // 5000}-01-01 {n:016x}\n" for n in range(results))
    (state / "statistics.json").write_text('{"version":2}\n' + "".join(lines))


def key_ms(home: str, lead: bytes, keys: list[bytes]) -> float:
    """The median time of the first of `keys`, which the others undo."""
    with contextlib.closing(Pty([NONET], environment(home))) as game:
        game.expect(b"quit")
        time.sleep(0.2)
        game.read()
        press(game, [lead])
        times = []
        for _ in range(21):
            times.append(press(game, keys[:1])[0])
            press(game, keys[1:])
        return statistics.median(times)


def measure_long_game(home: str) -> None:
    figures = []
    for moves in (2, 10000):
        play_moves(home, moves)
        figures.append((start_ms([NONET], home), key_ms(home, b"x", [b"4", b"x"])))
    print("after 10000 moves:")
    report("  first frame", figures[1][0], figures[0][0], "a new game")
    report("  digit, with its save", figures[1][1], figures[0][1], "a new game")


def measure_long_past(home: str) -> None:
    play_moves(home, 2)
    new_ms = start_ms([NONET], home)
    add_a_past(home, games=10000, results=100000)
    print("with 10000 unfinished games and 100000 results:")
    report("  first frame", start_ms([NONET], home), new_ms, "a new start")
    report("  the list of games", key_ms(home, b"m", [b"3", b"\033"]), new_ms, "a new start")
    report("  the statistics", key_ms(home, b"m", [b"5", b"\033"]), new_ms, "a new start")


def measure_slow_disk(home: str) -> None:
    """Types a hundred digits a second into one cell, and times each to the screen."""
    keys, period_s = b"123456789" * 30, 0.01
    drawn = re.compile(rb"[;[]7m ?([1-9])")  # only the cursor is in reverse
    with contextlib.closing(Pty([HINDERED, "." * 80 + "1"], environment(home, NONET_SYNC_MS="25"))) as game:
        game.expect(b"quit")
        time.sleep(0.2)
        game.read()
        sent: list[float] = []
        shown, worst_s = 0, 0.0
        start = time.perf_counter()
        while shown < len(keys) and time.perf_counter() < start + 60:
            if len(sent) < len(keys) and time.perf_counter() >= start + len(sent) * period_s:
                game.send(keys[len(sent) : len(sent) + 1])
                sent.append(time.perf_counter())
            for digit in drawn.findall(game.read(0.001)):
                worst_s = max(worst_s, time.perf_counter() - sent[shown])
                shown = keys.index(digit, shown) + 1
        assert shown == len(keys), "the last key was never shown"
    report("held key, 25 ms syncs", worst_s * 1000, 25, "one sync", "behind at worst")


def measure_slow_solver(home: str) -> None:
    """The slowest answers to Esc and to q, over the keys that wait for a search."""
    worst = {b"\033": 0.0, b"q": 0.0}
    for keys in [b"", b"H", b"c", b"B", b"S", b"W1", b"Nl1", b"E12", b"E12\r", b"m7\r\r\r" + b"123456789lj" * 9]:
        for answer in worst:
            with contextlib.closing(Pty([HINDERED, CLASSIC], environment(home, NONET_SLOW_SOLVER=home))) as game:
                game.expect(b"quit")
                game.send(keys or b"m")
                time.sleep(0.25)
                game.read()
                worst[answer] = max(worst[answer], press(game, [answer])[0])
    report("Esc, solver stalled", worst[b"\033"], 25, "Esc's delay", "at worst")
    report("q, solver stalled", worst[b"q"], 25, "Esc's delay", "at worst")


if __name__ == "__main__":
    for part in (measure, measure_long_game, measure_long_past, measure_slow_disk, measure_slow_solver):
        with tempfile.TemporaryDirectory() as folder:
            part(folder)
