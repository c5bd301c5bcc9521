import json
import random
import re
import select
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import CLASSIC, NONET, PATIENCE_S, SOLVED, TerminalTest, run, wait_until


def mixed_puzzles(count):
    chance = random.Random(1)
    puzzles = []
    for index in range(count):
        share = chance.uniform(0.2, 0.7)
        cells = [cell if chance.random() < share else "." for cell in SOLVED]
        if index % 7 == 0:
            cells[chance.randrange(81)] = chance.choice("123456789")
        puzzles.append("".join(cells)[index % 1000 == 999 :] + "\n")
    return "".join(puzzles)


class Batches(TerminalTest):
    def start(self, *arguments, **streams):
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        process = subprocess.Popen([NONET, *arguments], bufsize=0, **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_threads_and_kernels_do_not_change_the_output(self):
        puzzles = mixed_puzzles(9000)
        for command in [["solve", "--first"], ["solve", "--format", "grid"], ["check"]]:
            alone = run(*command, "--threads", "1", "--kernel", "baseline", text=puzzles)
            together = run(*command, "--threads", "5", text=puzzles)
            self.assertTrue((alone.stdout, alone.stderr) == (together.stdout, together.stderr), command)
            self.assertGreaterEqual(alone.stdout.count("\n"), 9000)
            self.assertEqual(alone.stderr.count("80 cells"), 9)
        generate = ("generate", "-n", "150", "--level", "hard", "--seed", "3", "--threads")
        generated = run(*generate, "1").stdout
        self.assertEqual(len(generated.split()), 150)
        self.assertEqual(run(*generate, "4").stdout, generated)

    def test_a_count_on_all_threads_is_the_count_on_one(self):
        rows = "123456789456789123789123456214365897"
        cage = '{"size":6,"grid":%s,"killercage":[{"cells":["R2C1","R3C1"],"value":"9"}]}'
        first_row = [{"value": digit, "given": True} for digit in range(1, 7)]
        killer = cage % json.dumps([first_row] + [[{}] * 6] * 5)
        for puzzle, limit in [(rows.ljust(81, "."), 10**9), (rows.ljust(81, "."), 600000), (killer, 10**9)]:
            alone, together = (run("count", "--limit", str(limit), "--threads", n, puzzle) for n in "14")
            self.assertRegex(alone.stdout, r"^\d{4,}\+?$")
            self.assertEqual((together.stdout, together.returncode), (alone.stdout, alone.returncode))

    def test_a_count_in_parts_gives_the_known_number_of_6x6_grids(self):
        self.assertEqual(run("count", "--limit", str(10**9), "--threads", "4", "." * 36).stdout, "28200960\n")

    def test_version_names_the_kernel(self):
        self.assertIn("kernel: baseline", run("--version", "--kernel", "baseline").stdout)

    def test_each_puzzle_through_a_pipe_is_answered_at_once(self):
        process = self.start("solve", "--format", "line")
        grid = "\n".join(re.findall(".{9}", CLASSIC))
        for puzzle, answer in [(CLASSIC, SOLVED), (grid, SOLVED), ("123434122143432.", "1234341221434321")] * 2:
            process.stdin.write(puzzle.encode() + b"\n")
            self.assertTrue(select.select([process.stdout], [], [], PATIENCE_S)[0])
            self.assertEqual(process.stdout.readline().decode(), answer + "\n")

    def test_a_timeout_spares_the_other_puzzles(self):
        result = run("count", "--limit", str(10**15), "--timeout", "0.05", "." * 625, CLASSIC)
        self.assertEqual((result.stdout, result.returncode), ("timeout\n1\n", 1))

    def test_an_interrupt_ends_a_search(self):
        process = self.start("count", "--limit", str(10**15), CLASSIC, "." * 625)
        self.assertEqual(process.stdout.readline(), b"1\n")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE_S), -signal.SIGINT)

    def test_an_interrupt_leaves_whole_lines(self):
        process = self.start("generate", "-n", "100000000")
        output = process.stdout.read(100)
        self.assertTrue(output)
        process.send_signal(signal.SIGINT)
        self.assertEqual(len(output + process.stdout.readall()) % 82, 0)

    def test_a_closed_pipe_stops_the_work_and_is_not_success(self):
        for ignored in [False, True]:
            process = self.start("solve", restore_signals=not ignored)
            process.stdout.close()
            process.stdin.write(CLASSIC.encode() + b"\n")
            self.assertEqual(process.wait(PATIENCE_S), 2 if ignored else -signal.SIGPIPE)

    def test_a_long_run_shows_progress_on_a_terminal(self):
        terminal = self.tmux()
        terminal.do("send-keys", f"{NONET} generate -n 100000000 >/dev/null", "Enter")
        terminal.expect(r"\] +0% +\d+ puzzles")
        terminal.press("C-c")
        wait_until(lambda: "puzzles" not in terminal.screen(), terminal.screen)

    def test_rows_typed_at_a_terminal_are_asked_for_again_after_a_slip(self):
        with self.pty("solve", "--size", "3") as terminal:
            terminal.send(b"1 2 3\n4 l 6\n4 . 6\n7 8 9\n")
            terminal.expect(b"'l' in cell 2")
            terminal.expect(b"1 2 3\r\n4 5 6\r\n7 8 9")

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is absent")
    def test_gnu_parallel_keeps_the_order(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "puzzles.txt")
            path.write_text(mixed_puzzles(900))
            command = ["parallel", "--pipepart", "--keep-order", "--block", "10k", "-a", path, NONET, "solve"]
            split = subprocess.run(command, capture_output=True, text=True, env={"HOME": folder, "PATH": "/usr/bin:/bin"})
            self.assertEqual(len(split.stdout.split()), 900)
            self.assertEqual(split.stdout, run("solve", path).stdout)


if __name__ == "__main__":
    unittest.main()
