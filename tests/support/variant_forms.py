"""A 9x9 variant as data, and each form of it, written without the program's help."""

from __future__ import annotations

import itertools
import json
import re
import string
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

Cells = tuple[int, ...]
CELLS = range(81)
BOXES = [cell // 27 * 3 + cell % 9 // 3 for cell in CELLS]
DIAGONALS = [tuple(range(0, 81, 10)), tuple(range(8, 73, 8))]


class Variant(NamedTuple):
    """In one order, so that two readings of a puzzle are equal."""

    givens: str
    regions: list[Cells]
    cages: list[tuple[Cells, int]]
    extras: list[Cells]
    diagonals: list[Cells]

    def label(self, cell: int) -> int:
        return next(i for i, region in enumerate(self.regions) if cell in region)

    def cage(self, cell: int) -> int:
        return next(i for i, (cells, _) in enumerate(self.cages) if cell in cells)

    def is_solved_by(self, digits: str) -> bool:
        lines = [tuple(range(i, i + 9)) for i in range(0, 81, 9)]
        lines += [tuple(range(i, 81, 9)) for i in range(9)]
        groups = lines + self.regions + self.extras + self.diagonals + [c for c, _ in self.cages]
        return (
            re.fullmatch(self.givens.replace(".", "[1-9]"), digits) is not None
            and all(len({digits[cell] for cell in group}) == len(group) for group in groups)
            and all(sum(int(digits[c]) for c in cells) == total for cells, total in self.cages)
        )


def from_fpuzzles(text: str) -> Variant:
    def cells_of(item: dict[str, Any]) -> Cells:
        return tuple(sorted(9 * int(name[1]) + int(name[3]) - 10 for name in item["cells"]))

    puzzle = json.loads(text)
    grid = [cell for row in puzzle["grid"] for cell in row]
    labels = [cell.get("region", box) for cell, box in zip(grid, BOXES)]
    return Variant(
        "".join(str(cell.get("value", ".")) for cell in grid),
        sorted(tuple(c for c in CELLS if labels[c] == label) for label in set(labels)),
        sorted((cells_of(c), int(c.get("value", 0))) for c in puzzle.get("killercage", [])),
        sorted(map(cells_of, puzzle.get("extraregion", []))),
        [line for line, key in zip(DIAGONALS, ["diagonal-", "diagonal+"]) if puzzle.get(key)],
    )


def fpuzzles(v: Variant) -> dict[str, Any]:
    def names(cells: Cells) -> list[str]:
        return [f"R{cell // 9 + 1}C{cell % 9 + 1}" for cell in cells]

    grid: list[dict[str, Any]] = [
        {} if given == "." else {"value": int(given), "given": True} for given in v.givens
    ]
    for cell in CELLS:
        if v.label(cell) != BOXES[cell]:
            grid[cell]["region"] = v.label(cell)
    return {
        "size": 9,
        "grid": [grid[i : i + 9] for i in range(0, 81, 9)],
        "diagonal-": DIAGONALS[0] in v.diagonals,
        "diagonal+": DIAGONALS[1] in v.diagonals,
        "killercage": [{"cells": names(cells), "value": str(total)} for cells, total in v.cages],
        "extraregion": [{"cells": names(cells)} for cells in v.extras],
    }


def lz_string(text: str) -> str:
    """lz-string's compressToBase64, without the padding."""
    raw = text.encode("utf-16-be")
    units = [chr(256 * high + low) for high, low in zip(raw[::2], raw[1::2])]
    codes: dict[str, int] = {}
    unsent: set[str] = set()
    bits: list[int] = []
    highest = 2  # that the reader could meet next

    def put(number: int, width: int) -> None:
        bits.extend(number >> i & 1 for i in range(width))

    def send(phrase: str) -> None:
        nonlocal highest
        if phrase in unsent:
            unsent.remove(phrase)
            put(ord(phrase) > 255, highest.bit_length())
            put(ord(phrase), 16 if ord(phrase) > 255 else 8)
            highest += 1
        else:
            put(codes[phrase], highest.bit_length())
        highest += 1

    phrase = ""
    for unit in units:
        if unit not in codes:
            codes[unit] = len(codes) + 3
            unsent.add(unit)
        if phrase + unit not in codes:
            send(phrase)
            codes[phrase + unit] = len(codes) + 3
            phrase = ""
        phrase += unit
    send(phrase)
    put(2, highest.bit_length())
    put(0, 6 - len(bits) % 6)
    symbols = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
    sixes = ("".join(map(str, bits[i : i + 6])) for i in range(0, len(bits), 6))
    return "".join(symbols[int(six, 2)] for six in sixes)


def packed(v: Variant) -> str:
    return lz_string(json.dumps(fpuzzles(v), separators=(",", ":")))


def in_rows(symbols: Iterable[str], between: str = "") -> str:
    cells = list(symbols)
    return "\n".join(between.join(cells[i : i + 9]) for i in range(0, 81, 9))


def region_map(v: Variant, symbols: str = "123456789") -> str:
    return "".join(symbols[v.label(cell)] for cell in CELLS)


def walls(v: Variant, corner: str = "+") -> str:
    def differ(row: int, col: int, up: int, left: int) -> bool:
        places = [(row, col), (row - up, col - left)]
        one, other = (v.label(9 * r + c) if 0 <= r < 9 and 0 <= c < 9 else -1 for r, c in places)
        return one != other

    lines = []
    for row in range(10):
        above = (corner + ("---" if differ(row, col, 1, 0) else "   ") for col in range(9))
        lines.append("".join(above) + corner)
        givens = enumerate(v.givens[9 * row : 9 * row + 9])
        lines.append("".join(f"{' |'[differ(row, col, 0, 1)]} {g} " for col, g in givens) + "|")
    return "\n".join(lines[:-1])


def neighbours(cell: int) -> dict[int, str]:
    steps = [(-9, cell >= 9, "^"), (9, cell < 72, "v"), (-1, cell % 9, "<"), (1, cell % 9 < 8, ">")]
    return {cell + step: arrow for step, is_inside, arrow in steps if is_inside}


def arrows(v: Variant) -> str:
    sums = string.digits + string.ascii_uppercase + string.ascii_lowercase
    symbols = {cells[0]: sums[total] for cells, total in v.cages}
    while len(symbols) < 81:
        for cell in set(CELLS) - set(symbols):
            for other, arrow in neighbours(cell).items():
                if other in symbols and v.cage(other) == v.cage(cell):
                    symbols[cell] = arrow
    return "".join(symbols[cell] for cell in CELLS)


def numbers(v: Variant) -> str:
    cages = (256 * v.cages[v.cage(cell)][1] + v.cage(cell) for cell in CELLS)
    return f"3x3:{'d' if v.diagonals else ''}:k:" + "".join(f"{number}:" for number in cages)


def colours_and_sums(v: Variant) -> str:
    colours: dict[int, int] = {}
    for cells, _ in v.cages:
        taken = {colours.get(other) for cell in cells for other in neighbours(cell)}
        colours |= dict.fromkeys(cells, next(c for c in itertools.count(1) if c not in taken))
    sums = {cells[0]: total for cells, total in v.cages}
    return "".join(str(colours[c]) for c in CELLS) + "," + "".join(f"{sums.get(c, 0):02}" for c in CELLS)


def ksudoku(v: Variant) -> str:
    def turned(cell: int) -> int:
        return cell % 9 * 9 + cell // 9

    def element(name: str, cells: Cells, more: str = "") -> str:
        listed = "".join(f"{turned(cell)} " for cell in cells)
        return f'    <{name}{more} size="{len(cells)}">{listed}</{name}>\n'

    rows = [tuple(range(i, i + 9)) for i in range(0, 81, 9)]
    houses = rows + [tuple(map(turned, row)) for row in rows] + v.regions + v.diagonals + v.extras
    values = "".join(v.givens[turned(i)] for i in CELLS)
    return (
        '<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help="0" msecs-elapsed="1432">\n  <puzzle>\n'
        f'   <graph order="9" type="custom" specific-type="{"KillerSudoku" if v.cages else "Jigsaw"}"'
        f' ncliques="{len(houses)}" sizeX="9" sizeY="9" sizeZ="1">\n'
        + "".join(element("clique", house) for house in houses)
        + "".join(element("cage", cells, f' value="{total}"') for cells, total in v.cages)
        + f"   </graph>\n   <values>{values.translate(str.maketrans('.123456789', '_bcdefghij'))}"
        "</values>\n  </puzzle>\n </game>\n</ksudoku>"
    )


WIKI = "https://www.sudokuwiki.org/"
ANY = "killer,jigsaw,x"

# Each form, with the kind of puzzle to write in it.
FORMS: dict[str, tuple[str, Callable[[Variant], str]]] = {
    "fpuzzles": (ANY, lambda v: json.dumps(fpuzzles(v))),
    "fpuzzles-indented": ("windoku", lambda v: json.dumps(fpuzzles(v), indent=1)),
    "link-fpuzzles": ("killer", lambda v: "https://www.f-puzzles.com/?load=" + packed(v)),
    "link-sudokupad": (ANY, lambda v: "https://sudokupad.app/fpuzzles" + packed(v) + "=="),
    "link-escaped": (
        "windoku",
        lambda v: "sudokupad.app/fpuz" + packed(v).replace("/", "%2F").replace("+", "%2b"),
    ),
    "jigsaw-joined": ("jigsaw", lambda v: v.givens + region_map(v)),
    "jigsaw-letters": ("jigsaw", lambda v: v.givens + " " + region_map(v, "ABCDEFGHI")),
    "jigsaw-from-zero": (
        "jigsaw",
        lambda v: v.givens.replace(".", "0") + ";" + region_map(v, "012345678"),
    ),
    "jigsaw-two-lines": ("jigsaw", lambda v: v.givens + "\n" + region_map(v)),
    "jigsaw-two-lines-letters": ("jigsaw", lambda v: v.givens + "\n" + region_map(v, "abcdefghi")),
    "jigsaw-two-grids": (
        "jigsaw",
        lambda v: in_rows(v.givens, " ") + "\n\n" + in_rows(region_map(v), " "),
    ),
    "jigsaw-two-grids-letters": (
        "jigsaw",
        lambda v: in_rows(v.givens) + "\n\n" + in_rows(region_map(v, "ABCDEFGHI")),
    ),
    "jigsaw-walls": ("jigsaw", walls),
    "killer-numbers": ("killer", numbers),
    "killer-numbers-x": ("killer,x", numbers),
    "killer-arrows": ("killer", arrows),
    "killer-arrow-rows": ("killer", lambda v: in_rows(arrows(v))),
    "wiki-killer": ("killer", lambda v: f"{WIKI}killersudoku.htm?bd={colours_and_sums(v)}"),
    "wiki-killer-bare": ("killer", colours_and_sums),
    "wiki-jigsaw": (
        "jigsaw",
        lambda v: f"{WIKI}jigsaw.htm?shape=33&bd={v.givens.replace('.', '0')}&jigmap={region_map(v)}",
    ),
    "wiki-x": ("x", lambda v: f"{WIKI}SudokuX.aspx?bd={v.givens.replace('.', '0')}"),
    "wiki-windoku": ("windoku", lambda v: f"{WIKI}Windoku.aspx?bd={v.givens.replace('.', '0')}"),
    "ksudoku": (ANY, ksudoku),
}
