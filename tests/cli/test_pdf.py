"""The printed grid, measured on a picture of the page."""

from __future__ import annotations

import itertools
import subprocess
import tempfile
import unittest

from harness import run

BLACK_BELOW = 64  # the lines between cells are grey
LONG_LINE = 200  # in pixels; no row of digits has so much black


def rows_of_pixels(pdf: str) -> list[bytes]:
    picture = subprocess.check_output(["pdftoppm", "-gray", "-r", "72", "-singlefile", pdf])
    _, size, _, pixels = picture.split(b"\n", 3)
    width = int(size.split()[0])
    return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def black_lines(rows: list[bytes], size: int) -> list[float]:
    """Where the long black lines lie, in cells from the first."""
    is_line = [sum(pixel < BLACK_BELOW for pixel in row) > LONG_LINE for row in rows]
    runs = itertools.groupby(range(len(rows)), is_line.__getitem__)
    starts = [next(run) for black, run in runs if black]
    return [round(size * (start - starts[0]) / (starts[-1] - starts[0]), 1) for start in starts]


class Pdf(unittest.TestCase):
    def assert_boxes(self, puzzle: str, across: list[int], down: list[int]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            result = run("print", "-o", f"{folder}/out.pdf", "--per-page", "1", text=puzzle)
            if "needs libharu" in result.stderr:
                self.skipTest(result.stderr)
            self.assertEqual(result.returncode, 0, result.stderr)
            rows = rows_of_pixels(f"{folder}/out.pdf")
        self.assertEqual(black_lines(rows, 6), across)
        self.assertEqual(black_lines([bytes(column) for column in zip(*rows)], 6), down)

    def test_the_boxes_of_a_6x6_are_two_rows_by_three_columns(self) -> None:
        self.assert_boxes("12.45.456..32..5615..234345612.12.45", across=[0, 2, 4, 6], down=[0, 3, 6])

    def test_tall_boxes_stay_tall(self) -> None:
        solo_id = "3x2:1_4_2_5_3a2_5b4_1a6b5_2_4a5_2_6a5a6_3_1_4a3_1_4_2_5"
        self.assert_boxes(solo_id, across=[0, 3, 6], down=[0, 2, 4, 6])


if __name__ == "__main__":
    unittest.main()
