"""The files that release 1.0.0 wrote open whole. Only the screen is judged, never a new file."""

from __future__ import annotations

import itertools
import re
import time
import unittest
from pathlib import Path

from board import CONFIG, STATE, VERSION_1, Board, board_of, changes, install, quit_game, resume_alone
from harness import CLASSIC, TerminalTest, wait_until

EVERY_MOVE = VERSION_1 / "games/c7245f24cb4ead75.json"
DAILY = VERSION_1 / "games/daily-2026-12-26.json"
LARGE = VERSION_1 / "games/fcddd34c0e8b01fb.json"
WON = VERSION_1 / "archive/8b53310621267193.json"
WON_AIDED = VERSION_1 / "games/f961de51caa9c7ba.json"
GIVEN_UP = VERSION_1 / "games/e79387866abd7643.json"
ONE_LEFT = VERSION_1 / "games/51f03898a17da070.json"
ONE_LEFT_AIDED = VERSION_1 / "games/9545fd2d242e95a4.json"
SMALL = VERSION_1 / "games/04071c5eccf547cc.json"


class Files(TerminalTest):
    def setUp(self) -> None:
        super().setUp()
        self.game = self.tmux()

    def resume(self, save: Path) -> None:
        resume_alone(self.game, self.home, save)

    def expect_words(self, *phrases: str) -> None:
        """However the words are spaced, or wrapped beside the board."""

        def words() -> str:
            return " ".join(["", *re.sub(".*[┃┓┫┛]", "", self.game.screen()).split(), ""])

        for phrase in phrases:
            wait_until(lambda: f" {phrase} " in words(), lambda: f"no {phrase!r} in\n{self.game.screen()}")

    def expect_board(self, board: Board) -> None:
        wanted = {cell: text for cell, text in board.items() if text}

        def shown() -> Board:
            """Less the sign before a note that clashes, which the release did not draw."""
            cells = board_of(self.game.screen()).items()
            return {cell: re.sub("!(?=.)", "", text) for cell, text in cells if text}

        wait_until(
            lambda: shown() == wanted,
            lambda: f"{changes(board_of(self.game.screen()), board)} wanted in\n{self.game.screen()}",
        )

    def walk(self, save: Path) -> None:
        lines = (VERSION_1 / "boards" / f"{save.stem}.txt").read_text().splitlines()
        steps = [line.split() for line in lines]
        self.assertLessEqual({"open", "u", "U"}, {key for key, *_ in steps})
        board: Board = {}
        for key, run in itertools.groupby(steps, lambda step: step[0]):
            for _, *cells in run:
                if key == "open":
                    if board:
                        quit_game(self.game)
                    self.resume(save)
                    board = {}
                else:
                    self.game.press(key)
                board.update(cell.partition("=")[::2] for cell in cells)
                self.expect_board(board)
            if key in ("u", "U"):
                self.game.press(key)
                self.game.expect("There is nothing to " + ("undo" if key == "u" else "redo"))
        quit_game(self.game)

    def test_each_game_has_its_board_cursor_eliminations_and_history(self) -> None:
        saves = sorted(VERSION_1.glob("*/*.json"))
        self.assertEqual(len(saves), 11)
        for save in saves:
            self.walk(save)

    def test_an_unfinished_game_has_its_title_and_clock(self) -> None:
        for save, title, seconds in [(EVERY_MOVE, "Hard", 11), (DAILY, "Daily hard", 8), (LARGE, "", 9)]:
            began = time.monotonic()
            self.resume(save)
            screen = self.game.screen()
            minutes, shown = re.findall(title + r"(?:, rated [.\d]+)? +(\d+):(\d\d)", screen)[0]
            gained = 60 * int(minutes) + int(shown) - seconds
            self.assertTrue(0 <= gained <= time.monotonic() - began + 1, screen)
            quit_game(self.game)

    def test_the_menu_lists_the_unfinished_games(self) -> None:
        for save in (EVERY_MOVE, DAILY, LARGE):
            install(save, Path(self.home, STATE, "games"))
        self.game.start(CLASSIC)
        self.game.press("m 3")
        self.expect_words(
            "Hard 51 to go, 0:11", "Daily hard 52 to go, 0:08, 2026-12-26", "Easy 16x16 139 to go, 0:09"
        )

    def test_a_result_is_kept_and_so_is_whether_help_was_used(self) -> None:
        for save, keys, message in [
            (WON, "", "You finished in 0:03, with no help."),
            (WON_AIDED, "", "You finished in 0:04, with some help."),
            (GIVEN_UP, "", "and corrected 1"),
            (ONE_LEFT, "3", "with no help."),
            (ONE_LEFT_AIDED, "3", "with some help."),
        ]:
            self.resume(save)
            if keys:
                self.game.press(keys)
            self.expect_words(message)
            quit_game(self.game)

    def test_statistics_count_each_game_once_and_by_size(self) -> None:
        nine = [
            "Median Easy 6 3 0:02 0:03 1 0:04 0:04 Medium 1 0 - - 0 - - Hard 2 0 - - 0 - - Expert 0 0 - -",
            "(best 1)",
        ]
        four = ["Median Easy 1 0 - - 1 0:01 0:01"]
        for save, phrases in [(WON, nine), (GIVEN_UP, nine), (SMALL, four)]:
            self.resume(save)
            quit_game(self.game)
            install(VERSION_1 / "statistics.json", Path(self.home, STATE))
            self.game.start()
            self.game.press("m 5")
            self.expect_words(*phrases)
            quit_game(self.game)

    def test_practice_counts(self) -> None:
        install(VERSION_1 / "practice.json", Path(self.home, STATE))
        self.game.start()
        self.game.press("m 7")
        self.expect_words("X-wing expert ✓ practised, 3 right")
        self.game.press("Home")
        self.expect_words("The rules", "Pointing medium ✓ practised, 1 right")
        self.assertEqual(self.game.screen().count("practised"), 2)

    def test_settings_and_keys(self) -> None:
        install(VERSION_1 / "settings.json", Path(self.home, CONFIG))
        self.game.start(CLASSIC)
        self.assertNotRegex(self.game.screen(), r"\d:\d\d")
        for keys, digit in [("Tab 4", "4"), ("z", ""), ("C-y", "4")]:
            self.game.press(keys)
            wait_until(lambda: board_of(self.game.screen()).get("r1c3") == digit, self.game.screen)
        self.game.press("F2")
        self.expect_words("Hidden single")
        self.game.press("?")
        self.expect_words("F2 i Hint; again for more", "Ctrl-Y Redo", "z Undo")
        quit_game(self.game)
        self.game.start()
        self.game.press("m 6")
        self.expect_words("Theme colour-blind", "Show mistakes on-check", "Clean up notes off", "Clock off")


if __name__ == "__main__":
    unittest.main()
