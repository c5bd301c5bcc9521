"""hint --cell and --why, and the limits of a technique."""

import json
import unittest

from harness import CLASSIC, run

TWO_WAYS = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"


def steps_of(*arguments):
    return json.loads(run("hint", "--json", *arguments).stdout)["steps"]


class Questions(unittest.TestCase):
    def test_cell_and_why_end_in_what_was_asked(self):
        filling = steps_of("--cell", "R1C3", CLASSIC)
        self.assertEqual(filling[-1]["place"], ["r1c3=4"])
        self.assertLess(len(filling), 20)
        self.assertEqual(steps_of("--why", "r1c3=4", CLASSIC), filling)
        self.assertEqual([step["place"] for step in steps_of("--why", "r1c7-8", CLASSIC)], [["r1c6=8"]])

    def test_what_the_board_shows_needs_no_steps(self):
        for arguments, answer in {
            "--cell r1c1": "r1c1 is already 5.",
            "--why r1c1-4": "r1c1 is already 5.",
            "--why r1c3-7": "r1c3 is not 7: row 1 has one already, in r1c5.",
        }.items():
            result = run("hint", *arguments.split(), CLASSIC)
            self.assertEqual((result.stdout, result.returncode), (answer + "\n", 0))

    def test_nothing_is_revealed_where_solutions_differ(self):
        result = run("hint", "--cell", "r4c6", TWO_WAYS)
        self.assertEqual((result.stdout, result.returncode), ("Reasoning does not settle that about r4c6.\n", 1))

    def test_a_bad_question_is_refused_with_its_cause(self):
        for arguments, cause in {
            "--why r1c3=1": "r1c3 is not 1 in the solution",
            "--why r1c3-4": "r1c3 is 4 in the solution",
            "--why r1c1=4": "r1c1 is already 5",
            "--cell r10c1": "a 9x9 grid has no r10c1",
            "--why r1c3=B": "a 9x9 grid has no digit 11",
            "--why r1c3": "--why takes a cell and a digit, such as r4c5=3 or r4c5-3, not 'r1c3'",
            "--why r1c3=0": "not 'r1c3=0'",
            "--cell r1c3=4": "--cell takes a cell, such as r4c5, not 'r1c3=4'",
            "--cell r0c99999999999": "not 'r0c99999999999'",
            "--cell r1c3 --all": "--cell does not go with --all",
            "--cell r1c3 --why r1c3=4": "--cell does not go with --why",
        }.items():
            result = run("hint", *arguments.split(), CLASSIC)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.returncode, 2)

    def test_a_technique_that_does_not_fit_the_size_names_the_limit(self):
        puzzle = run("generate", "--size", "12", "--seed", "1", "--format", "line").stdout
        self.assertIn("x-chain only on grids up to 9x9", run("hint", "--technique", "x-chain", text=puzzle).stdout)
        self.assertNotIn("9x9", run("hint", "--technique", "x-wing", text=puzzle).stdout)


if __name__ == "__main__":
    unittest.main()
