"""Checks the steps that show one pattern: singles, subsets, fish, wings, colours and rectangles."""

from __future__ import annotations

import itertools
from collections import Counter

from step_logic import Argument, Cells, Claim, Marks, cells_of, digits_of, each, marks, require

FISH_OVERLAP = "that a fish's digit is absent where its houses cross"


def full_house(text: Argument) -> None:
    digit, name, outcome = text.read("Only {digit} is missing from {house}, so {outcome}.")
    board, house = text.board, text.house(name)
    held = {(cell, board.digits[cell]) for cell in house if cell in board.digits}
    require(set(board.shape.digits) - digits_of(held) == {digit}, f"{name} lacks something else")
    text.conclude(outcome, [marks(house - cells_of(held), digit)], [])


def hidden_single(text: Argument) -> None:
    start = "In {house}, {digit} fits only {cell}"
    for ending in (
        "[: it was ruled out of {cells} earlier].",
        ": it was ruled out of {cells} earlier, and the {digit} in {cell} blocks the rest.",
        ": it was ruled out of {cells} earlier, and the {digit}s in {cells} block the rest.",
    ):
        if slots := text.maybe(start + ending):
            break
    else:
        slots = text.maybe(start + ": the {digit} in {cell} blocks the other places.")
        slots = slots or text.read(start + ": the {digit}s in {cells} block the other places.")
        slots.insert(3, [])
    name, digit, cell, ruled_out, again, blockers = (*slots, slots[1], [])[:6]
    blockers = [blockers] if isinstance(blockers, str) else blockers
    text.fits_only(name, digit, [cell])
    others = text.house(name) - text.board.digits.keys() - {cell}
    require(others.issuperset(ruled_out or []), f"those are not other empty cells of {name}")
    for blocker in blockers:
        require(text.board.digits.get(blocker) == digit == again, f"{blocker} is not {again}")
        require(text.board.shape.peers[blocker] & others, f"{blocker} blocks nothing")
    places = marks(others.difference(ruled_out or []) | {cell}, digit)
    text.conclude(text.read("So {outcome}.")[0], [places, *each(marks(blockers, digit))])


def naked_single(text: Argument) -> None:
    ending = "[; {digits} {word} ruled out earlier]."
    start = "The row, column and box of {cell}" if text.board.shape.is_classic else "The cells that {cell} sees"
    if slots := text.maybe(start + " hold no digit" + ending):
        slots.insert(1, [])
    slots = slots or text.read(start + " hold {digits}" + ending)
    cell, held, ruled_out, verb = slots
    board = text.board
    seen = {board.digits[peer] for peer in board.shape.peers[cell] if peer in board.digits}
    require(seen == set(held), f"{cell} sees {sorted(seen)}")
    require(not ruled_out or verb == ("was" if len(ruled_out) == 1 else "were"), "wrong verb")
    digit, outcome = text.read("Only {digit} is left, so {outcome}.")
    text.hold_only([cell], [digit])
    require(sorted([*held, *(ruled_out or []), digit]) == list(board.shape.digits), "not every digit once")
    text.conclude(outcome, [marks([cell], digit)], [])


def intersection(text: Argument) -> None:
    name, digit, cells = text.read("In {house}, {digit} fits only {cells}.")
    word, other, outcome = text.read("{word} are in {house}, so {outcome}.")
    require(word == ("Both" if len(cells) == 2 else "All"), "wrong count")
    text.conclude(outcome, [text.fits_only(name, digit, cells)], [text.shared(cells, other)])


def common_peer(text: Argument) -> None:
    name, digit, cells = text.read("In {house}, {digit} fits only {cells}.")
    again, outcome = text.read("A cell that sees all of those cannot be {digit}: {outcome}.")
    require(again == digit, "another digit")
    text.conclude(outcome, [text.fits_only(name, digit, cells)])


def required_digit(text: Argument, start: str, cells: list[str]) -> tuple[list[str], Marks]:
    """Reads where a digit fits among cells that must hold it. Gives the slots of `start` too."""
    *slots, places, digit = text.read(
        start + " only {any_cell} can be {digit}[, and a cell that sees all of those cannot]."
    )
    require(digit not in map(text.board.digits.get, cells), f"they have {digit} already")
    require(text.board.places(cells, digit) == set(places), "it has other places")
    return slots, marks(places, digit)


