"""Every step's words are true of the board and prove its conclusion, by a checker that reads only those."""

import functools
import json
import os
import random
import re
import unittest
from pathlib import Path

from harness import run
from step_checker import SET_PLACES, Tally, check
from step_logic import Board, Refused
from step_patterns import FISH_OVERLAP

TRIALS = int(os.environ.get("NONET_TRIALS", "1"))
PRACTICE = Path(__file__).resolve().parents[2] / "assets" / "practice.txt"
PUZZLES = {"easy": 5, "medium": 5, "hard": 10, "expert": 25, "master": 15, "extreme": 2}
# The words leave these to be read from the notes. The checker confirms them there.
KNOWN_GAPS = {SET_PLACES, FISH_OVERLAP}

SUE_DE_COQ = "1..........6.83.94.......2..7..........5...894..2.7..39..8...4.6...749.5..4......"
RECTANGLE = "..5...1.44.......998.....5....1...4.6.1.758...24.8....5.8..........29....6.7....."
BUG = "52.......8..7..6.......6.137..6.....1...957...4...3....75.6..3......8..4...2....6"
TEN_CELLS = (
    ":0000:x:+9+34+2+7+68+1+51+5+6+8+9+4+7238+27+5+13+6+49...7+4+13+9+6+4916+3+82+5+7+76+3+9+2+548+1"
    "3...6........8......9.57...:::"
)
TWELVE = (
    "25........B.....39.C6....84.71....3.......C4..5......2.....6.B.1..A5...."
    "...4..B..69.C28..5..4....17.....A........C.....54.1..8..B.....5.B39..7.A"
)


def output(*arguments, text=""):
    result = run(*arguments, text=text)
    assert result.returncode == 0, result.stderr
    return result.stdout


def steps_of(position, *arguments):
    return json.loads(output(*arguments, "--json", position))["steps"]


@functools.cache
def practice():
    """For each technique, its first practice position and all of its steps there."""
    positions = {}
    for line in PRACTICE.read_text().splitlines():
        positions.setdefault(*line.split(maxsplit=1))
    return {
        name: (position, steps_of(position, "hint", "--technique", name, "--all"))
        for name, position in positions.items()
    }


class Steps(unittest.TestCase):
    def setUp(self):
        self.tally = Tally()

    def assert_sound(self):
        self.assertFalse(self.tally.failures, "\n\n".join(self.tally.failures[:5]))
        self.assertLessEqual(set(self.tally.unsaid), KNOWN_GAPS)

    def explain(self, puzzles, *options):
        lines = output("explain", "--json", *options, text=puzzles).splitlines()
        self.assertEqual(len(lines), len(puzzles.split()))
        for puzzle, line in zip(puzzles.split(), lines):
            board = self.tally.add(puzzle, json.loads(line)["steps"])
            self.assertEqual(len(board.digits), len(puzzle), puzzle)

    def generated(self, *options, count):
        puzzles = output("generate", "-n", str(count * TRIALS), "--seed", "1", "--format", "line", *options)
        self.explain(puzzles)
        self.explain(puzzles, "--easiest")
        self.assert_sound()

    def test_puzzles_of_every_level_by_both_paths(self):
        for level, count in PUZZLES.items():
            self.generated("--level", level, count=count)

    def test_small_puzzles(self):
        self.generated("--size", "6", count=5)

    def test_a_large_puzzle_that_needs_a_wing(self):
        self.explain(TWELVE)
        self.assert_sound()
        self.assertIn("xy-wing", self.tally.techniques)

    def test_every_technique(self):
        for position, steps in practice().values():
            self.tally.add(position, steps, in_turn=False)
        self.assert_sound()
        names = {line.split()[0] for line in output("techniques").splitlines()[:65]}  # the classic ones
        self.assertEqual((set(self.tally.techniques), len(names)), (names, 65))

    def test_answers_about_one_cell(self):
        chance = random.Random(1)
        for puzzle in (SUE_DE_COQ, RECTANGLE):
            start, solved = Board(puzzle), Board(output("solve", "--format", "line", puzzle).strip())
            for cell in chance.sample([cell for cell in start.shape.cells if start.candidates[cell]], 3):
                digit = solved.digits[cell]
                for question in (("--cell", cell), ("--why", f"{cell}={digit}")):
                    board = self.tally.add(puzzle, steps_of(puzzle, "hint", *question))
                    self.assertEqual(board.digits.get(cell), digit)
                for wrong in sorted(start.candidates[cell] - {digit})[:1]:
                    board = self.tally.add(puzzle, steps_of(puzzle, "hint", "--why", f"{cell}-{wrong}"))
                    self.assertNotIn(wrong, board.candidates[cell])
        self.assert_sound()

    def test_puzzles_whose_words_were_once_wrong(self):
        self.explain(f"{SUE_DE_COQ}\n{RECTANGLE}\n", "--easiest")
        self.assert_sound()

    def test_a_bug_that_places_its_digit(self):
        self.explain(BUG)
        self.assert_sound()

    def test_a_sue_de_coq_of_ten_cells(self):
        steps = steps_of(TEN_CELLS, "hint", "--technique", "sue-de-coq", "--all")
        self.tally.add(TEN_CELLS, steps, in_turn=False)
        self.assert_sound()


