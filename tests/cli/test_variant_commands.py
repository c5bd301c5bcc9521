"""Each command on variants."""

import json
import re
import unittest
from pathlib import Path

from harness import CLASSIC, SOLVED, run
from variant_forms import from_fpuzzles

KINDS = sorted((Path(__file__).parent.parent / "fixtures" / "variants" / "kinds").iterdir())
PLAIN_FORMATS = ["line", "grid", "framed", "marks", "sdk", "ss", "csv", "json"]
CLASSIC_JSON = json.loads(run("convert", "--format", "fpuzzles", CLASSIC).stdout)


def answers(*arguments, text=""):
    return run(*arguments, text=text).stdout.splitlines()


def first_puzzle(path):
    return path.read_text().split()[0]


class Commands(unittest.TestCase):
    def test_there_are_puzzles_of_each_kind(self):
        self.assertEqual(len(KINDS), 6)

    def test_solve_check_and_count_keep_every_rule(self):
        for path in KINDS:
            with self.subTest(path.name):
                puzzles = list(map(from_fpuzzles, answers("convert", "--format", "fpuzzles", path)))
                solutions = answers("solve", path)
                self.assertEqual([puzzle.is_solved_by(s) for puzzle, s in zip(puzzles, solutions)], [True] * 3)
                self.assertEqual(answers("count", path), ["1"] * 3)
                self.assertEqual([line.split()[0] for line in answers("check", path)], ["unique"] * 3)

    def test_solve_gives_the_same_digits_in_every_format(self):
        puzzle = first_puzzle(KINDS[0].with_name("killer,jigsaw,x"))
        solution = answers("solve", puzzle)
        for name in PLAIN_FORMATS:
            self.assertEqual([re.sub(r"\D", "", run("solve", "--format", name, puzzle).stdout)], solution, name)
        for name in ["fpuzzles", "link", "solo"]:
            whole = run("convert", "--format", "fpuzzles", text=run("solve", "--format", name, puzzle).stdout)
            before = from_fpuzzles(run("convert", "--format", "fpuzzles", puzzle).stdout)
            self.assertEqual(from_fpuzzles(whole.stdout), before._replace(givens=solution[0]), name)

    def test_classic_puzzles_around_a_variant_keep_their_own_rules(self):
        killer = first_puzzle(KINDS[0].with_name("killer"))
        text = f"{CLASSIC}\n{killer}\n{CLASSIC}\n"
        self.assertEqual(answers("solve", text=text), [SOLVED, *answers("solve", killer), SOLVED])

    def test_explain_leads_to_the_solution_and_starts_with_the_hint(self):
        for path in KINDS:
            with self.subTest(path.name):
                puzzle = first_puzzle(path)
                explained = json.loads(run("explain", "--easiest", "--json", puzzle).stdout)
                cells = list(explained["puzzle"])
                for place in (place for step in explained["steps"] for place in step["place"]):
                    cells[9 * int(place[1]) + int(place[3]) - 10] = place[5]
                self.assertEqual(["".join(cells)], answers("solve", puzzle))
                self.assertEqual(json.loads(run("hint", "--json", puzzle).stdout)["steps"], explained["steps"][:1])
                self.assertIn(explained["steps"][0]["text"], run("hint", puzzle).stdout)
                self.assertRegex(run("explain", puzzle).stdout, r"\nSummary: rating -, level [a-z]+\n")

    def test_rate_gives_a_level_and_a_puzzle_that_can_be_read_back(self):
        for path in KINDS:
            with self.subTest(path.name):
                (line,) = answers("rate", first_puzzle(path))
                self.assertRegex(line, r"^\S+ - (easy|medium|hard|expert|master|extreme) -$")
                self.assertEqual(answers("solve", text=line), answers("solve", first_puzzle(path)))
        rated = json.loads(run("rate", "--json", first_puzzle(KINDS[0].with_name("killer,x"))).stdout)
        self.assertEqual((rated["rating"], rated["hardest"]), (None, None))
        self.assertEqual(rated["rules"], ["cage", "falling-diagonal", "rising-diagonal"])

    def test_none_comes_with_the_cage_or_house_at_fault(self):
        cage = {"killercage": [{"cells": ["R1C1", "R1C2"], "value": "9"}]}
        for rule, cause in [(cage, "the 9 cage at r1c1 adds up to 8"), ({"diagonal+": True}, "6 has no place in the rising diagonal")]:
            puzzle = json.dumps(CLASSIC_JSON | rule)
            for command in ["solve", "solve --format grid", "check", "hint", "hint --json", "explain", "rate"]:
                with self.subTest(command):
                    result = run(*command.split(), puzzle)
                    self.assertRegex(result.stdout, "none|No solution exists")
                    self.assertIn(cause, result.stdout + result.stderr)
                    self.assertEqual(result.returncode, 1)

    def test_a_format_that_would_lose_a_rule_is_refused(self):
        killer, windoku = (first_puzzle(KINDS[0].with_name(name)) for name in ["killer", "windoku"])
        for name, puzzle, kind in [*((name, killer, "killer") for name in PLAIN_FORMATS), ("solo", windoku, "windoku")]:
            for result in [run("convert", "--format", name, puzzle), run("generate", "--variant", kind, "--format", name)]:
                with self.subTest(result.args):
                    self.assertIn(result.stdout.strip('"\n'), ["", "error"])
                    self.assertIn("would lose a rule", result.stderr)
                    self.assertEqual(result.returncode, 2)

    def test_generate_writes_one_puzzle_in_each_format_that_holds_rules(self):
        generate = ["generate", "--variant", "jigsaw,killer", "--size", "6", "--seed", "1"]
        (puzzle,) = answers(*generate)
        self.assertIn("killercage", json.loads(puzzle))
        for name in ["link", "solo"]:
            written = run(*generate, "--format", name).stdout
            self.assertEqual(answers("convert", "--format", "solo", text=written), answers("convert", "--format", "solo", puzzle))


if __name__ == "__main__":
    unittest.main()
