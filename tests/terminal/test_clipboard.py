"""Copying from inside GNU screen and tmux, as they come, must reach the terminal around them."""

import base64
import contextlib
import re
import shlex
import subprocess
import unittest

from harness import CLASSIC, NONET, Pty, TerminalTest, environment, run, wait_until


class Clipboard(TerminalTest):
    @contextlib.contextmanager
    def inside(self, start, stop):
        variables = environment(self.home, SCREENDIR=self.home)
        with contextlib.closing(Pty(start, variables)) as terminal:
            try:
                terminal.expect(b"quit")
                yield terminal
                terminal.send(b"\x03")
                terminal.finish()
            finally:
                subprocess.run(stop, env=variables, capture_output=True)

    def expect_copy(self, terminal, keys, text):
        def copies():
            terminal.read()
            return re.findall(rb"\033\]52;c?;([^\a]*)\a", terminal.output)

        terminal.output = b""
        terminal.send(keys)
        wait_until(copies, lambda: f"nothing copied in {terminal.output!r}")
        self.assertEqual(copies(), [base64.b64encode(text.encode())])

    def check(self, start, stop):
        with self.inside(start, stop) as terminal:
            self.expect_copy(terminal, b"X1", CLASSIC + "\n")
            # This one is too long for GNU screen to pass on in one piece.
            self.expect_copy(terminal, b"4441", run("convert", "--format", "marks", CLASSIC).stdout)

    def test_gnu_screen(self):
        screen = ["screen", "-c", "/dev/null", "-S", "game"]
        self.check([*screen, NONET, CLASSIC], [*screen, "-X", "quit"])

    def test_tmux(self):
        tmux = ["tmux", "-f", "/dev/null", "-S", f"{self.home}/tmux"]
        self.check([*tmux, "new-session", shlex.join([NONET, CLASSIC])], [*tmux, "kill-server"])

    def test_it_says_so_when_tmux_cannot_be_reached(self):
        for variables in [{}, {"PATH": self.home}]:
            with self.subTest(variables), self.pty(TMUX=f"{self.home}/gone,1,0", **variables) as game:
                game.expect(b"quit")
                game.send(b"X1")
                game.expect(b"instead")


if __name__ == "__main__":
    unittest.main()
