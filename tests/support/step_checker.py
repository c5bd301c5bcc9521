"""Checks that a step's words are true of the board, and that they prove its conclusion.

It knows only the puzzle and what the program prints. To check many puzzles, one on each line:
    nonet generate -n 1000 --level master --format line > puzzles.txt
    nonet explain --json puzzles.txt | python3 step_checker.py puzzles.txt
"""

from __future__ import annotations

import functools
import json
import re
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import step_patterns as patterns
import step_sums as sums
from step_logic import Argument, Board, Claim, Marks, Refused
from step_logic import cells_of, digits_of, each, marks, require
from step_rules import SYMBOLS

SET_PLACES = "which cells of an almost locked set hold a digit"

Step = dict[str, Any]
Link = tuple[Claim, Claim, list[Marks]]  # from, to, and what its cells hold if it is an almost locked set


def next_link(text: Argument, last: Claim) -> Link | None:
    """One line of a chain, which must start from where the line before it ended."""
    cells = list(cells_of(last.marks))
    if slots := text.maybe("The {count} cells {cells} hold only {digits}."):
        count, members, digits = slots
        facts = text.hold_only(members, digits)
        require(count == len(members) == len(digits) - 1, "wrong count")
        digit, result = text.read("Without {digit} they need all the rest, so {claim}.")
        require(digit in digits and result.true and not last.true, "that is not how a set is used")
        without = Claim(False, marks(members, digit))
        text.prove([without], [last], [], unsaid=(SET_PLACES, without.marks))
        text.prove([result], [without, *facts], unsaid=(SET_PLACES, marks(members, digits_of(result.marks))))
        return last, result, facts
    if slots := text.maybe("As {claim}, {claim}: {house} has no other place for it."):
        cited, result, name = slots
        (digit,) = digits_of(result.marks)
        # A group may reach outside the house, where it does no harm to be ruled out.
        places = (cells_of(cited.marks) & text.house(name)) | cells_of(result.marks)
        text.prove([result], [cited, text.fits_only(name, digit, places)], [])
    elif slots := text.maybe("As {claim}, it is {digit}, its only other candidate."):
        cited, result = slots[0], Claim(True, marks(cells, slots[1]))
        require(len(cells) == 1, "'it' is several cells")
        text.prove([result], [cited, *text.hold_only(cells, [*digits_of(cited.marks), slots[1]])], [])
    elif slots := text.maybe("As {claim}, it is not {digit}."):
        cited, result = slots[0], Claim(False, marks(cells, slots[1]))
        text.prove([result], [cited], [])
    elif slots := text.maybe("As {claim}, {claim}: they share {group}."):
        cited, result, name = slots
        text.prove([result], [cited], [text.shared(cells_of(cited.marks | result.marks), name)])
    elif slots := text.maybe("As {claim}, {claim}: they see each other."):
        cited, result = slots
        require(digits_of(cited.marks) == digits_of(result.marks), "another digit")
        text.prove([result], [cited])
    elif slots := sums.maybe_cage_link(text):
        cited, result = slots
    else:
        return None
    require(cited == last, "the line before did not say that")
    require(result.true != last.true, "the link leads nowhere")
    require(result.marks <= text.board.notes(cells_of(result.marks)), "that is no candidate")
    return last, result, []


def follow_links(text: Argument, start: Claim) -> tuple[list[Link], Claim]:
    links, last = [], start
    while link := next_link(text, last):
        links.append(link)
        last = link[1]
    return links, last


def chain(text: Argument) -> None:
    (start,) = text.read("Suppose that {claim}.")
    links, last = follow_links(text, start)
    if slots := text.maybe("Then {claim}, which closes a loop."):
        require(slots[0] == start, "that is not where the chain began")
        text.prove([start], [last])
        loop(text, [*links, (last, start, [])])
    elif text.maybe("That contradicts the supposition."):
        text.prove([start.opposite()], [last], [])
        result, outcome = text.read("So {claim} after all, and {outcome}.")
        require(result == start.opposite(), "that is not the opposite of the supposition")
        text.conclude(outcome, [result])
    else:
        ends = text.read("So either {claim}, or {claim}.")
        require(ends == [start.opposite(), last], "those are not the ends of the chain")
        if slots := text.maybe("A cell that sees all of those cannot be {digit}: {outcome}."):
            named = [*ends, *slots[1]]
            require(all(digits_of(claim.marks) == {slots[0]} for claim in named), "another digit")
        outcome = (slots or text.read("In both cases {outcome}."))[-1]
        for end in ends:
            text.conclude(outcome, [end])


