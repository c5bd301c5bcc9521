"""Usage: record_commands.py PROGRAM TRANSCRIPT...

Writes PROGRAM's answer under each command that has none. Recorded answers are left alone.
"""

from __future__ import annotations

import sys
from pathlib import Path

from transcript import PROMPT, answer_of, read_cases


def record(program: str, path: Path) -> None:
    text = ""
    for command, answer in read_cases(path):
        text += f"{PROMPT} {command}".rstrip() + "\n"
        text += answer if answer.strip() else answer_of(program, command)
    path.write_bytes(text.encode())


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for name in sys.argv[2:]:
        record(sys.argv[1], Path(name))
