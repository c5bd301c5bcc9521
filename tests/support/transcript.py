"""Commands with what they printed. tests/release/README.md describes the form."""

from __future__ import annotations

import difflib
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from harness import NONET

RELEASE = Path(__file__).resolve().parent.parent / "fixtures" / "release"
PUZZLES = RELEASE / "puzzles"
PROMPT = "$ nonet"
COMMAND_LINE = re.compile(f"^{re.escape(PROMPT)}(.*)\n", re.MULTILINE)


def read_cases(path: Path) -> list[tuple[str, str]]:
    """Each command's arguments and its recorded answer, which is empty for a new case."""
    _, *parts = COMMAND_LINE.split(path.read_bytes().decode())
    return [(command.strip(), answer) for command, answer in zip(parts[::2], parts[1::2])]


def stream_text(output: bytes) -> str:
    text = output.decode()
    return text if text.endswith("\n") or not text else text + "\n[no line end]\n"


def answer_of(program: str, command: str) -> str:
    """Runs the program in the folder of puzzles, so that messages name no other path."""
    arguments, _, source = command.partition(" < ")
    result = subprocess.run(
        [Path(program).resolve(), *shlex.split(arguments)],
        input=(PUZZLES / source).read_bytes() if source else b"",
        capture_output=True,
        cwd=PUZZLES,
    )
    errors = "[stderr]\n" + stream_text(result.stderr) if result.stderr else ""
    return f"{stream_text(result.stdout)}{errors}[exit {result.returncode}]\n\n"


def check_transcript(test: unittest.TestCase, path: Path) -> None:
    cases = read_cases(path)
    test.assertTrue(cases, f"{path.name} has no case")
    for command, recorded in cases:
        with test.subTest(f"{path.name}: nonet {command}"):
            answer = answer_of(NONET, command)
            if answer != recorded:
                lines = recorded.splitlines(True), answer.splitlines(True)
                test.fail("\n" + "".join(difflib.unified_diff(*lines, "recorded", "now")))
