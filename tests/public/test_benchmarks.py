import collections
import unittest

from harness import public_data, run, solves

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


if __name__ == "__main__":
    unittest.main()