def leftovers(text: Argument) -> None:
    board = text.board
    lines, regions = text.read("{Houses} hold[s] the same digits as {houses}.")
    sides = text.read("Take away the cells that they share, and {cells} hold[s] the same digit[s] as {cells}.")
    one, other = text.union(lines), text.union(regions)
    require(len(one) == len(other), "wrong count")
    require(list(map(set, sides)) == [one - other, other - one], "other cells are left over")
    if slots := text.maybe("There is no place for {any_digit} in {any_cell}."):
        digits, cells = slots
        require(cells in sides, "those are not the leftovers")
        require(not marks(cells, digits) & board.notes(cells).union(board.digits.items()), "there is")
        fact = Claim(False, marks(sides[cells == sides[0]], digits))
    else:
        holder = text.sentences[text.at].split()[0] if not text.done() else ""
        require(holder in one ^ other, "that is no leftover")
        (_, digit), places = required_digit(text, "{cell} is {digit}; on the other side,", sides[holder in one])
        require({board.digits.get(holder)} == {digit} == digits_of(places), "another digit")
        fact = Claim(True, places)
    text.conclude(text.read("So {outcome}.")[0], [fact])


def hidden_house(text: Argument) -> None:
    lines, count, others, taken = text.read("{Houses} hold {count} of each digit, and {houses} take[s] {count}.")
    (cells,) = text.read("So the cells left over, {cells}, hold each digit once.")
    require(count == len(lines) == len(others) + 1 == taken + 1, "wrong count")
    require(text.union(others).isdisjoint(cells), "those are not left over")
    require(text.union(others).union(cells) == text.union(lines), "other cells are left over")
    if slots := text.maybe("They have {digits} already."):
        require(set(slots[0]) <= set(map(text.board.digits.get, cells)), "they have not")
        fact = Claim(False, marks(set(cells) - text.board.digits.keys(), slots[0]))
    else:
        fact = Claim(True, required_digit(text, "Of them,", cells)[1])
    text.conclude(text.read("So {outcome}.")[0], [fact])


def naked_subset(text: Argument) -> None:
    cells, digits, names = text.read(
        "{cells} can only be {any_digit}, so they use up those digits in {houses}."
    )
    require(len(cells) == len(digits), "the cells do not use up those digits")
    houses = [text.shared(cells, name) for name in names]
    text.conclude(text.read("So {outcome}.")[0], text.hold_only(cells, digits), houses)


def hidden_subset(text: Argument) -> None:
    name, digits, cells = text.read(
        "In {house}, the digits {digits} fit only {cells}, so they fill those cells."
    )
    places = [text.board.places(text.house(name), digit) for digit in digits]
    require(all(places) and set().union(*places) == set(cells), "the digits fit other cells")
    require(len(cells) == len(digits), "the digits do not fill those cells")
    text.conclude(text.read("So {outcome}.")[0], [marks(cells, digit) for digit in digits], [])


def fish(text: Argument) -> None:
    start = "In {houses}, the digit {digit} fits only {houses}"
    slots = text.maybe(start + ", apart from the fins {cells}.")
    slots = slots or text.read(start + "[, apart from the fin {cell}].")
    base_names, digit, cover_names, fins = slots
    fins = [fins] if isinstance(fins, str) else fins or []
    bases, covers = [text.house(name) for name in base_names], [text.house(name) for name in cover_names]
    covered = frozenset().union(*covers)
    for name, base in zip(base_names, bases):
        places = text.board.places(base, digit)
        require(places and places <= covered.union(fins), f"in {name}, {digit} fits {sorted(places)}")
    times = Counter(cell for base in bases for cell in base)
    require(text.board.places(times, digit).issuperset(fins), "a fin is not among those places")
    explained = set()
    while slots := text.maybe("One {digit} in {any_cell} would serve both {houses}, which makes that a fin."):
        require(slots[0] == digit and set(slots[1]) <= set(fins), "that is no fin")
        require(len(slots[2]) == 2 and set(slots[2]) <= set(base_names), "those are not two of the houses")
        for name in slots[2]:
            text.shared(slots[1], name)
        explained.update(slots[1])
    require(covered.intersection(fins) <= explained, "a fin lies in those houses, and no reason is given")
    need = "the {count} {digit}s that they need use up {houses}"
    if fins:
        fin_digit, count, again, used = text.read("If no fin is {digit}, " + need + ".")
        (repeated,) = text.read("If a fin is {digit}, no cell that sees it is.")
        require(digit == fin_digit == repeated, "another digit")
        (outcome,) = text.read("Either way {outcome}.")
        text.prove(outcome, [marks(fins, digit)])
    else:
        count, again, used, outcome = text.read("So " + need + ": {outcome}.")
    require((again, used) == (digit, cover_names), "another digit, or other houses")
    require(count == len(bases) == len(covers), "wrong count")
    facts = [marks((base & covered).difference(fins), digit) for base in bases]
    crossings = marks((cell for cell in times if times[cell] > 1), digit)
    text.conclude(outcome, facts, covers, unsaid=(FISH_OVERLAP, crossings))


