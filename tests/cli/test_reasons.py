"""What the program says is wrong, and where."""

import os
import unittest

from harness import CLASSIC, SOLVED, run

NONE = "531" + CLASSIC[3:]
SEVERAL = "." * 18 + CLASSIC[18:]


def grid_of(givens):
    """`givens` maps (row, column), counted from 1, to a digit."""
    return "".join(str(givens.get((row, col), ".")) for row in range(1, 10) for col in range(1, 10))


class Reasons(unittest.TestCase):
    def assert_reasons(self, cases):
        result = run("check", text="".join(grid_of(givens) + "\n" for givens, _ in cases))
        self.assertEqual(result.stdout.splitlines(), [f"none ({reason})" for _, reason in cases])

    def test_check_names_any_digit_that_has_no_place_in_any_kind_of_house(self):
        cases = []
        for digit in range(1, 10):
            row = {(2, 1): digit, (3, 4): digit, (4, 7): digit, (7, 8): digit, (1, 9): digit % 9 + 1}
            column = {(1, 2): digit, (4, 3): digit}
            column.update({(7 + i, 1): (digit + i) % 9 + 1 for i in range(3)})
            box = {(7, 1): digit, (1, 7): digit}
            box.update({(8 + i // 2, 8 + i % 2): (digit + i) % 9 + 1 for i in range(4)})
            cases.append((row, f"{digit} has no place in row 1"))
            cases.append((column, f"{digit} has no place in column 1"))
            cases.append((box, f"{digit} has no place in box 9"))
        self.assert_reasons(cases)

    def test_check_names_any_cell_that_no_digit_fits(self):
        cases = []
        for at in range(1, 10):
            givens = {(at, col): col for col in range(1, 10) if col != at}
            givens[(at + 2) % 9 + 1, at] = at
            cases.append((givens, f"no digit fits r{at}c{at}"))
        self.assert_reasons(cases)

    def test_generate_says_why_a_request_is_impossible(self):
        for arguments, reason in {
            "--size 4 --technique x-wing": "4x4 puzzles go up to easy",
            "--size 4 --technique naked-single": "4x4 puzzles go up to easy",
            "--size 12 --technique x-wing": "12x12 puzzles go up to hard",
            "--size 4 --level medium": "4x4 puzzles go up to easy",
            "--size 16 --level expert": "16x16 puzzles go up to hard",
            "--level hard --technique x-wing": "no hard puzzle needs x-wing, which is expert",
            "--size 6 --rating 2": "only 9x9 puzzles have a rating",
            "--size 25": "puzzles are made from 4x4 to 16x16",
        }.items():
            result = run("generate", *arguments.split())
            self.assertEqual((result.stdout, result.stderr, result.returncode), ("", f"nonet: {reason}\n", 2))

    def test_size_refuses_a_puzzle_of_another_size_in_every_notation(self):
        formats = ("line", "framed", "marks", "json", "link")
        texts = [run("convert", "--format", name, CLASSIC).stdout for name in formats]
        texts.append(f":0000:x:{CLASSIC}:::")
        texts.append("3x3:" + "_".join(SOLVED))
        for text in texts:
            with self.subTest(text):
                fitting = run("solve", "--size", "9", "--format", "line", text=text)
                self.assertEqual(fitting.stdout, SOLVED + "\n")
                other = run("solve", "--size", "6", "--format", "line", text=text)
                self.assertEqual(other.returncode, 2)
                self.assertNotIn(SOLVED, other.stdout)

    def test_line_ends_of_all_kinds_may_be_mixed(self):
        ends = ("\n", "\r", "\r\n")
        for first in ends:
            for second in ends:
                with self.subTest(first=first, second=second):
                    result = run("solve", text=f"{CLASSIC}{first}{CLASSIC}{second}{CLASSIC[1:]}{first}")
                    self.assertEqual(result.stdout, f"{SOLVED}\n{SOLVED}\nerror\n")
                    self.assertEqual(result.stderr, "nonet: <stdin>:3: the puzzle has 80 cells, not 81\n")

    def test_print_numbers_an_improper_puzzle_as_its_page_does(self):
        result = run("print", "-o", os.devnull, text=f"{NONE}\n{CLASSIC}\n{SEVERAL}\n")
        if "needs libharu" in result.stderr:
            self.skipTest(result.stderr)
        self.assertEqual(result.stderr, "nonet: puzzle 1 has no solution\nnonet: puzzle 3 has several solutions\n")
        self.assertEqual(result.returncode, 1)


if __name__ == "__main__":
    unittest.main()
