"""A rare technique is taken from the practice bank, but never at the cost of another option."""

import unittest

from harness import run

PARTNERS = {
    "rotational": lambda row, col: (8 - row, 8 - col),
    "mirror": lambda row, col: (row, 8 - col),
    "diagonal": lambda row, col: (col, row),
}


class RareTechniques(unittest.TestCase):
    def generate(self, *options):
        result = run("generate", "--technique", "hidden-quad", "--seed", "1", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.strip()

    def test_the_symmetry_is_kept(self):
        for symmetry, partner in PARTNERS.items():
            with self.subTest(symmetry):
                puzzle = self.generate("--symmetry", symmetry)
                givens = {divmod(cell, 9) for cell in range(81) if puzzle[cell] != "."}
                self.assertEqual({partner(*cell) for cell in givens}, givens)

    def test_the_level_is_kept(self):
        puzzles = self.generate("--level", "expert", "-n", "2")
        self.assertEqual([line.split()[2] for line in run("rate", text=puzzles).stdout.splitlines()], ["expert"] * 2)


if __name__ == "__main__":
    unittest.main()
