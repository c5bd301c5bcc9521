"""Usage: NONET=PROGRAM record_files.py FOLDER

Plays PROGRAM in tmux and copies every file that it writes to FOLDER, which must be new. Beside
them, in boards/, goes what PROGRAM shows on opening each game and walking its history.
"""

from __future__ import annotations

import contextlib
import json
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from board import CONFIG, STATE, Board, board_of, changes, is_16x16, quit_game, resume_alone
from harness import SOLVED, Tmux, run

# Its third hint is an elimination.
HARD = "....3..75.....4...4.75..2...9...2.566.8...9.225.9...3...3..85.1...4.....18..6...."
TWO_LEFT = ".." + SOLVED[2:]
KEYS = {"hint": ["F2", "i"], "redo": "Ctrl-Y", "undo": "z"}


def press(terminal: Tmux, keys: str) -> str:
    terminal.press(keys)
    time.sleep(0.2)
    return terminal.screen()


def play(terminal: Tmux, arguments: str, seconds: int, keys: str) -> None:
    terminal.start(*arguments.split())
    time.sleep(seconds)
    press(terminal, keys)
    quit_game(terminal)


def play_games(terminal: Tmux) -> None:
    play(terminal, TWO_LEFT, 2, "5 Tab 3")
    play(terminal, TWO_LEFT, 7, "5 Tab 3")
    # Leaving a finished game for another, here the daily, moves it to the archive.
    play(terminal, TWO_LEFT, 3, "5 Tab 3 m 2")
    play(terminal, TWO_LEFT, 4, "5 H Enter")
    play(terminal, "play --level medium --seed 1", 1, "Tab 1 S m 2")
    play(terminal, "play --size 4 --seed 1", 1, "H Enter " * 12)
    play(terminal, TWO_LEFT, 5, "5 Tab")
    play(terminal, TWO_LEFT, 6, "5 Tab c")
    play(terminal, "play --daily", 8, "H Enter Tab Space 1 2 Space Tab 9 u")
    play(terminal, "play --size 16 --seed 1", 9, "Tab c x d Tab Space a g g Tab 3 7 f u")
    # Every kind of move, then two taken back.
    keys = "1 Tab 7 B a A 1 S R 2 x a H Enter H Enter H Enter Space Tab 1 Tab x Tab 4 1 8 u u"
    play(terminal, HARD, 11, keys)


def practise(terminal: Tmux, technique: str) -> None:
    """Answers the position on the screen, whose cursor starts in the centre."""
    plain = str.maketrans("¹²³⁴⁵⁶⁷⁸⁹", "123456789")
    cells = board_of(terminal.screen()).values()
    words = [text.translate(plain) + "?" * (text in "¹²³⁴⁵⁶⁷⁸⁹") for text in cells]
    marks = "".join(" ".join(words[i : i + 9]) + "\n" for i in range(0, 81, 9))
    step = json.loads(run("hint", "--json", "--technique", technique, text=marks).stdout)["steps"][0]
    row, col, digit = map(int, re.findall(r"\d", step["eliminate"][0]))
    press(terminal, "j " * ((row - 5) % 9) + "l " * ((col - 5) % 9) + str(digit))
    terminal.expect("Right!")


def practise_and_change_settings(terminal: Tmux, home: str) -> None:
    Path(home, CONFIG).mkdir(parents=True)
    Path(home, CONFIG, "settings.json").write_text(json.dumps({"version": 1, "keys": KEYS}))
    terminal.start()
    press(terminal, "m 7")
    for rows_down, technique, times in [(3, "pointing", 1), (8, "x-wing", 3)]:
        press(terminal, "j " * rows_down)
        for _ in range(times):
            press(terminal, "Enter")
            practise(terminal, technique)
        press(terminal, "Escape")
    press(terminal, "Escape")
    press(terminal, "6 1 1 1 2 2 3 4")
    quit_game(terminal)


def walk(terminal: Tmux, home: str, save: Path) -> str:
    """Presses each key until it changes nothing: a test can wait only for a change."""
    fill = "M" if is_16x16(save) else "a"
    text = ""
    for keys, most in [(["u", "U"], 100), (["7", fill], 1)]:
        resume_alone(terminal, home, save)
        before: Board = board_of(terminal.screen())
        text += f"open {changes({}, before)}\n"
        for key in keys:
            for _ in range(most):
                after = board_of(press(terminal, key))
                if after == before:
                    break
                text += f"{key} {changes(before, after)}\n"
                before = after
        quit_game(terminal)
    return text


def record(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home, contextlib.closing(Tmux(home)) as terminal:
        terminal.expect("ready>")
        play_games(terminal)
        practise_and_change_settings(terminal, home)
        shutil.copytree(Path(home, STATE), folder, ignore=shutil.ignore_patterns("*.lock"))
        shutil.move(Path(home, CONFIG, "settings.json"), folder)
        Path(folder, "boards").mkdir()
        for save in sorted(folder.glob("*/*.json")):
            Path(folder, "boards", save.stem + ".txt").write_text(walk(terminal, home, save))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    record(Path(sys.argv[1]))
