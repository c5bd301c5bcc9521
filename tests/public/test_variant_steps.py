import json
import unittest

from harness import public_data, run
from step_checker import SET_PLACES, Tally
from step_patterns import FISH_OVERLAP

VARIANTS = public_data("variants")


class VariantSteps(unittest.TestCase):
    def test_solos_puzzles_are_finished_with_no_reveal_and_every_step_is_proved(self):
        cases = [line.split("\t")[1:] for line in (VARIANTS / "solo.tsv").read_text().splitlines()]
        cases = [(puzzle, solution) for puzzle, solution in cases if len(solution) <= 81]
        self.assertEqual(len(cases), 114)
        answers = run("explain", "--json", text="".join(puzzle + "\n" for puzzle, _ in cases)).stdout.splitlines()
        self.assertEqual(len(answers), len(cases))
        tally = Tally()
        for (puzzle, solution), answer in zip(cases, answers):
            board = tally.add(puzzle, json.loads(answer)["steps"])
            self.assertEqual("".join(board.digits.get(cell, ".") for cell in board.shape.cells), solution)
        self.assertNotIn("reveal", tally.techniques)
        self.assertFalse(tally.failures, "\n\n".join(tally.failures[:5]))
        self.assertLessEqual(set(tally.unsaid), {SET_PLACES, FISH_OVERLAP})


if __name__ == "__main__":
    unittest.main()