def two_links(text: Argument) -> None:
    first, digit, one, second, other = text.read(
        "In {house}, {digit} fits only {cells}; in {house}, only {cells}."
    )
    facts = [text.fits_only(first, digit, one), text.fits_only(second, digit, other)]
    if slots := text.maybe("{cells} share {group}, so at most one is {digit}."):
        text.shared(*slots[:2])
    else:
        slots = text.read("{cells} see each other, so at most one is {digit}.")
        for pair in itertools.combinations(slots[0], 2):
            text.sees(*pair)
    inner, again = slots[0], slots[-1]
    require(again == digit, "another digit")
    ends, outcome = text.read("So {claim}, and {outcome}.")
    text.prove([ends], facts, [frozenset(inner)])
    text.conclude(outcome, [ends])


def wing(text: Argument) -> None:
    pivot, digits = text.read("{cell} is {any_digit}.")
    text.hold_only([pivot], digits)
    results = {digit: marks([pivot], digit) for digit in digits}
    while slots := text.maybe("If it is {digit}, {cell} is {digit}."):
        digit, cell, result = slots
        require(digit in results, f"{pivot} cannot be {digit}")
        facts = [marks([pivot], digit), *text.hold_only([cell], [digit, result])]
        results[digit] = marks([cell], result)
        text.prove([Claim(True, results[digit])], facts, [text.sees(pivot, cell)])
    ends, outcome = text.read("So {claim}, and {outcome}.")
    text.prove([ends], [frozenset().union(*results.values())], [])
    text.conclude(outcome, [ends])


def w_wing(text: Argument) -> None:
    cells, digits = text.read("{cells} are each {any_digit}.")
    require(len(cells) == len(digits) == 2, "wrong count")
    facts = [fact for cell in cells for fact in text.hold_only([cell], digits)]
    digit, name, again, places = text.read(
        "If both were {digit}, {house} would lose its only places for {digit}, {cells}."
    )
    text.prove([Claim(False, text.fits_only(name, again, places))], each(marks(cells, digit)))
    other, outcome = text.read("So one of them is {digit}, and {outcome}.")
    ends = Claim(True, marks(cells, other))
    text.prove([ends], facts, [], banned=[marks(cells, digit)])
    text.conclude(outcome, [ends])


def sue_de_coq(text: Argument) -> None:
    count, cells, digit_count, twice, first, one, second, other, both = text.read(
        "The {count} cells {cells} have {count} digits to share[, counting {digits} once for each house]: "
        "{digits} within {house}; {digits} within {house}[; {digits} within both]."
    )
    twice, both, houses = twice or [], both or [], [text.house(one), text.house(other)]
    counted = len({*first, *second, *both}) + len(twice)
    require(count == len(cells) == digit_count == counted, f"wrong count: there are {counted} digits")
    require(set(twice) == set(first) & set(second), "other digits count twice")
    allowed = marks(houses[0], first) | marks(houses[1], second) | marks(houses[0] & houses[1], both)
    text.hold_only(cells, [*first, *second, *both])
    require(text.board.notes(cells) <= allowed, "a digit is not within its house")
    repeat = "None can repeat within its house" if twice else "None can repeat"
    (outcome,) = text.read(repeat + ", so all are used, and {outcome}.")
    text.conclude(outcome, [allowed & marks([cell], text.board.shape.digits) for cell in cells], houses)