def loop(text: Argument, links: list[Link]) -> None:
    """If one claim of a loop holds, all do. So every link has both ends as told, or both reversed."""
    text.read("It holds either as told or with every claim reversed.")
    while not text.done():
        if slots := text.maybe("Both ways the set {cells} keeps its {digit}, so {outcome}."):
            cells, digit, outcome = slots
            kept = marks(cells, digit)
            sets = [link for link in links if cells_of(frozenset().union(*link[2])) == set(cells)]
            tied = [link for link in sets if digit not in digits_of(link[0].marks | link[1].marks)]
            require(tied, "the loop has no such set")
            before, after, facts = tied[0]
            for way in (before, after.opposite()):
                places = marks(cells, digits_of(way.marks))
                text.prove([Claim(True, kept)], [way, *facts], unsaid=(SET_PLACES, places))
            text.conclude(outcome, [kept], unsaid=(SET_PLACES, kept))
            continue
        if slots := text.maybe("Either {claim}, or {claim}, so {outcome}."):
            one, other, outcome = slots
            require(one.true and other.true, "that is no link")
            either = one.marks | other.marks
            text.prove(outcome, [either], [])
        else:
            start = "Either {any_cell} or {any_cell} is {digit}, so {outcome}, as "
            slots = text.maybe(start + "it sees that {digit} wherever it is.")
            slots = slots or text.read(start + "they see that {digit} wherever it is.")
            one, other, digit, outcome, again = slots
            require(all(digits_of(claim.marks) == {digit} == {again} for claim in outcome), "another digit")
            either = marks(one + other, digit)
        require(any(a.true and either == a.marks | b.marks for a, b, _ in links), "the loop has no such link")
        text.conclude(outcome, [either])


def cases(text: Argument) -> None:
    ending = ", and every case has ended alike: {outcome}."
    if opening := text.maybe("In {house}, {any_cell} is {digit}."):
        left = set(text.fits_only(opening[0], opening[2], opening[1]))
        ending = "In {house}, {any_cell} is {digit}" + ending
    else:
        opening = text.read("{cell} is {any_digit}.")
        left = set(text.hold_only(opening[:1], opening[1])[0])
        ending = "{cell} is {any_digit}" + ending
    results: list[list[Claim]] = []
    while left:
        (start,) = text.read(("Now suppose instead" if results else "First suppose") + " that {claim}.")
        require(start.true and start.marks <= left, "that is not one of the cases")
        left -= start.marks
        _, last = follow_links(text, start)
        if slots := text.maybe("Then {outcome}, as that cell is taken."):
            text.prove(slots[0], [last], [])
        else:
            slots = text.read("Then {outcome}, as that {digit} is in sight.")
            require(all(digits_of(claim.marks) == {slots[1]} for claim in [last, *slots[0]]), "another digit")
            text.prove(slots[0], [last])
        results.append(slots[0])
    *again, outcome = text.read(ending)
    require(again == opening, "those were not the cases")
    for result in results:
        text.conclude(outcome, result, [])


def net(text: Argument) -> None:
    """A line names a cell, or a digit of a house, or a sum, and the earlier lines that take its options."""
    board = text.board
    area_sums: dict[str, sums.Sum] = {}

    def options(name: str, digit: str) -> Marks:
        places = board.places(text.house(name), digit)
        require(places, f"{name} has its {digit}")
        return marks(places, digit)

    def notes(cell: str) -> Marks:
        require(cell not in board.digits, f"{cell} is filled")
        return board.notes([cell])

    def suppose(open_ones: list[Claim], known: set[Claim]) -> None:
        while True:
            if slots := text.maybe("Suppose further that {claim}."):
                suppose([*open_ones, *slots], known.union(slots))
                cited, result = text.read("So drop that further supposition: while {claims}, {claim}.")
                require(cited == open_ones and result == slots[0].opposite(), "that is not what was supposed")
                known.add(result)
                continue
            if by_sum := sums.maybe_net_line(text, area_sums):
                require(known.issuperset(by_sum[0]), "no line in force says that")
                if not by_sum[1]:
                    return
                known.update(by_sum[1])
                continue
            if slots := text.maybe("As {claims}, {cell} can only be {digit}."):
                fact, result = notes(slots[1]), Claim(True, marks([slots[1]], slots[2]))
            elif slots := text.maybe("As {claims}, the {digit} of {house} must go in {cell}."):
                fact, result = options(slots[2], slots[1]), Claim(True, marks([slots[3]], slots[1]))
            elif slots := text.maybe("But as {claims}, no digit is left for {cell}."):
                fact, result = notes(slots[1]), Claim(True, frozenset())
            else:
                slots = text.read("But as {claims}, {house} has no place left for {digit}.")
                fact, result = options(slots[1], slots[2]), Claim(True, frozenset())
            require(known.issuperset(slots[0]), "no line in force says that")
            require(result.marks <= fact, "that is not one of the options")
            # Cited lines that clash would prove anything, so each option must fall to one of them.
            for option in each(fact - result.marks):
                ruled_out = (text.follows(Claim(False, option), [line]) for line in slots[0])
                require(any(ruled_out), f"nothing cited rules out {sorted(option)}")
            if not result.marks:
                return
            known.add(result)

    (start,) = text.read("Suppose that {claim}.")
    suppose([start], {start})
    text.conclude(text.read("So the first supposition was wrong: {outcome}.")[0], [start.opposite()], [])


