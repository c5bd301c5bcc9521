import json
import re
import unittest
from pathlib import Path

from board import CONFIG
from harness import CLASSIC, TerminalTest, wait_until

LEVELS = [0, 95, 135, 175, 215, 255]
CUBE = [(red, green, blue) for red in LEVELS for green in LEVELS for blue in LEVELS]
XTERM = dict(enumerate(CUBE + [(grey,) * 3 for grey in range(8, 239, 10)], start=16))


def colours_in(output):
    """Each colour asked for: (b"3" for text or b"4" for background, its numbers)."""
    found = re.findall(rb"\033\[([34])([0-8][\d;:]*)m", output)
    return {(ground, tuple(map(int, re.findall(rb"\d+", rest)))) for ground, rest in found}


def without_trace_of_red(colour):
    ground, numbers = colour
    return (ground, (8, 2, 0, *numbers[3:])) if numbers[:3] == (8, 2, 1) else colour


class Colours(TerminalTest):
    def choose(self, theme):
        folder = Path(self.home, CONFIG)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.json").write_text(json.dumps({"version": 1, "theme": theme}))

    def colours_of_a_game(self, theme, **variables):
        self.setUp()
        self.choose(theme)
        with self.pty(CLASSIC, **variables) as game:
            game.expect(b"quit")
            game.send(b"\t4f4")
            game.expect(b"Only")
            game.send(b"?>")  # the help screen shows the colours of a hint
            game.expect(b"Goes")
            game.send(b"\x03")
            game.finish()
            return colours_in(game.output)

    def test_direct_colour_terminals_get_the_colours_of_the_palette(self):
        for theme in ["auto", "dark", "light", "colour-blind"]:
            indexed = self.colours_of_a_game(theme, TERM="xterm-256color")
            self.assertGreater(len(indexed), 8)
            wanted = {(ground, (8, 2, *XTERM[numbers[-1]])) for ground, numbers in indexed}
            for term in ["xterm-direct", "xterm-direct256", "vte-direct"]:
                with self.subTest(theme=theme, term=term):
                    direct = self.colours_of_a_game(theme, TERM=term)
                    self.assertEqual({without_trace_of_red(each) for each in direct}, wanted)

    def test_a_chosen_theme_overrides_no_color(self):
        self.assertEqual(self.colours_of_a_game("auto", NO_COLOR="1"), set())
        self.assertEqual(self.colours_of_a_game("none"), set())
        dark = self.colours_of_a_game("dark")
        self.assertGreater(len(dark), 8)
        self.assertEqual(self.colours_of_a_game("dark", NO_COLOR="1"), dark)

    def test_no_color_gives_way_to_a_theme_chosen_in_play_and_comes_back(self):
        game = self.tmux()
        game.do("send-keys", "export NO_COLOR=1", "Enter")
        game.start(CLASSIC)
        for keys, theme, coloured in [("m 6", "auto", False), ("1", "dark", True), ("1 1 1 1", "auto", False)]:
            game.press(keys)
            game.expect(f"Theme +{theme}")
            wait_until(
                lambda: bool(colours_in(game.do("capture-pane", "-pe").encode())) == coloured,
                lambda: f"{theme} is wrong:\n{game.do('capture-pane', '-pe')}",
            )


if __name__ == "__main__":
    unittest.main()
