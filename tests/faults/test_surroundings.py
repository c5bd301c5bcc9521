"""Held locks, stalled pipes, slow disks, job control and midnight."""

import fcntl
import os
import re
import signal
import subprocess
import termios
import time
import unittest
from pathlib import Path

from board import CONFIG, STATE
from harness import CLASSIC, HINDERED, NONET, PATIENCE_S, TerminalTest
from journal import saved_games


class Waits(TerminalTest):
    def path(self, folder, name):
        Path(self.home, folder).mkdir(parents=True, exist_ok=True)
        return Path(self.home, folder, name)

    def test_ctrl_c_ends_a_wait_for_a_lock(self):
        for lock, keys in [
            (self.path(STATE, ".lock"), b"S"),
            (self.path(CONFIG, ".lock"), b"m61"),
        ]:
            with self.subTest(keys), lock.open("w") as held, self.pty(CLASSIC) as game:
                fcntl.flock(held, fcntl.LOCK_EX)
                game.expect(b"quit")
                game.send(keys)
                game.expect(b"Working")
                game.send(b"\x03")
                self.assertEqual(game.finish(), 0)
                self.assertNotIn(b"holds", game.output)  # as it would after waiting to the end

    def test_a_pipe_in_place_of_a_file_is_refused(self):
        for folder, name in [(CONFIG, "settings.json"), (STATE, "statistics.json")]:
            os.mkfifo(self.path(folder, name))
        os.mkfifo(self.path(f"{STATE}/games", "pipe.json"))
        with self.pty() as game:
            game.expect(b"regular")
            game.send(b"Sm5q")
            self.assertEqual(game.finish(), 0)

    def test_ctrl_c_ends_a_wait_for_input(self):
        pipe = self.path(".", "pipe")
        os.mkfifo(pipe)
        for command in ["solve", "play"]:
            with self.subTest(command), self.pty(command, str(pipe)) as running, pipe.open("w"):
                running.send(b"\x03")
                self.assertEqual(running.finish(), -signal.SIGINT)

    @unittest.skipIf("thread" in os.environ.get("NONET_SANITIZE", ""), "TSan delays the handler")
    def test_ctrl_c_ends_a_wait_for_the_reader_of_the_output(self):
        path = self.path(".", "puzzles.txt")
        path.write_text(f"{CLASSIC}\n" * 5000)
        with subprocess.Popen([NONET, "solve", path], stdout=subprocess.PIPE) as running:
            self.addCleanup(running.kill)
            running.stdout.read(1)  # the rest is far more than a pipe holds
            time.sleep(0.2)
            running.send_signal(signal.SIGINT)
            self.assertEqual(running.wait(PATIENCE_S), -signal.SIGINT)

    def test_a_signal_ends_a_wait_for_a_stalled_terminal(self):
        for keys in [b"", b"\t4"]:
            with self.subTest(keys), self.pty(CLASSIC) as game:
                game.expect(b"quit")
                termios.tcflow(game.slave, termios.TCOOFF)
                game.send(keys)
                time.sleep(0.2)
                game.process.terminate()
                self.assertEqual(game.process.wait(PATIENCE_S), -signal.SIGTERM)


class Disks(TerminalTest):
    program = HINDERED

    def test_a_move_is_not_shown_before_it_is_synced(self):
        with self.pty(CLASSIC, NONET_SYNC_MS="300") as game:
            game.expect(b"quit")
            game.send(b"p\t1")  # the first move also writes to the statistics
            game.expect("¹".encode())
            start = time.monotonic()
            game.send(b"2")
            game.expect("²".encode())
            self.assertGreaterEqual(time.monotonic() - start, 0.3)

    def test_waiting_keys_share_a_sync(self):
        """A sync for each would take a hundred seconds."""
        with self.pty(CLASSIC, NONET_SYNC_MS="250") as game:
            game.expect(b"quit")
            game.send(b"\t" + b"12" * 200 + b"q")
            self.assertEqual(game.finish(), 0)
        self.assertEqual([game.moves_made for game in saved_games(self.home)], [400])

    def test_a_signal_during_a_sync_acts_after_it(self):
        with self.pty(CLASSIC, NONET_SYNC_MS="300") as game:
            game.expect(b"quit")
            game.send(b"P")  # which saves, and stops the clock
            time.sleep(0.1)
            game.process.terminate()
            self.assertEqual(game.finish(), -signal.SIGTERM)

    def test_ctrl_c_acts_when_it_is_read_with_an_esc(self):
        with self.pty(CLASSIC) as game:
            game.expect(b"quit")
            game.send(b"\033\x03")
            self.assertEqual(game.finish(), 0)

    def test_a_disk_without_locks_still_saves(self):
        with self.pty(CLASSIC, NONET_NO_LOCKS="1") as first:
            first.expect(b"quit")
            with self.pty(NONET_NO_LOCKS="1") as second:
                second.expect(b"quit")
                second.send(b"\t1m61q")
                self.assertEqual(second.finish(), 0)
            first.send(b"\t2Sq")
            self.assertEqual(first.finish(), 0)
        self.assertNotIn(b"not saved", first.output + second.output)
        self.assertEqual(sorted(game.moves_made for game in saved_games(self.home)), [1, 2])
        self.assertIn("given-up", Path(self.home, STATE, "statistics.json").read_text())
        self.assertIn("dark", Path(self.home, CONFIG, "settings.json").read_text())