def split_in_two(text: Argument, digit: str, colours: list[list[str]], pairs: list[Cells]) -> list[Marks]:
    """Given that each pair has the digit once, it fills one colour and is absent from the other."""
    require(sorted(colours[0] + colours[1]) == sorted(frozenset().union(*pairs)), "those are other cells")
    facts = [marks(pair, digit) for pair in pairs]
    start = Claim(True, marks(colours[0][:1], digit))
    for case, (full, empty) in ((start, colours), (start.opposite(), colours[::-1])):
        claims = [Claim(True, fact) for fact in each(marks(full, digit))]
        text.prove([*claims, Claim(False, marks(empty, digit))], [case, *facts], pairs)
    return facts


def remote_pair(text: Argument) -> None:
    digits, links = text.read("These cells hold only {digits}, so each pair differs: {pairs}.")
    digit, *groups = text.read(
        "So {digit} is either in {cells}, or else in {cells}; the other digit is in the rest."
    )
    require(len(digits) == 2 and digit in digits, "other digits")
    for one, other, name in links:
        text.hold_only([one, other], digits)
        text.shared([one, other], name)
    split_in_two(text, digit, groups, [text.sees(one, other) for one, other, _ in links])
    (outcome,) = text.read("A cell that sees both groups is neither: {outcome}.")
    for one, other in (digits, digits[::-1]):
        text.conclude(outcome, each(marks(groups[0], one) | marks(groups[1], other)))


def colours(text: Argument) -> None:
    def cluster(links: list[tuple[str, str, str]], template: str) -> list[list[str]]:
        again, *two = text.read(template + " {digit} is either in {cells}, or else in {cells}.")
        require(again == digit, "another digit")
        for one, other, name in links:
            text.fits_only(name, digit, [one, other])
        split_in_two(text, digit, two, [text.sees(one, other) for one, other, _ in links])
        return two

    def clash(one: str, other: str, colour: list[str], rival: list[str]) -> bool:
        text.sees(one, other)
        return (one in colour and other in rival) or (other in colour and one in rival)

    digit, links = text.read("Each of these pairs is the only two places for {digit} in its house: {pairs}.")
    first, second = cluster(links, "That gives two colours:")
    if slots := text.maybe("But {cell} sees {cell}, so the second colour is impossible: {outcome}."):
        require(clash(slots[0], slots[1], second, second), "those are not of the second colour")
        text.conclude(slots[2], [Claim(False, marks(second, digit))], [])
    elif slots := text.maybe("A cell that sees both colours loses it: {outcome}."):
        for colour in (first, second):
            text.conclude(slots[0], each(marks(colour, digit)))
    else:
        third, fourth = cluster(text.read("Likewise {pairs}.")[0], "So")
        if slots := text.maybe(
            "As {cell} sees {cell}, the two second colours are not both true, "
            "so a cell that sees both first colours loses it: {outcome}."
        ):
            require(clash(slots[0], slots[1], second, fourth), "those are not of the second colours")
            for colour in (first, third):
                text.conclude(slots[2], each(marks(colour, digit)))
            return
        a, b, c, d, outcome = text.read(
            "But {cell} sees {cell} and {cell} sees {cell}, "
            "so their colour is false in either case: {outcome}."
        )
        colour = first if a in first else second
        orders = ((third, fourth), (fourth, third))
        require(any(clash(a, b, colour, x) and clash(c, d, colour, y) for x, y in orders), "other colours")
        text.conclude(outcome, [Claim(False, marks(colour, digit))], [])


