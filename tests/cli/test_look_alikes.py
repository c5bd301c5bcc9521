"""Pairs of positions that differ in one thing, without which a technique's reasoning fails."""

from __future__ import annotations

import csv
import json
import unittest
from pathlib import Path

from harness import run

PAIRS = Path(__file__).parent.parent / "fixtures" / "look-alikes.tsv"


class LookAlikes(unittest.TestCase):
    def count_steps(self, technique: str, position: str) -> int:
        answer = json.loads(run("hint", "--all", "--json", "--technique", technique, position).stdout)
        self.assertEqual(answer["verdict"], "unique")
        return len(answer["steps"])

    def test_only_the_real_pattern_is_reported(self) -> None:
        pairs = list(csv.DictReader(PAIRS.read_text().splitlines(), delimiter="\t"))
        self.assertGreaterEqual(len(pairs), 3)
        for pair in pairs:
            with self.subTest(pair["technique"], flaw=pair["flaw"]):
                self.assertGreater(self.count_steps(pair["technique"], pair["real"]), 0)
                self.assertEqual(self.count_steps(pair["technique"], pair["look-alike"]), 0)


if __name__ == "__main__":
    unittest.main()