class Tampering(unittest.TestCase):
    """The checker can fail."""

    def samples(self):
        for position, steps in practice().values():
            board, step = Board(position), min(steps, key=lambda step: len(step["text"]))
            check(board, step)
            yield position, board, step

    def assert_refused(self, board, step, why="", **changes):
        with self.assertRaisesRegex(Refused, why, msg={**step, **changes}):
            check(board, {**step, **changes})

    def assert_edits_refused(self, pattern, replace):
        """Each match in a step of each technique is edited in turn."""
        edits = 0
        for _, board, step in self.samples():
            text = step["text"]
            for match in re.finditer(pattern, text):
                edited = text[: match.start()] + replace(match[0]) + text[match.end() :]
                self.assert_refused(board, step, text=edited)
                edits += 1
        self.assertGreater(edits, 30)

    def test_another_digit(self):
        # Either digit of a remote pair may stand for it.
        digit = r"(?<!row )(?<!column )(?<!box )\b\d(?=s?\b)(?! is either.*other digit)"
        self.assert_edits_refused(digit, following)

    def test_another_cell(self):
        self.assert_edits_refused(r"r\dc\d", following)

    def test_another_house(self):
        self.assert_edits_refused(r"(row|column|box)(e?s)? \d", following)

    def test_a_false_count(self):
        counts = r"\b(two|three|four|five|six|seven|eight)\b"
        self.assert_edits_refused(counts, lambda count: "three" if count == "two" else "two")

    def test_a_dropped_fact(self):
        self.assert_edits_refused(r"(r\dc\d|\b\d)(,| and| or) ", lambda _: "")

    def test_a_dropped_sentence(self):
        self.assert_edits_refused(r"[A-Zr][^.]*\. ", lambda _: "")

    def test_words_that_are_cut_short_or_unknown(self):
        for _, board, step in self.samples():
            for text in (step["text"][:-1], step["text"][:-12], step["text"] + " That is all.", ""):
                self.assert_refused(board, step, text=text)

    def test_an_extra_elimination(self):
        for position, board, step in self.samples():
            solved = Board(output("solve", "--format", "line", position).strip())
            cell = next(cell for cell in board.shape.cells if board.candidates[cell])
            digit = solved.digits[cell]
            eliminate = [*step["eliminate"], f"{cell}-{digit}"]
            self.assert_refused(board, step, "differ", eliminate=eliminate)
            # Put into the words too, it is for the logic to refuse.
            end = list(re.finditer(r"(is|are) (not )?\d((, | or )\d)*", step["text"]))[-1].end()
            text = f"{step['text'][:end]}; {cell} is not {digit}{step['text'][end:]}"
            why = "does not follow|another digit|not what was supposed"
            self.assert_refused(board, step, why, text=text, eliminate=eliminate)

    def test_the_wrong_words_of_an_earlier_release(self):
        for puzzle, mended, why in (
            (SUE_DE_COQ, r", counting 2 once for each house| within its house", "wrong count"),
            (RECTANGLE, r"(?<=uses up 3 and 6 in row 7) and box 8", "does not follow"),
        ):
            steps = steps_of(puzzle, "explain", "--easiest")
            at = next(at for at, step in enumerate(steps) if re.search(mended, step["text"]))
            board = Tally().add(puzzle, steps[:at])
            self.assert_refused(board, steps[at], why, text=re.sub(mended, "", steps[at]["text"]))


def following(text):
    """With the next number in place of its last."""
    return text[:-1] + str(int(text[-1]) % 9 + 1)


if __name__ == "__main__":
    unittest.main()
