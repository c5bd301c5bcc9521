import re
import unittest

from harness import CLASSIC, SOLVED, TerminalTest, wait_until


def row(cells):
    """Matches a row of the classic layout; '.' is an empty cell."""
    return "[┃│]".join(" *" if cell == "." else f" {cell}." for cell in cells)


class InTmux(TerminalTest):
    def setUp(self):
        super().setUp()
        self.game = self.tmux()
        self.game.start(CLASSIC)

    def test_finish_by_hand(self):
        for start in range(0, 81, 9):
            self.game.press(" Right ".join(SOLVED[start : start + 9]) + " Right Down")
        self.game.expect("Solved!")
        self.game.expect("no help")

    def test_finish_by_hints_alone(self):
        self.game.press("H " * 4 * CLASSIC.count("."))
        self.game.expect("Solved!")
        self.game.expect(row(SOLVED[72:]))

    def test_finish_by_solving_then_leave_a_working_shell(self):
        self.game.press("S")
        self.game.expect(row(SOLVED[:9]))
        self.game.press("q")
        self.game.expect("^ready>$")
        flags = "#{alternate_on}#{mouse_any_flag}#{keypad_flag}#{cursor_flag}"
        self.assertEqual(self.game.do("display", "-p", flags), "0001\n")

    def test_keypad_digits_work_and_strange_keys_do_nothing(self):
        self.game.press("Tab KP1 M-q M-S F7 C-Up Tab KP6")
        self.game.expect(row("53167...."))

    def test_a_paste_fills_the_editor(self):
        self.game.do("set-buffer", "\n".join(re.findall(".{9}", "." + SOLVED[1:])))
        self.game.do("paste-buffer", "-p")
        self.game.expect("80 givens")

    def test_a_click_selects_a_cell(self):
        lines = self.game.screen().splitlines()
        y = next(i for i, line in enumerate(lines) if re.search(row(CLASSIC[:9]), line))
        x = lines[y].index("7") - 4
        self.game.do("send-keys", "-l", f"\033[<0;{x + 1};{y + 1}M6")
        self.game.expect(row("53.67...."))

    def test_every_size_keeps_the_game(self):
        self.game.press("Tab 4")
        for cols, rows, shown in [(40, 24, "5 │ 3 │ 4"), (24, 13, "5 3 4"), (14, 5, "Needs"),
                                  (2, 2, "^Ne$"), (120, 45, "5   │   3   │   4")]:
            self.game.do("resize-window", "-x", str(cols), "-y", str(rows))
            self.game.expect(shown)

    def test_only_the_cursor_is_in_reverse_wherever_it_goes(self):
        def reversed_text():
            screen = self.game.do("capture-pane", "-p", "-e")
            return re.findall(r"\033\[(?:\d;)*7m(?:\033\[[\d;]*m)*([^\033]*)", screen)

        for keys, text in [("Right", " 3 "), ("Right", "   "), ("Down Down", " 8 ")]:
            self.game.press(keys)
            wait_until(lambda: reversed_text() == [text], lambda: str(reversed_text()))

    def test_suspend_and_resume(self):
        self.game.press("Tab C-z")
        self.game.expect("Stopped")
        self.game.press("fg Enter")
        self.game.expect("q quit")
        self.game.press("KP4")
        self.game.expect(row("534.7...."))

    def test_a_second_copy_gets_a_game_of_its_own(self):
        other = self.tmux()
        other.start()
        other.expect(r"another[\s\S]*window")
        self.game.press("Tab 4 q")
        self.game.expect("^ready>$")
        self.game.start()
        self.game.expect(row("534.7...."))


if __name__ == "__main__":
    unittest.main()
