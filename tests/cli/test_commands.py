import json
import re
import subprocess
import unittest

from harness import CLASSIC, NONET, SOLVED, run, solves

NONE = "531" + CLASSIC[3:]
SEVERAL = "." * 18 + CLASSIC[18:]


def as_grid(line):
    return "".join(" ".join(row) + "\n" for row in re.findall(".{9}", line))


class Commands(unittest.TestCase):
    def assert_gives(self, result, output, status):
        self.assertEqual((result.stdout, result.returncode), (output, status), result.stderr)

    def test_solve_answers_in_the_form_it_was_asked_in(self):
        self.assert_gives(run("solve", CLASSIC), SOLVED + "\n", 0)
        self.assert_gives(run("solve", text=as_grid(CLASSIC)), as_grid(SOLVED), 0)
        self.assert_gives(run("solve", "--format", "grid", CLASSIC), as_grid(SOLVED), 0)
        both = as_grid(NONE) + as_grid(CLASSIC)
        self.assert_gives(run("solve", "-", text=both), "No solution exists\n\n" + as_grid(SOLVED), 1)

    def test_a_batch_goes_on_after_a_fault(self):
        result = run("solve", text="\n".join([NONE, CLASSIC[1:], SEVERAL, CLASSIC]))
        self.assert_gives(result, f"none\nerror\nmultiple\n{SOLVED}\n", 2)
        self.assertEqual(result.stderr, "nonet: <stdin>:2: the puzzle has 80 cells, not 81\n")

    def test_first_gives_any_solution(self):
        self.assertTrue(solves(run("solve", "--first", SEVERAL).stdout.strip(), SEVERAL))

    def test_check_gives_the_reason(self):
        clash = CLASSIC[:6] + "5" + CLASSIC[7:]
        self.assert_gives(run("check", clash), "none (5 twice in row 1: r1c1 and r1c7)\n", 1)
        self.assertRegex(run("check", CLASSIC, SEVERAL).stdout, "^unique .*\nmultiple .*\n$")

    def test_count_stops_at_the_limit(self):
        self.assert_gives(run("count", "--limit", "5", CLASSIC, NONE, "." * 81), "1\n0\n5+\n", 1)

    def test_explain_reaches_the_solution(self):
        answer = json.loads(run("explain", "--json", CLASSIC).stdout)
        cells = list(answer["puzzle"])
        for step in answer["steps"]:
            for placement in step["place"]:
                cells[9 * int(placement[1]) + int(placement[3]) - 10] = placement[5]
        self.assertEqual("".join(cells), SOLVED)
        self.assertEqual(json.loads(run("hint", "--json", CLASSIC).stdout)["steps"], answer["steps"][:1])

    def test_a_lesson_prints_a_position_that_hint_reads_back(self):
        lesson = run("techniques", "x-wing").stdout
        grid = "".join(re.findall(r"^[+|].*\n", lesson, re.MULTILINE))
        hint = run("hint", text=grid).stdout
        self.assertTrue(hint.startswith("X-wing: ") and lesson.endswith(hint), hint)

    def test_a_library_line_keeps_its_eliminations(self):
        everything = ("hint", "--all", "--json", "--technique", "naked-single")
        self.assertNotIn("r1c3=4", run(*everything, CLASSIC).stdout)
        self.assertIn("r1c3=4", run(*everything, f":0000:x:{CLASSIC}:113 213::").stdout)
        self.assertIn("a digit, a row and a column", run("hint", f":0000:x:{CLASSIC}:11::").stderr)

    def test_a_puzzle_can_be_asked_for_by_technique(self):
        for technique in ["claiming", "w-wing", "hidden-quad"]:
            puzzle = run("generate", "--technique", technique, "--seed", "1").stdout
            self.assertIn(f'"technique": "{technique}"', run("explain", "--json", text=puzzle).stdout)

    def test_a_seed_gives_the_same_unique_puzzles(self):
        request = ("generate", "--level", "medium", "--seed", "7", "-n")
        puzzles = run(*request, "5").stdout
        self.assertEqual(len(set(puzzles.split())), 5)
        self.assertEqual(run(*request, "2").stdout.split(), puzzles.split()[:2])
        self.assert_gives(run("count", text=puzzles), "1\n" * 5, 0)

    def test_rate_gives_a_rating_or_the_verdict(self):
        self.assert_gives(run("rate", CLASSIC, NONE), f"{CLASSIC} 1.2 easy hidden-single\n{NONE} none - -\n", 1)
        answer = json.loads(run("rate", "--json", CLASSIC).stdout)
        self.assertEqual((answer["rating"], answer["lower_bound"]), (1.2, False))

    def test_a_puzzle_can_be_asked_for_by_rating(self):
        puzzles = run("generate", "--rating", "4.2-4.4", "-n", "4", "--seed", "1").stdout
        ratings = [line.split()[1] for line in run("rate", text=puzzles).stdout.splitlines()]
        self.assertTrue(len(ratings) == 4 and set(ratings) <= {"4.2", "4.4"}, ratings)

    def test_explain_ends_with_a_summary(self):
        summary = json.loads(run("explain", "--json", CLASSIC).stdout)["summary"]
        self.assertEqual((summary["rating"], sum(summary["techniques"].values())), (1.2, 51))
        self.assertRegex(run("explain", CLASSIC).stdout, r"(?s)rating 1\.2, level easy\n.* easy \|#{51}\n")

    def test_help_and_version(self):
        self.assertRegex(run("--version").stdout, r"^nonet \d+\.\d+\.\d+")
        for command in ["play", "solve", "check", "count", "hint", "explain", "generate"]:
            self.assertIn(f"  {command} ", run("--help").stdout)
            self.assertIn(f"Usage: nonet {command}", run(command, "--help").stdout)

    def test_bad_usage_is_one_line_that_names_the_cause(self):
        for arguments, cause in [
            (["solve", "--nope"], "--nope"),
            (["slove", "x"], "did you mean 'solve'?"),
            (["hnit"], "did you mean 'hint'?"),
            (["solve", "--fromat=line"], "did you mean '--format'?"),
            (["hint", "--technique", "xwing"], "did you mean 'x-wing'?"),
            (["generate", "--rating", "6-4"], "a range such as"),
            (["solve", "--size", "36"], "limit of 25"),
            (["generate", "--size", "16", "--level", "master"], "go up to hard"),
            (["solve", "no-such-file"], "no-such-file: No such file"),
            (["generate", "--level", "silly"], "easy, medium"),
            (["generate", "-n", "-1"], "whole number"),
            (["generate", "--level", "easy", "--technique", "x-wing"], "no easy puzzle needs"),
            (["techniques", "guessing"], "no technique is called"),
            (["check", "--daily"], "no option --daily"),
            (["solve", "\033[2J"], "?[2J"),
        ]:
            with self.subTest(arguments):
                result = run(*arguments)
                self.assert_gives(result, "", 2)
                self.assertRegex(result.stderr, f"^nonet: .*{re.escape(cause)}.*\n$")

    def test_a_full_disk_is_not_success(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([NONET, "solve", CLASSIC], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 2)


if __name__ == "__main__":
    unittest.main()
