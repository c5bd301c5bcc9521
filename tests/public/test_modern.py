"""Setters' puzzles with thermometers, arrows, dots and lines are written as they were read."""

import json
import unittest

from harness import public_data, run

VARIANTS = public_data("variants")


def rows_of(name):
    return [line.split("\t") for line in (VARIANTS / name).read_text().splitlines()]


class Modern(unittest.TestCase):
    def test_every_puzzle_keeps_its_rules_when_written_again(self):
        for name, puzzle, _ in rows_of("modern.tsv"):
            with self.subTest(name):
                original = json.loads(puzzle)
                for key in ("ruleset", "line"):  # with these, reading would solve it
                    original.pop(key, None)
                written = run("convert", "--format", "fpuzzles", text=json.dumps(original)).stdout
                self.assertEqual(clues_of(json.loads(written)), clues_of(original))


def clues_of(puzzle):
    """Each line, dot and so on, in a form that does not depend on how items are grouped."""
    clues = set()
    for key, member in puzzle.items():
        if key in ("size", "grid", "title", "author", "solution", "line", "truecandidatesoptions"):
            continue
        for item in member if isinstance(member, list) else [member] if member else []:
            if not isinstance(item, dict):
                clues.add((key, item))
                continue
            value = item.get("value") or None
            if (key, value) in (("whispers", "5"), ("killercage", "0")):
                value = None
            place = item.get("cells") or [item.get("cell")]
            for line in item.get("lines", [[]]):
                clues.add((key, frozenset(place), tuple(line), value, tuple(item.get("values", ()))))
    return clues


if __name__ == "__main__":
    unittest.main()