class Jobs(TerminalTest):
    def test_killing_a_suspended_game_saves_and_ends_it(self):
        shell = self.tmux()
        shell.start(CLASSIC)
        shell.press("Tab 4 C-z")
        shell.expect("Stopped")
        shell.do("send-keys", "kill %1; while kill -0 %1; do sleep 0.1; done; echo gone", "Enter")
        shell.expect("^gone$")
        self.assertEqual([game.digits for game in saved_games(self.home)], [{"r1c3": "4"}])

    def test_so_does_killing_one_that_was_stopped_from_outside(self):
        shell = self.tmux()
        pid = Path(self.home, "pid")
        shell.enter("sh", "-c", f'echo $$ > {pid}; exec "$0"', NONET)
        shell.expect("q quit")
        os.kill(int(pid.read_text()), signal.SIGSTOP)
        shell.expect("Stopped")
        shell.do("send-keys", "kill %1; while kill -0 %1; do sleep 0.1; done; clear; echo gone", "Enter")
        shell.expect("^gone$")

    def test_one_started_in_the_background_can_be_killed(self):
        shell = self.tmux()
        line = f"{NONET} & wait; kill %1; while kill -0 %1; do sleep 0.1; done; clear; echo gone"
        shell.do("send-keys", line, "Enter")
        shell.expect("^gone$")

    def test_a_game_sent_to_the_background_waits_for_the_terminal(self):
        shell = self.tmux()
        shell.start(CLASSIC)
        shell.press("C-z")
        shell.expect("Stopped")
        shell.do("send-keys", "bg; wait; jobs | sed 's/^/job /'", "Enter")
        shell.expect("^job .*Stopped")
        shell.press("fg Enter")
        shell.expect("q quit")

    def test_a_game_that_is_continued_redraws(self):
        with self.pty(CLASSIC) as game:
            game.expect(b"quit")
            game.process.send_signal(signal.SIGSTOP)
            os.waitpid(game.process.pid, os.WUNTRACED)
            game.read()
            game.output = b""
            game.process.send_signal(signal.SIGCONT)
            game.expect(b"quit")


class Midnight(TerminalTest):
    def test_the_menu_follows_the_date(self):
        midnight = 1798243200  # 26 December 2026
        shell = self.tmux()
        shift = f"NONET_CLOCK_SHIFT={midnight - 3 - int(time.time())}"
        shell.enter("env", "TZ=UTC", shift, HINDERED)
        shell.expect("q quit")
        shell.press("m")
        shell.expect("2026-12-26")


class Progress(TerminalTest):
    def test_count_shows_how_far_it_is(self):
        with self.pty("count", "--limit", "1000000000000000000", "123456789" + "." * 72) as running:
            running.expect_match(rb"(?s)(at least \d+ solutions.*){2}")
        first, second = map(int, re.findall(rb"at least (\d+) ", running.output)[:2])
        self.assertLess(first, second)

    def test_print_shows_how_far_it_is(self):
        path = Path(self.home, "puzzles.txt")
        hard = Path(__file__).parents[2] / "assets/puzzles/extreme.txt"
        path.write_text("\n".join((re.findall(r"[\d.]{81}", hard.read_text()) * 100)[:10000]))
        with self.pty("print", str(path), "-o", f"{self.home}/out.pdf") as running:
            running.expect_match(rb"\[[#.]+\] +\d+% +\d+ puzzles")


if __name__ == "__main__":
    unittest.main()
