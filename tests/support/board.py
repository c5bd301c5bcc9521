"""Reads the board off the game's screen, and opens the files that release 1.0.0 wrote."""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path

from harness import Tmux

VERSION_1 = Path(__file__).resolve().parent.parent / "fixtures" / "version-1"
STATE = ".local/state/nonet"
CONFIG = ".config/nonet"
BOARD_ROW = re.compile(r"^ *(\d+) ┃(.*)┃", re.MULTILINE)

# What each cell shows, by its name: a digit with its sign, or small notes, or nothing.
Board = dict[str, str]


def board_of(screen: str) -> Board:
    return {
        f"r{row}c{col}": text.strip()
        for row, cells in BOARD_ROW.findall(screen)
        for col, text in enumerate(re.split("[┃│]", cells), 1)
    }


def changes(before: Board, after: Board) -> str:
    """Such as "r1c2=5 r1c3=²³ r1c4=", where the last cell became empty."""
    return " ".join(f"{cell}={text}" for cell, text in after.items() if text != before.get(cell, ""))


def install(source: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, folder / source.name)


def is_16x16(save: Path) -> bool:
    return len(json.loads(save.read_text())["givens"]) == 256


def resume_alone(terminal: Tmux, home: str, save: Path) -> None:
    """Starts the game with no file but this save, in a window that fits a 16x16 with its notes."""
    shutil.rmtree(Path(home, STATE), ignore_errors=True)
    install(save, Path(home, STATE, "games"))
    terminal.do("resize-window", "-x", "150", "-y", "36" if is_16x16(save) else "23")
    terminal.start()


def quit_game(terminal: Tmux) -> None:
    terminal.press("C-c")
    terminal.expect("^ready>$")
