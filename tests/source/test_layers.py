"""Dependencies point one way, and the lower layers stay pure."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src"
BELOW = {"core": [], "game": ["core"], "io": ["core", "game"]}
BELOW["ui"] = BELOW["cli"] = ["core", "game", "io"]
PURE_HEADERS = {"ctype", "inttypes", "limits", "picosat/picosat", "setjmp", "string"}
PURE_HEADERS |= {"stdalign", "stdarg", "stdbool", "stddef", "stdint", "stdio", "stdlib"}


def files_in(*folders):
    paths = [path for name in folders for path in (SOURCE / name).rglob("*.[ch]")]
    found = {path: re.sub(r"(?s)/\*.*?\*/", "", path.read_text()) for path in paths}
    assert found
    return found.items()


class Layers(unittest.TestCase):
    def test_a_layer_includes_only_those_below_it(self):
        for layer, below in BELOW.items():
            for path, text in files_in(layer):
                used = set(re.findall(r'#include "([^/"]+)/', text))
                self.assertLessEqual(used, {layer, *below}, path)

    def test_the_core_the_game_and_the_screens_touch_nothing_outside(self):
        for path, text in files_in("core", "game", "ui/draw", "ui/screens"):
            self.assertLessEqual(set(re.findall(r"#include <(.+)\.h>", text)), PURE_HEADERS, path)
            self.assertNotRegex(text, r'\b(f?printf|f?puts|fopen|exit|abort|getenv|rand)\(|#include "io/', path)
            self.assertNotRegex(text, r"(?m)^ *static (?!const|inline)[^(]*[;=]", path)

    def test_one_file_knows_ncurses(self):
        users = [path.name for path, text in files_in(".") if "curses.h>" in text]
        self.assertEqual(users, ["terminal.c"])


if __name__ == "__main__":
    unittest.main()
