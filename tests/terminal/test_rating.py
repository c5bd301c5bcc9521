import unittest
from pathlib import Path

from harness import TerminalTest

EXPERT = (Path(__file__).parents[2] / "assets/puzzles/expert.txt").read_text().split()[0]


class Rating(TerminalTest):
    def test_an_expert_puzzle_is_rated_during_play(self):
        """That takes more stack than musl gives a thread by default."""
        game = self.tmux()
        game.start(EXPERT)
        game.expect(r"Expert, rated \d\.\d")


if __name__ == "__main__":
    unittest.main()
