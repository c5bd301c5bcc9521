import unittest

from harness import public_data, run

FORMATS = public_data("formats")


class Formats(unittest.TestCase):
    def test_hard_puzzles_and_verdicts(self):
        files = [*FORMATS.glob("hard-*.txt"), *FORMATS.glob("verdict-*.txt")]
        self.assertTrue(files)
        for path in files:
            with self.subTest(path.name):
                expected = path.with_suffix(".expected").read_text()
                self.assertEqual(run("solve", "--format", "line", path).stdout, expected)


if __name__ == "__main__":
    unittest.main()
