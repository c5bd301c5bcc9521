"""A game in progress, from another program, opens with its entries and notes apart from its givens."""

import re
import unittest
from pathlib import Path

from board import board_of
from harness import CLASSIC, TerminalTest, run

ROWS = re.findall(".{9}", CLASSIC)
GRID = "\n".join(ROWS) + "\n"
# In each game r1c3 is entered as 4, and r1c4 has the notes 2 and 6.
STATE = GRID.replace("53..", "534.")


def opensudoku(line_end):
    cells = [f"{cell}|-|0|" if cell != "." else "0|-|1|" for cell in CLASSIC]
    cells[2:4] = ["4|-|1|", "0|2,6,|1|"]
    return f'<opensudoku><game data="version: 1{line_end}{"".join(cells)}" /></opensudoku>'


def sudokuwiki():
    cells = [1 | 1 << int(cell) if cell != "." else 0x3FE for cell in CLASSIC]
    cells[2:4] = [1 << 4, 1 << 2 | 1 << 6]
    symbols = "0123456789abcdefghijklmnopqrstuv"
    return "https://www.sudokuwiki.org/sudoku.htm?bd=" + "".join(symbols[n // 32] + symbols[n % 32] for n in cells)


def sdx():
    rows = [[cell.replace(".", "123456789") for cell in row] for row in ROWS]
    rows[0][2:4] = ["u4", "26"]
    return "\n".join(map(" ".join, rows))


GAMES = {
    "opensudoku": opensudoku("&#10;"),
    "opensudoku with a line end": opensudoku("\n"),
    "sudokuwiki": sudokuwiki(),
    "sdx": sdx(),
    "sdk": f"[Puzzle]\n{GRID}[State]\n{STATE}[PencilMarks]\n,,,26,,,,,\n",
    "ss": GRID + "\nI024\nE03009\n",
    "hodoku": f":0000:x:53+4{CLASSIC[3:]}:914::",
}


class Imports(TerminalTest):
    def test_each_game_opens_with_its_work(self):
        game = self.tmux()
        for name, text in GAMES.items():
            with self.subTest(name):
                Path(self.home, "game").write_text(text)
                game.start(f"{self.home}/game")
                game.expect("²⁶")
                self.assertEqual([board_of(game.screen())[cell] for cell in ("r1c3", "r1c4")], ["4", "²⁶"])
                game.press("Right Right x")
                game.expect(r"1 ┃ +5 +│ +3 +│ +┃")
                game.press("Left x")
                game.expect("a given")
                game.press("q")
                game.expect("^ready>$")

    def test_work_goes_with_its_own_puzzle_of_a_collection(self):
        Path(self.home, "games").write_text(f"{CLASSIC[::-1]}\n{GAMES['sudokuwiki']}\n")
        game = self.tmux()
        game.start(f"{self.home}/games")
        game.press("Down Enter")
        game.expect(r"1 ┃ +5 +│ +3 +│ +4 +┃ +²⁶")

    def test_eliminations_in_pencil_marks_are_kept_or_remarked_on(self):
        marks = run("convert", "--format", "marks", f":0000:x:{CLASSIC}:113::").stdout
        plain = run("convert", "--format", "marks", CLASSIC).stdout
        for command in ["convert --format line", "convert --format marks", f"print -o {self.home}/out.pdf"]:
            for text in [marks, plain]:
                remarks = run(*command.split(), text=text).stderr
                if "libharu" not in remarks:
                    self.assertEqual("eliminations" in remarks, text == marks and "marks" not in command)
        Path(self.home, "marks").write_text(marks)
        game = self.tmux()
        game.start(f"{self.home}/marks")
        game.press("a")
        game.expect(r"1 ┃ +5 +│ +3 +│ +²⁴ +┃")


if __name__ == "__main__":
    unittest.main()
