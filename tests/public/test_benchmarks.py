import collections
import unittest

from harness import public_data, run, solves
from pigeonholes import orientations, reason_is_true

BENCHMARKS = public_data("benchmarks")


class Benchmarks(unittest.TestCase):
    def test_every_solution_is_valid(self):
        for name, count in [("17-clue.txt", 49158), ("top1465.txt", 1465), ("hardest-1106.txt", 375)]:
            puzzles = (BENCHMARKS / name).read_text().split()
            solutions = run("solve", BENCHMARKS / name).stdout.split()
            self.assertEqual((len(puzzles), len(solutions)), (count, count))
            self.assertTrue(all(map(solves, solutions, puzzles)), name)

    def test_verdicts(self):
        for name, verdicts in [
            ("multiple-solutions.txt", {"multiple": 10000}),
            ("sparse.txt", {"multiple": 17145, "none": 2855}),
        ]:
            answers = run("solve", BENCHMARKS / name).stdout.split()
            self.assertEqual(collections.Counter(answers), verdicts)

    def test_pigeonholes(self):
        puzzles = sum(map(orientations, (BENCHMARKS / "pigeonholes.txt").read_text().split()), [])
        answers = run("check", "--timeout", "10", text="\n".join(puzzles)).stdout.splitlines()
        self.assertEqual(len(answers), 56)
        for puzzle, answer in zip(puzzles, answers):
            self.assertTrue(answer.startswith("none (") and reason_is_true(puzzle, answer), answer)


if __name__ == "__main__":
    unittest.main()
