"""Grids where some digits fit too few cells of a house, and their orientations."""

from __future__ import annotations

import math
import random
import re

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"


def orientations(puzzle: str) -> list[str]:
    """Its four turns, and their mirror images."""
    size = math.isqrt(len(puzzle))
    rows = [puzzle[start : start + size] for start in range(0, len(puzzle), size)]
    found = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        found += ["".join(rows), "".join(row[::-1] for row in rows)]
    return found


def in_a_row(box: int, chance: random.Random) -> str:
    """Digits that are barred from all of the top row but two of its boxes, less a cell or more."""
    size = box * box
    digits = chance.sample(SYMBOLS[:size], 2 * box)
    grid = [["."] * size for _ in range(size)]
    places = [(row, col) for row in range(1, box) for col in range(box)][: len(digits)]
    for stack in range(2, box):
        for digit, (row, col) in zip(digits, places):
            grid[1 + (row + stack) % (box - 1)][stack * box + col] = digit
    grid[0][0] = next(symbol for symbol in SYMBOLS if symbol not in digits)
    return "".join(map("".join, grid))


def reason_is_true(puzzle: str, reason: str) -> bool:
    """Works out the candidates afresh, and counts the cells that the named digits fit."""
    found = re.search(r"the (\d+) digits (.+) fit only (\d+) cells? of (row|column|box) (\d+)", reason)
    if not found:
        return False
    size = math.isqrt(len(puzzle))
    box = math.isqrt(size)

    def houses(cell: int) -> set[tuple[str, int]]:
        row, col = divmod(cell, size)
        return {("row", row), ("column", col), ("box", row // box * box + col // box)}

    digits = re.findall(r"\b[1-9A-P]\b", found[2])
    house = (found[4], int(found[5]) - 1)
    barred = {d: {h for cell, given in enumerate(puzzle) if given == d for h in houses(cell)} for d in digits}
    empty = [cell for cell, given in enumerate(puzzle) if given == "." and house in houses(cell)]
    fitting = [cell for cell in empty if any(not houses(cell) & barred[digit] for digit in digits)]
    is_lacking = all(house not in barred[digit] for digit in digits)
    return is_lacking and len(fitting) == int(found[3]) < int(found[1]) == len(digits)
