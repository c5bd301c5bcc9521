"""A program written for release 1.0.0 works with today's libraries, rebuilt or not."""

from __future__ import annotations

import os
import re
import subprocess
import unittest
from pathlib import Path

from transcript import RELEASE

SYMBOLS = set((RELEASE / "symbols.txt").read_text().split())
SHARED = os.environ["NONET_SHARED_LIBRARY"]
STATIC = os.environ["NONET_STATIC_LIBRARY"]


def client(name: str) -> Path:
    return Path(os.environ["NONET_CLIENTS"], f"release_client_{name}")


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def symbols_in(*arguments: str | Path) -> set[str]:
    return set(re.findall(r"^(\w+)\S* \w\b", output_of("nm", "-P", *arguments), re.MULTILINE))


class Library(unittest.TestCase):
    maxDiff = None

    def test_every_function_answers_as_it_did(self) -> None:
        for name in ["shared", "static", "rebuilt"]:
            with self.subTest(name):
                result = subprocess.run([client(name)], capture_output=True, text=True)
                self.assertEqual(result.stdout + result.stderr, "0 failed\n")
                self.assertEqual(result.returncode, 0)

    def test_the_client_calls_every_function(self) -> None:
        self.assertEqual(len(SYMBOLS), 12)
        self.assertEqual(SYMBOLS - symbols_in("-D", "--undefined-only", client("shared")), set())

    def test_sizes_offsets_and_constants_are_those_of_the_release(self) -> None:
        released = output_of(client("shared"), "layout")
        self.assertIn("NONET_UNGRADED 6\n", released)
        self.assertEqual(released, output_of(client("rebuilt"), "layout"))

    def test_both_libraries_export_every_symbol_of_the_release(self) -> None:
        self.assertEqual(SYMBOLS - symbols_in("-D", "--defined-only", SHARED), set())
        self.assertEqual(SYMBOLS - symbols_in("-g", "--defined-only", STATIC), set())

    def test_the_shared_library_keeps_the_name_that_programs_load(self) -> None:
        self.assertRegex(output_of("objdump", "-p", SHARED), r"SONAME +libnonet\.so\.1\n")


if __name__ == "__main__":
    unittest.main()
