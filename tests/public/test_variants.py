"""Other people's variants. A puzzle with a rule that Nonet lacks must be refused by the rule's key."""

import re
import unittest

from harness import public_data, run

VARIANTS = public_data("variants")
# Of f-puzzles JSON: the keys that the data uses for rules that Nonet does not have.
LACKING = set(
    """antiking antiknight arrow betweenline difference disjointgroups even littlekillersum maximum minimum
    negative nonconsecutive odd palindrome quadruple ratio regionsumline renban sandwichsum thermometer
    whispers xv""".split()
)


def outcomes(name):
    """For each line: its name, the expected answer, the answer, and what was said of it."""
    rows = [line.split("\t") for line in (VARIANTS / name).read_text().splitlines()]
    result = run("solve", "--format", "line", text="".join(row[1] + "\n" for row in rows))
    remarks = dict(re.findall(r"^nonet: <stdin>:(\d+): (.*)", result.stderr, re.M))
    answers = result.stdout.splitlines()
    assert len(answers) == len(rows), result.stderr
    return [(row[0], row[2], answer, remarks.get(str(i + 1), "")) for i, (row, answer) in enumerate(zip(rows, answers))]


def unknown_keys(remark):
    return set(re.findall(r'"(.*?)"', remark.partition("that Nonet does not know:")[2]))


class Variants(unittest.TestCase):
    def test_every_solo_id_gets_its_solution(self):
        cases = outcomes("solo.tsv")
        self.assertGreaterEqual(len(cases), 118)
        self.assertEqual([name for name, expected, answer, _ in cases if answer != expected], [])

    def test_every_link_gets_its_solution_unless_a_rule_is_lacking(self):
        cases = outcomes("links.tsv")
        self.assertIn("asis-minimal-killer-6x6", [name for name, expected, answer, _ in cases if answer == expected])
        for name, expected, answer, remark in cases:
            with self.subTest(name):
                self.assertEqual(answer, "error" if unknown_keys(remark) else expected)
                self.assertLessEqual(unknown_keys(remark), LACKING)

    def test_every_unsupported_puzzle_is_refused_with_its_cause(self):
        cases = outcomes("unsupported.tsv")
        self.assertGreaterEqual(len(cases), 18)
        for name, _, answer, remark in cases:
            with self.subTest(name, remark=remark):
                self.assertEqual(answer, "error")
                if name.startswith("key-"):
                    self.assertTrue(unknown_keys(remark))
                elif name.startswith("shortid-"):
                    self.assertIn("a server's id", remark)
                elif not unknown_keys(remark):
                    self.assertIn("a rule that Nonet cannot read", remark)


if __name__ == "__main__":
    unittest.main()
