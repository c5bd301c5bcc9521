"""Each command prints what release 1.0.0 printed, byte for byte, and exits as it did."""

import unittest

from transcript import RELEASE, check_transcript

COMMANDS = ["solve", "check", "count", "hint", "explain", "techniques", "rate", "generate", "convert"]


class Commands(unittest.TestCase):
    def test_every_answer_is_that_of_the_release(self) -> None:
        transcripts = sorted(RELEASE.glob("commands/*.txt"))
        self.assertLessEqual({*COMMANDS, "usage"}, {path.stem for path in transcripts})
        for path in transcripts:
            check_transcript(self, path)


if __name__ == "__main__":
    unittest.main()
