"""Each technique explains one position in the very words of release 1.0.0."""

import unittest

from harness import run
from transcript import RELEASE, check_transcript, read_cases

EXPLANATIONS = RELEASE / "explanations.txt"
RELEASED = 65  # techniques, which are listed first


class Explanations(unittest.TestCase):
    def test_each_explanation_is_whole(self) -> None:
        check_transcript(self, EXPLANATIONS)

    def test_every_released_technique_has_one(self) -> None:
        rows = [line.split(maxsplit=2) for line in run("techniques").stdout.splitlines()]
        titles = {
            command.split()[2]: answer.partition(":")[0]
            for command, answer in read_cases(EXPLANATIONS)
        }
        self.assertEqual(titles, {technique: name for technique, _, name in rows[:RELEASED]})


if __name__ == "__main__":
    unittest.main()
