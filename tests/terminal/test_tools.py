"""Each of a solver's tools in a real terminal, with colour and without."""

import unittest

from harness import CLASSIC, NONET, TerminalTest

FILLED = r"48;5;\d+m"
# Keys, each from a board with all its notes; what then shows; and whether that has a background.
TOOLS = {
    "lit digit": ("] ]", "¹2⁴", True),
    "two notes": ("F 2", r"1 ┃ +5 +│ +3 +│ +┃ +²⁶", False),
    "chosen cells": ("Tab S-Right S-Right x", r"1 ┃ +5 +│ +3 +│ +┃ +│ +7", True),
    "Alt-digit": ("Tab M-2", "¹⁴ +┃", False),
    "digit first": ("Tab d 4 Enter", r"3 +│ +4 +┃", True),
    "corner note": ("Tab n 4", "₄ +¹²⁴", False),
    "cell's colour": ("Tab o 2 Down", "b +¹²⁴", True),
    "note's colour": ("Tab ] o 3 Escape", "c1²⁴", True),
    "bookmark": ("Tab b 4 '", "Back at the bookmark", False),
    "clashing note": ("Tab M-5", "¹²⁴!⁵", False),
}


class Tools(TerminalTest):
    def test_each_shows_in_its_text_and_has_colour_only_if_allowed(self):
        for no_color in ["", "1"]:
            game = self.tmux()
            for tool, (keys, shown, is_filled) in TOOLS.items():
                with self.subTest(tool, no_color=no_color):
                    game.enter("env", f"NO_COLOR={no_color}", "TERM=tmux-256color", NONET, CLASSIC)
                    game.expect("q quit")
                    game.press(f"a {keys}")
                    game.expect(shown)
                    styled = game.do("capture-pane", "-p", "-e")
                    if no_color:
                        self.assertNotRegex(styled, r"[34]8;5;")
                    elif is_filled:
                        self.assertRegex(styled, FILLED)
                    game.press("q")
                    game.expect("^ready>$")


if __name__ == "__main__":
    unittest.main()