def unknown(_: Argument) -> None:
    raise Refused("the technique is unknown")


# The first pattern that is found in a technique's ID says how its steps must be worded.
FAMILIES: dict[str, Callable[[Argument], None]] = {
    "cage-last-cell": sums.last_cell,
    "cage-splitting": sums.cage_splitting,
    "^cage-": sums.cage,
    "rule-of-45": sums.rule_of_45,
    "innie|hidden-cage": sums.innies,
    "common-peer": patterns.common_peer,
    "leftovers": patterns.leftovers,
    "hidden-house": patterns.hidden_house,
    "full-house": patterns.full_house,
    "hidden-single": patterns.hidden_single,
    "naked-single": patterns.naked_single,
    "pointing|claiming": patterns.intersection,
    "(locked|naked)-(pair|triple|quad)": patterns.naked_subset,
    "hidden-(pair|triple|quad)": patterns.hidden_subset,
    "x-wing|fish$(?<!turbot-fish)": patterns.fish,
    "skyscraper|kite|turbot|empty-rectangle": patterns.two_links,
    "^xyz?-wing": patterns.wing,
    "w-wing": patterns.w_wing,
    "sue-de-coq": patterns.sue_de_coq,
    "remote-pair": patterns.remote_pair,
    "colors": patterns.colours,
    "rectangle": patterns.rectangle,
    "bug": patterns.bug,
    "death-blossom|forcing-chain": cases,
    "chain|loop|aic|als": chain,
    "-net$": net,
}


@functools.cache
def family_of(technique: str) -> Callable[[Argument], None]:
    for pattern, family in FAMILIES.items():
        if re.search(pattern, technique):
            return family
    return unknown


def changes(step: Step) -> list[Claim]:
    found = []
    for key, sign in (("place", "="), ("eliminate", "-")):
        for change in step[key]:
            cell, number = change.split(sign)
            found.append(Claim(key == "place", marks([cell], SYMBOLS[int(number) - 1])))
    return found


def check(board: Board, step: Step) -> set[str]:
    """Raises Refused, or gives the kinds of fact that were true and needed, but not in the words."""
    text = Argument(board, step["text"])
    try:
        family_of(step["technique"])(text)
    except Refused as refusal:
        raise Refused(f"at sentence {text.at}: {refusal}") from None
    require(text.done(), f"more words follow the conclusion: {text.sentences[text.at :]}")
    made = changes(step)
    require(made and Counter(made) == Counter(text.proved), "the words and changes differ")
    for change in made:
        require(change.marks <= board.notes(cells_of(change.marks)), f"{change} is no candidate")
    return text.unsaid


def apply(board: Board, step: Step) -> None:
    for true, ((cell, digit),) in changes(step):
        if true:
            board.place(cell, digit)
        else:
            board.candidates[cell].discard(digit)


class Tally:
    def __init__(self) -> None:
        self.techniques: Counter[str] = Counter()
        self.unsaid: Counter[str] = Counter()
        self.failures: list[str] = []

    def add(self, position: str, steps: list[Step], in_turn: bool = True) -> Board:
        """Steps follow one another, except those of `hint --all`, which all start from the position."""
        board = Board(position)
        for number, step in enumerate(steps, 1):
            self.techniques[step["technique"]] += 1
            try:
                self.unsaid.update(check(board, step))
            except Refused as refusal:
                where = f"{position} step {number}, {step['technique']}"
                self.failures.append(f"{where}: {refusal}\n{step['text']}")
            if in_turn:
                apply(board, step)
        return board


def main() -> int:
    tally = Tally()
    for puzzle, line in zip(Path(sys.argv[1]).read_text().splitlines(), sys.stdin):
        tally.add(puzzle, json.loads(line)["steps"])
    families: Counter[str] = Counter()
    for technique, count in tally.techniques.items():
        families[family_of(technique).__name__.replace("_", " ")] += count
    for failure in tally.failures:
        print(failure)
    for family, count in families.most_common():
        print(f"{count:9} {family}")
    for kind, count in tally.unsaid.items():
        print(f"{count:9} leave unsaid {kind}")
    print(f"{families.total():9} steps of {len(tally.techniques)} techniques, {len(tally.failures)} refused")
    return 1 if tally.failures else 0


if __name__ == "__main__":
    sys.exit(main())