def rectangle(text: Argument) -> None:
    ending = " were all {any_digit}, the two digits could swap, giving a second solution."
    entered = text.maybe("If {cells}, none of them a given," + ending)
    corners, pair = entered or text.read("If {cells}" + ending)
    board = text.board
    require(board.shape.is_classic, "a swap may break another rule")
    sides = [house for house in board.shape.houses.values() if not house.isdisjoint(corners)]
    # Only then does a swap leave every house with the digits that it had.
    require(all(len(house.intersection(corners)) == 2 for house in sides), "no rectangle in two boxes")
    require(len(corners) == 4 and len(pair) == 2, "wrong count")
    require(board.givens.isdisjoint(corners), "a corner is a given")
    filled = {(cell, board.digits[cell]) for cell in corners if cell in board.digits}
    require(entered or not filled, "a corner is filled")
    lost = text.maybe("That {lost} does not matter: the swap would break no rule.")
    absent = marks(corners, pair) - board.notes(corners)
    require(set(lost[0]) == absent if lost else entered or not absent, f"the corners lack {sorted(absent)}")
    extras = (board.notes(corners) | filled) - marks(corners, pair)
    deadly = [frozenset(zip(corners, digits)) for digits in itertools.product(pair, repeat=4)]
    if slots := text.maybe("Only {cell} can be anything else."):
        require(cells_of(extras) == set(slots), f"{sorted(cells_of(extras))} can be something else")
        facts = [marks([cell], pair) for cell in corners if cell != slots[0]]
        text.conclude(text.read("So {outcome}.")[0], facts, [], deadly)
    elif slots := text.maybe("To avoid that, {any_cell} must be {any_digit}."):
        require(marks(cells_of(extras), digits_of(extras)) == marks(*slots), "other ways avoid it")
        rectangle_escape(text, marks(*slots))
    else:
        rectangle_links(text, corners, pair, sides, deadly)


def rectangle_escape(text: Argument, escape: Marks) -> None:
    facts, houses = [escape], None
    if slots := text.maybe("With {cells}, that uses up {digits} in {houses}."):
        cells, digits, names = slots
        held = digits_of(text.board.notes(cells))
        require(held | digits_of(escape) == set(digits), "those cells hold other digits")
        require(len(digits) == len(cells) + 1 and cells_of(escape).isdisjoint(cells), "wrong count")
        text.hold_only(cells, list(held))
        facts += [marks([cell], digits) for cell in cells]
        houses = [text.shared([*cells, *cells_of(escape)], name) for name in names]
    text.conclude(text.read("So {outcome}.")[0], facts, houses)


def rectangle_links(
    text: Argument, corners: list[str], pair: list[str], sides: list[Cells], deadly: list[Marks]
) -> None:
    plain, digits = text.read("{cells} can only be {any_digit}.")
    require(set(plain) <= set(corners) and digits == pair, "those are not the rectangle's")
    facts = text.hold_only(plain, pair)
    names, digit = text.read("In {houses}, {digit} fits only corners.")
    for name in names:
        places = text.board.places(text.house(name), digit)
        require(places and places <= set(corners), f"in {name}, {digit} fits {sorted(places)}")
        facts.append(marks(text.house(name).intersection(corners), digit))
    put = "So {digit} in {any_cell} would put {digit} in "
    other = text.maybe(put + "the other, and then both digits in {cells}.")
    last = other or text.maybe(put + "{cells}, and then {digit} in the last corner.")
    supposed, starts, forced, cells, *rest = last or text.read(put + "{cells}, and then {digit} in {cell}.")
    for start in starts:
        left = set(corners) - {start, *cells}
        require(len(left) == 1 and left.issuperset(rest[1:]), "that does not go round the corners")
        if other:
            results = [marks(left, forced), *(marks(cells, one) for one in pair)]
        else:
            results = each(marks(cells, forced) | marks(left, rest[0]))
        text.prove([Claim(True, result) for result in results], [marks([start], supposed), *facts], sides)
    (outcome,) = text.read("So {outcome}.")
    refuted = {Claim(False, marks([start], supposed)) for start in starts}
    require(set(outcome) == refuted, "not what was supposed")
    text.conclude(outcome, facts, sides, deadly)


def bug(text: Argument) -> None:
    digit, cell = text.read(
        "Without the {digit} in {cell}, every cell would have two candidates, "
        "and every candidate two places in each row, column and box."
    )
    board = text.board
    require(board.shape.is_classic, "another rule may leave one solution")
    empty = [one for one in board.shape.cells if one not in board.digits]
    rest = board.notes(empty) - {(cell, digit)}
    per_cell = Counter(one for one, _ in rest)
    require(digit in board.candidates[cell], f"{cell} has no {digit}")
    require(all(per_cell[one] == 2 for one in empty), "a cell would not have two candidates")
    for name, house in board.shape.houses.items():
        require(set(Counter(d for one, d in rest if one in house).values()) <= {2}, f"not so in {name}")
    # Then the candidates that one solution leaves unused make up another.
    placed, losses = text.read("Such a grid never has just one solution, so {outcome}[: {outcome}].")
    require(placed == [Claim(True, marks([cell], digit))], "another conclusion")
    text.conclude(losses or placed, placed, [])
