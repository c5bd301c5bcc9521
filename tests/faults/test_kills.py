"""kill -9 at random moments of play. NONET_TRIALS multiplies their number."""

import json
import os
import random
import signal
import time
import unittest
from pathlib import Path

from board import board_of
from harness import CLASSIC, TerminalTest, wait_until

KILLS = 10 * int(os.environ.get("NONET_TRIALS", "1"))
CELL = "r1c3"


class Kills(TerminalTest):
    def saved(self):
        (path,) = Path(self.home, ".local/state/nonet/games").glob("*.json")
        game = json.loads(path.read_text())
        return game["moves_made"], game["cells"][CELL]["digit"]

    def test_a_killed_game_resumes_with_its_history(self):
        with self.pty(CLASSIC) as game:
            game.expect(b"quit")
            game.send(b"\t4\tp62u?")
            game.expect(b"Save and quit")  # help is open, so every key before it has been taken
            game.process.send_signal(signal.SIGKILL)
            self.assertEqual(game.finish(), -signal.SIGKILL)

        terminal = self.tmux()
        terminal.start()

        def expect_cells(*texts):
            def shown():
                return tuple(map(board_of(terminal.screen()).get, ["r1c3", "r1c4"]))

            wait_until(lambda: shown() == texts, terminal.screen)

        expect_cells("4", "⁶")
        terminal.press("U")
        expect_cells("4", "²⁶")
        terminal.press("u u u")
        expect_cells("", "")

    def test_each_restart_opens_the_last_position_or_the_one_before(self):
        chance = random.Random(1)
        with self.pty(CLASSIC) as game:
            game.expect(b"quit")
            game.send(b"ll1q")
            game.finish()
        for _ in range(KILLS):
            made, digit = self.saved()
            positions = [(made, digit)]
            with self.pty() as game:
                game.expect(b"quit")
                self.assertNotIn(b"Not resumed", game.output)
                for left in reversed(range(chance.randint(1, 3))):
                    made, digit = made + 1, chance.choice("124".replace(digit, ""))
                    positions.append((made, digit))
                    game.send(digit.encode())
                    wait_until(lambda: not left or self.saved() == (made, digit), lambda: "not saved")
                time.sleep(chance.uniform(0, 0.004))
            self.assertIn(self.saved(), positions[-2:])


if __name__ == "__main__":
    unittest.main()
