import json
import unittest
from pathlib import Path

from board import CONFIG, STATE, VERSION_1, install
from harness import CLASSIC, TerminalTest

# The keys that lead to each screen, and a word that it shows.
SCREENS = [
    (b"\t1c", b"1x"), (b"\t4a", b"[4]"), (b"aHH", b"apply"), (b"Ht", b"Hidden"), (b"S", b"4+"),
    (b"z", b"ayout"), (b"zz", b"ayout"), (b"HHHH" * 51, b"Solved!"),
    (b"W", b"Watch"), (b"W1", b"step"), (b"P", b"Paused"), (b"m", b"Daily"), (b"m1", b"Extreme"),
    (b"m3", b"Unfinished"), (b"E", b"givens"), (b"m5", b"Median"), (b"m6", b"ascii"),
    (b"m7", b"practised"), (b"m7\r", b"Lesson"), (b"\tw", b"Why"), (b"i", b"Steps"),
    (b"?>", b"5x"), (b"X", b"Format"),
]
BEYOND_ASCII = rb"[\x80-\xff]|\033\(0"  # the second selects the terminal's own lines
CLEAR = b"\033[H\033[2J"


class Ascii(TerminalTest):
    def settings(self):
        return Path(self.home, CONFIG, "settings.json")

    def test_every_screen_is_ascii(self):
        for keys, word in SCREENS:
            self.setUp()
            install(VERSION_1 / "practice.json", Path(self.home, STATE))
            self.settings().parent.mkdir(parents=True)
            self.settings().write_text('{"version": 1, "drawing": "ascii"}')
            with self.subTest(keys), self.pty(CLASSIC) as game:
                game.expect(b"quit")
                game.send(keys + b"\x0c")  # Ctrl-L has the whole screen sent
                game.expect(word)
                game.send(b"\x03")
                game.finish()
                self.assertNotRegex(game.output, BEYOND_ASCII)

    def test_the_menu_changes_the_whole_screen_at_once_and_back(self):
        with self.pty(CLASSIC) as game:
            game.expect("┃".encode())
            game.send(b"m6")
            game.expect(b"Drawing")
            game.send(b"5")
            game.expect(b"too wide")
            repainted = game.output.rpartition(CLEAR)[2]
            self.assertNotRegex(repainted, BEYOND_ASCII)
            self.assertEqual(json.loads(self.settings().read_text())["drawing"], "ascii")
            game.output = b""
            game.send(b"5")
            game.expect("─".encode())


if __name__ == "__main__":
    unittest.main()
