import random
import unittest

from harness import TerminalTest, run
from pigeonholes import in_a_row, orientations, reason_is_true

PUZZLES = [in_a_row(box, random.Random(box)) for box in (4, 5)]


class Pigeonholes(TerminalTest):
    def test_each_orientation_is_refuted_with_a_true_reason(self):
        puzzles = [turned for puzzle in PUZZLES for turned in orientations(puzzle)]
        answers = run("check", "--timeout", "10", text="\n".join(puzzles)).stdout.splitlines()
        self.assertEqual(len(answers), 16)
        for puzzle, answer in zip(puzzles, answers):
            self.assertTrue(answer.startswith("none (") and reason_is_true(puzzle, answer), answer)

    def test_each_command_names_the_house(self):
        commands = ["solve --format grid", "check", "hint", "explain", f"print -o {self.home}/out.pdf"]
        for command in commands:
            result = run(*command.split(), PUZZLES[1])
            self.assertTrue(reason_is_true(PUZZLES[1], result.stdout + result.stderr), result)
            self.assertEqual(result.returncode, 1)

    def test_so_does_the_game(self):
        game = self.tmux()
        game.do("resize-window", "-x", "150", "-y", "40")
        game.start(PUZZLES[0])
        game.expect(r"No solution[\s\S]*8 digits")
        game.press("H T")
        game.expect(r"Enter a puzzle[\s\S]*8 digits")


if __name__ == "__main__":
    unittest.main()
