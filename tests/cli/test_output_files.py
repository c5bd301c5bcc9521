"""Who may read a file that the program writes for the user."""

import os
import stat
import tempfile
import unittest
from pathlib import Path

from harness import CLASSIC, run


class OutputFiles(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.umask, os.umask(0o022))
        self.path = Path(folder.name, "out.pdf")

    def mode_after_printing(self):
        result = run("print", "-o", self.path, CLASSIC)
        if "needs libharu" in result.stderr:
            self.skipTest(result.stderr)
        self.assertTrue(self.path.read_bytes().startswith(b"%PDF"), result.stderr)
        return stat.S_IMODE(self.path.stat().st_mode)

    def test_a_new_file_follows_the_umask(self):
        for mask in (0o002, 0o022, 0o077):
            os.umask(mask)
            self.assertEqual(self.mode_after_printing(), 0o666 & ~mask)
            self.path.unlink()

    def test_a_replaced_file_keeps_its_mode(self):
        for mode in (0o600, 0o640, 0o666, 0o755):
            self.path.write_text("old")
            self.path.chmod(mode)
            self.assertEqual(self.mode_after_printing(), mode)


if __name__ == "__main__":
    unittest.main()
