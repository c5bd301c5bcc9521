"""Checks the steps that add up: cages, the rule of 45, and what follows from the ways to make a sum."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from step_logic import CELL, COUNTS, Argument, Board, Cells, Claim, each, marks, read_cells, read_numbers, require
from step_rules import SYMBOLS

Options = dict[str, set[int]]  # the values that each cell may have


class Sum(NamedTuple):
    signs: dict[str, int]  # of each empty cell: 1, or -1 if it is subtracted
    total: int

    def terms(self) -> str:
        return "".join(("+" if sign > 0 else "-") + cell for cell, sign in self.signs.items()).lstrip("+")


def value(digit: str) -> int:
    return SYMBOLS.index(digit) + 1


def values(digits: Iterable[str]) -> set[int]:
    return set(map(value, digits))


def symbols(numbers: Iterable[int]) -> list[str]:
    return [SYMBOLS[number - 1] for number in numbers]


def is_distinct(board: Board, of: Sum) -> bool:
    pairs = itertools.combinations(of.signs, 2)
    return min(of.signs.values()) > 0 and all(one in board.shape.peers[other] for one, other in pairs)


def combinations(board: Board, of: Sum, options: Options) -> set[frozenset[int]]:
    require(is_distinct(board, of), "those cells may repeat a digit")
    found: set[frozenset[int]] = {frozenset()}
    for cell in of.signs:
        found = {some | {one} for some in found for one in options[cell] - some if sum(some) + one <= of.total}
    return {some for some in found if sum(some) == of.total}


def can_make(board: Board, of: Sum, options: Options) -> bool:
    def fill(cells: list[str], total: int, left: Options) -> bool:
        cell, *rest = cells
        if not rest:
            return total * of.signs[cell] in left[cell]
        peers = board.shape.peers[cell]
        return any(
            fill(rest, total - of.signs[cell] * one, {c: left[c] - {one} if c in peers else left[c] for c in rest})
            for one in left[cell]
        )

    if is_distinct(board, of):
        return bool(combinations(board, of, options))
    return fill(list(of.signs), of.total, options)


def candidates(board: Board, of: Sum) -> Options:
    return {cell: values(board.candidates[cell]) for cell in of.signs}


def cage_named(board: Board, name: str) -> tuple[Sum, list[int]]:
    """What is left of it, and the digits that it has."""
    require(name in board.shape.sums, f"there is no {name}")
    cells, total = board.shape.sums[name]
    held = [value(board.digits[cell]) for cell in cells if cell in board.digits]
    empty = [cell for cell in board.shape.cells if cell in cells and cell not in board.digits]
    require(empty, f"{name} is full")
    return Sum(dict.fromkeys(empty, 1), total - sum(held)), held


# ---- What follows from a sum. Only what the words say of its cells may be used. ----


def narrow(text: Argument, options: Options, lacks: str | None) -> None:
    for part in lacks.split("; ") if lacks else []:
        cells = read_cells(part) or list(options)
        require(options.keys() >= set(cells), "those cells are not in the sum")
        require(not part.startswith("Neither") or len(cells) == 2, "wrong count")
        named = values(re.findall(r"\b[1-9A-P]\b", part))
        for cell in cells:
            options[cell] = options[cell] & named if "only" in part else options[cell] - named
            require(values(text.board.candidates[cell]) <= options[cell], f"not so of {cell}: {part}")


def by_combinations(text: Argument, of: Sum, ways: set[frozenset[int]]) -> None:
    board, cells = text.board, list(of.signs)
    used = set(symbols(frozenset().union(*ways)))
    if (slots := text.maybe("So {cells} can only be {any_digit}.")) and set(slots[1]) == used:
        lost = set(board.shape.digits) - used
    elif not slots and (slots := text.maybe("So {cells} cannot be {any_digit}.")):
        lost = set(slots[1])
    elif not slots:
        by_held_digits(text, cells, set(symbols(frozenset.intersection(*ways))))
        return
    else:
        lost = used
    require(slots[0] == cells and lost.isdisjoint(used), "that does not follow from the combinations")
    text.proved.update(Claim(False, mark) for mark in each(board.notes(cells) & marks(cells, lost)))


def by_held_digits(text: Argument, cells: list[str], held: set[str]) -> None:
    start = "So they must hold {digits}, "
    houses = None
    if slots := text.maybe(start + "and can do so only in {house}."):
        houses = [text.house(slots[1])]
        named = houses[0].intersection(cells)
    elif slots := text.maybe(start + "and only {cell} can."):
        named = frozenset(slots[1:])
    else:
        slots = text.read(start + "in {any_cell}, and a cell that sees all of those cannot.")
        named = frozenset(slots[1])
    require(held.issuperset(slots[0]), "a combination lacks one of those")
    require(named <= set(cells), "those cells are not in the sum")
    require(all(text.board.places(cells, digit) <= named for digit in slots[0]), "it has other places")
    text.conclude(text.read("Then {outcome}.")[0], [marks(named, digit) for digit in slots[0]], houses)


def by_one_cell(text: Argument, of: Sum, options: Options) -> tuple[str, set[int]]:
    """A cell, and values that it cannot have."""

    def others_than(cell: str, total: int) -> Sum:
        require(cell in of.signs, f"{cell} is not in the sum")
        return Sum({other: sign for other, sign in of.signs.items() if other != cell}, total)

    board = text.board
    if slots := text.maybe("Without {cell}, they make [at least {number}][ and ][at most {number}]."):
        cell, least, most = slots
        highest = len(of.signs) * len(board.shape.digits)
        totals = [total for total in range(highest) if can_make(board, others_than(cell, total), options)]
        require(min(of.signs.values()) > 0 and totals, "they make no total")
        require(least in (None, totals[0]) and most in (None, totals[-1]), f"they make {totals}")
        return cell, {one for one in options[cell] if not (least or 0) <= of.total - one <= (most or highest)}
    start = "If {cell} were {any_digit}, "
    if slots := text.maybe(start + "{cell} would have to be {numbers}."):
        cell, digits, other, rests = slots
        require(list(others_than(cell, 0).signs) == [other], "that is not the other cell")
        sign = of.signs[other]
    else:
        cell, digits, name, rests = text.read(start + "{words} would have to make {numbers}, and they cannot.")
        others = others_than(cell, 0)
        sign = max(others.signs.values())
        require(name == (others.terms() if -sign in others.signs.values() else "the others"), "other cells")
    require(rests == [sign * (of.total - of.signs[cell] * value(digit)) for digit in digits], "wrong arithmetic")
    require(not can_make(board, of, {**options, cell: values(digits)}), "they can")
    return cell, values(digits)


def argue(text: Argument, of: Sum, barred: Iterable[int] = (), required: Iterable[int] = ()) -> None:
    board = text.board
    options = {cell: values(board.shape.digits).difference(barred) for cell in of.signs}
    if slots := text.maybe("{lacks}, which leaves only {combinations}.") or text.maybe(
        "[{lacks}]That can only be {combinations}."
    ):
        narrow(text, options, slots[0])
        ways = {some for some in combinations(board, of, options) if some.issuperset(required)}
        listed = sorted(sorted(way) for way in ways)
        require(listed == sorted(slots[1]), f"the ways are {listed}")
        by_combinations(text, of, ways)
        return
    if slots := text.maybe("{lacks}, which leaves only {any_digit} for {cell}.") or text.maybe(
        "[{lacks}]That leaves only {any_digit} for {cell}."
    ):
        lacks, digits, cell = slots
        narrow(text, options, lacks)
        require(cell in options, f"{cell} is not in the sum")
        lost = {one for one in options[cell] if not can_make(board, of, {**options, cell: {one}})}
        require(options[cell] - lost == values(digits), f"it leaves {sorted(options[cell] - lost)}")
    else:
        narrow(text, options, (text.maybe("{lacks}.") or [None])[0])
        cell, lost = by_one_cell(text, of, options)
    text.conclude(text.read("So {outcome}.")[0], [Claim(False, marks([cell], symbols(lost)))], [])


def fill_last_cell(text: Argument, of: Sum) -> list[Claim]:
    require(len(of.signs) == 1 and 0 < of.total <= len(text.board.shape.digits), "that is no one digit")
    return [Claim(True, marks(of.signs, symbols([of.total])))]


# ---- Cages ----


def last_cell(text: Argument) -> None:
    if slots := text.maybe("{Cage} has just one cell, so {outcome}."):
        of, held = cage_named(text.board, slots[0])
        require(not held, "it has more")
    else:
        slots = text.read("{Cage} has {terms}, so it needs {number} from its last cell: {outcome}.")
        of, held = cage_named(text.board, slots[0])
        require((sorted(slots[1]), slots[2]) == (sorted(held), of.total), "wrong arithmetic")
    text.conclude(slots[-1], fill_last_cell(text, of), [])


def cage(text: Argument) -> None:
    if slots := text.maybe("{Cage} needs {number} from {count} cells."):
        slots.insert(1, [])
    name, terms, total, count = slots or text.read(
        "{Cage} has {terms}, so it needs {number} from its other {count} cells."
    )
    of, held = cage_named(text.board, name)
    require((sorted(terms), total, count) == (sorted(held), of.total, len(of.signs)), "wrong arithmetic")
    required = []
    if slots := text.maybe("One of them is {digit}, as {house} has no other place for it."):
        places = text.board.places(text.house(slots[1]), slots[0])
        require(places and places <= of.signs.keys(), "it has other places")
        required.append(value(slots[0]))
    argue(text, of, held, required)


# ---- The rule of 45 ----

ADDITION = r"(\d+)(?: \(([\d+]+)\))?"
PARTS = {
    "whole": rf"(?:its|their) whole cages? makes? {ADDITION}",
    "crossing": rf"(?P<count>[a-z]+) cages? that sticks? out makes? {ADDITION}",
    "inside": rf"(?:its|their) (?:other )?digits? (?:make|is) {ADDITION}",
    "outside": rf"less the {ADDITION} placed outside",
}
CELLS = rf"{CELL}(?:(?:, | and ){CELL})*"
EQUATION = re.compile(
    rf"({CELLS})(, which sticks? out,)? (?:is|add up to) "
    rf"(?:(\d+)|(?:the same as|(\d+) (more|less) than) ({CELLS})(?: together)?)"
)


def read_account(words: str) -> dict[str, list[int]]:
    """The terms of each of the PARTS, which must add up as they are said to."""
    account: dict[str, list[int]] = {kind: [] for kind in PARTS}
    words, _, in_all = (words[:1].lower() + words[1:]).partition(": ")
    for part in re.split(", | and ", words) if words else []:
        kind = next((kind for kind, pattern in PARTS.items() if re.fullmatch(pattern, part)), "")
        match = re.fullmatch(PARTS[kind], part) if kind else None
        require(match and not account[kind], f"unknown words: {part}")
        assert match
        total, terms = match.groups()[-2:]
        account[kind] = sorted(read_numbers(terms or total))
        require(sum(account[kind]) == int(total), f"{terms} is not {total}")
        require(kind != "crossing" or match["count"] == COUNTS[len(account[kind])], "wrong count")
    require(not in_all or in_all == f"{counted(account)} in all", "wrong arithmetic")
    return account


def counted(account: dict[str, list[int]]) -> int:
    return sum(sum(terms) * (-1 if kind == "outside" else 1) for kind, terms in account.items())


def read_equation(words: str, area: Cells) -> Sum:
    match = EQUATION.fullmatch(words)
    require(match, f"unknown words: {words}")
    assert match
    added, sticks_out, total, difference, way, subtracted = match.groups()
    read_cells(words)
    require(bool(sticks_out) == area.isdisjoint(read_cells(added)), "those are on the other side")
    signs = dict.fromkeys(read_cells(added), 1) | dict.fromkeys(read_cells(subtracted or ""), -1)
    return Sum(signs, int(total or difference or 0) * (-1 if way == "less" else 1))


def cages_with(cages: list[tuple[Cells, int]], totals: list[int]) -> Iterator[list[Cells]]:
    """Each way to pick cages that have those totals."""
    picks = (
        itertools.combinations([cells for cells, own in cages if own == total], count)
        for total, count in Counter(totals).items()
    )
    return ([cells for some in pick for cells in some] for pick in itertools.product(*picks))


def sums_from(board: Board, area: Cells, total: int, account: dict[str, list[int]]) -> Iterator[Sum]:
    """What the area, less some cages that fit the account, says of the empty cells."""
    touching = [cage for cage in board.shape.sums.values() if not area.isdisjoint(cage[0])]
    for whole, crossing in itertools.product(
        cages_with([cage for cage in touching if cage[0] <= area], account["whole"]),
        cages_with([cage for cage in touching if not cage[0] <= area], account["crossing"]),
    ):
        times = Counter(area)
        times.subtract(cell for cells in whole + crossing for cell in cells)
        placed = [(value(digit), times[cell]) for cell, digit in board.digits.items() if times[cell]]
        if sorted(placed) == sorted([(n, 1) for n in account["inside"]] + [(n, -1) for n in account["outside"]]):
            signs = {cell: sign for cell, sign in times.items() if sign and cell not in board.digits}
            yield Sum(signs, total - counted(account))
            yield Sum({cell: -sign for cell, sign in signs.items()}, counted(account) - total)


def maybe_area_sum(text: Argument) -> Sum | None:
    slots = text.maybe("{Houses} add[s] up to {number}[, so {words}].")
    if not slots:
        return None
    names, total, equation = slots
    area = text.union(names)
    require(total == len(names) * sum(values(text.board.shape.digits)), "wrong total")
    account, equation = ("", equation) if equation else text.read("{words}, so {words}.")
    said = read_equation(equation, area)
    require(said in sums_from(text.board, area, total, read_account(account)), "the cages do not give that")
    return said


def split(text: Argument, inside: Sum) -> Sum:
    name, terms, total, cells = text.read("That splits {cage}, and leaves {difference} = {number} for {cells}.")
    of, held = cage_named(text.board, name)
    require(set(inside.signs.values()) == {1}, "that is no part of a cage")
    require(sorted([*inside.signs, *cells]) == sorted(of.signs), "those are not the two parts")
    right = [of.total + sum(held), inside.total, *([sum(held)] if held else [])]
    require((terms, total) == (right, of.total - inside.total), "wrong arithmetic")
    return Sum(dict.fromkeys(cells, 1), total)


def area_sum(text: Argument) -> Sum:
    of = maybe_area_sum(text)
    require(of, "no houses are added up")
    assert of
    return of


def rule_of_45(text: Argument) -> None:
    text.proved.update(fill_last_cell(text, area_sum(text)))


def innies(text: Argument) -> None:
    argue(text, area_sum(text))


def cage_splitting(text: Argument) -> None:
    argue(text, split(text, area_sum(text)))


# ---- In chains and nets ----


def maybe_cage_link(text: Argument) -> list[Claim]:
    """The claim that it cites, and the one that follows."""
    board = text.board
    if slots := text.maybe("As {claim}, {claim}: {cage} must hold it, and has no other place for it."):
        of, _ = cage_named(board, slots[2])
        digit = min(slots[1].marks)[1]
        require(all(value(digit) in some for some in combinations(board, of, candidates(board, of))), "it need not")
        text.prove(slots[1:2], [slots[0], marks(board.places(of.signs, digit), digit)], [])
    elif slots := text.maybe("As {claim}, {claim}: {cage} needs {number} from the two."):
        of, _ = cage_named(board, slots[2])
        both = sorted(slots[0].marks | slots[1].marks)
        require(slots[0].true and [cell for cell, _ in both] == sorted(of.signs), "those are not its cells")
        require(slots[3] == of.total != sum(value(digit) for _, digit in both), "wrong arithmetic")
    return slots[:2]


def maybe_net_line(text: Argument, sums: dict[str, Sum]) -> tuple[list[Claim], list[Claim]] | None:
    """The claims that it cites, and those that follow: none at a contradiction. `sums` are those
    that earlier lines worked out."""
    board = text.board
    if new := maybe_area_sum(text):
        sums[f"the sum {new.terms()} = {new.total}"] = new
    for start in ("As {claims}, {sum} ", "But as {claims}, {sum} ", "[{claims}]In any case {sum} "):
        if slots := text.maybe(start + "needs {digit} in {cell}."):
            supposed = {slots[3]: values(board.candidates[slots[3]]) - values(slots[2])}
            results = [Claim(True, marks(slots[3:], slots[2]))]
        elif slots := text.maybe(start + "cannot be made with {any_digit} in {cell}."):
            supposed = {slots[3]: values(slots[2])}
            results = [Claim(False, mark) for mark in each(marks(slots[3:], slots[2]))]
        elif slots := text.maybe(start + "cannot be made."):
            supposed, results = {}, []
        else:
            continue
        cited = slots[0] or []
        of = sums.get(slots[1]) or cage_named(board, slots[1])[0]
        require(supposed.keys() <= of.signs.keys(), "that cell is not in the sum")
        options = candidates(board, of) | supposed
        for claim in cited:
            for cell, digit in board.shape.rivals[min(claim.marks)] if claim.true else claim.marks:
                options.get(cell, set()).discard(value(digit))
        require(not can_make(board, of, options), "it can be made")
        return cited, results
    return None
