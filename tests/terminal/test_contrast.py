"""Text reaches WCAG's contrast of 4.5:1, on the background that the terminal says it has."""

import re
import unittest
from pathlib import Path

from harness import CLASSIC, TerminalTest

BACKGROUNDS = {
    b"1c1c/1e1e/2424\a": (0x1C, 0x1E, 0x24),
    b"fa/fa/f7\033\\": (0xFA, 0xFA, 0xF7),
}
# Keys, and what shows that they have been drawn.
TOUR = [(b"\t5", b"!"), (b"4c", b"good"), (b"a]\to1\to2\to3\to4\to5\to6vjjHH", b"apply"), (b"?>", b"fin")]


def rgb(number):
    if number >= 232:
        return (8 + 10 * (number - 232),) * 3
    return tuple([0, 95, 135, 175, 215, 255][(number - 16) // step % 6] for step in (36, 6, 1))


def contrast(*colours):
    def luminance(colour):
        linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, colours))
    return lighter / darker


class Contrast(TerminalTest):
    def colours_of_text(self, answer):
        with self.pty(CLASSIC) as game:
            game.expect(b"\033]11;?\a")
            game.expect(b"quit")
            game.output = b""
            game.send(b"\033]11;rgb:" + answer + b"\x0c")
            game.expect(b"quit")
            game.output = game.output[game.output.rindex(b"\033[2J") :]
            for keys, shown in TOUR:
                game.send(keys)
                game.expect(shown)
        return set(re.findall(rb"\033\[38;5;(\d+)m(?:\033\[48;5;(\d+)m)? *\w", game.output))

    def test_each_theme_on_each_background(self):
        settings = Path(self.home, ".config/nonet/settings.json")
        settings.parent.mkdir(parents=True)
        for theme in ["auto", "colour-blind"]:
            settings.write_text(f'{{"version": 1, "theme": "{theme}"}}')
            for answer, background in BACKGROUNDS.items():
                pairs = self.colours_of_text(answer)
                self.assertGreater(len(pairs), 10)
                for ink, fill in pairs:
                    behind = rgb(int(fill)) if fill else background
                    self.assertGreaterEqual(contrast(rgb(int(ink)), behind), 4.5, (theme, ink, fill))


if __name__ == "__main__":
    unittest.main()
