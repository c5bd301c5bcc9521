"""Every form, written afresh for random puzzles: as it is, as people vary it, and with one place damaged."""

import json
import os
import random
import re
import subprocess
import unittest
import uuid
from pathlib import Path

from harness import CLASSIC, NONET, SOLVED, check_hard_files, damaged, run

HARD_FILES = Path(__file__).parent.parent / "fixtures" / "hard-files"
TRIALS = int(os.environ.get("NONET_TRIALS", "1"))


def rows(puzzle, blank="."):
    return [[cell.replace(".", blank) for cell in row] for row in re.findall(".{9}", puzzle)]


def table(puzzle, between, blank=".", start="", end=""):
    return "".join(start.format(i + 1, "ABCDEFGHI"[i]) + between.join(row) + end + "\n" for i, row in enumerate(rows(puzzle, blank)))


def numbers(puzzle):
    return [[int(cell) for cell in row] for row in rows(puzzle, "0")]


def short_link(puzzle):
    symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
    runs = re.findall(".0{0,5}", puzzle.replace(".", "0"))
    return "https://sudokuexchange.com/play/?s=" + "".join(symbols[int(run[0]) + 10 * len(run) - 10] for run in runs)


def packed_link(puzzle):
    symbols = "0123456789abcdefghijklmnopqrstuv"
    cells = [0x3FE if cell == "." else 1 | 1 << int(cell) for cell in puzzle]
    return "https://www.sudokuwiki.org/sudoku.htm?bd=" + "".join(symbols[n // 32] + symbols[n % 32] for n in cells)


def solo(puzzle):
    return re.sub(r"\.{1,26}", lambda run: chr(96 + len(run[0])), re.sub(r"(?<=\d)(?=\d)", "_", puzzle))


def sukaku(puzzle):
    return ["123456789" if cell == "." else cell.rjust(int(cell), ".").ljust(9, ".") for cell in puzzle]


def written(name):
    return lambda puzzle: run("convert", "--format", name, puzzle).stdout


FORMS = {
    **{name: written(name) for name in ["line", "grid", "framed", "marks", "sdk", "ss", "csv", "json", "link"]},
    "queries": lambda p: table(p, "", "?"),
    "spaces": lambda p: table(p, "", " "),
    "words": lambda p: table(p, " ", "None"),
    "matlab": lambda p: "b = [" + table(p, " ", "NaN", end=";") + "];\n",
    "numbered": lambda p: ",1,2,3,4,5,6,7,8,9\n" + table(p, ",", "", "{0},"),
    "numbered with margins": lambda p: ",,1,2,3,4,5,6,7,8,9,\n" + table(p, ",", "", ",{0},", ","),
    "lettered": lambda p: "  1 2 3 4 5 6 7 8 9\n" + table(p, " ", "0", "{1} | "),
    "header": lambda p: "1;2;3;4;5;6;7;8;9\n" + table(p, ";", "0"),
    "persian": lambda p: table(p, " ").translate(str.maketrans("123456789", "۱۲۳۴۵۶۷۸۹")),
    "margin": lambda p: "/*\n" + table(p, " ", start=" * ") + " */\n",
    "c": lambda p: "int b[9][9] = {\n" + table(p, ", ", "0", "{{", "},") + "};\n",
    "minizinc": lambda p: "b = array2d(1..9, 1..9, [\n" + table(p, ",", "0", end=",") + "]);\n",
    "pretty": lambda p: json.dumps({"board": numbers(p)}, indent=1) + "\n",
    "record": lambda p: json.dumps({"id": str(uuid.UUID(int=int(p.replace(".", "0")) % 2**128)), "puzzle": p}) + "\n",
    "escaped": lambda p: json.dumps({"board": table(p, "").replace("\n", "\r\n")}) + "\n",
    "html": lambda p: "<table>\n" + table(p, "</td><td>", "&nbsp;", "<tr><td>", "</td></tr>") + "</table>\n",
    "inputs": lambda p: "<TABLE>\n" + table(p, '">\n<TD><input value="', "", '<TR><TD><input value="', '">') + "</TABLE>\n",
    "xml": lambda p: f'<game data="{p.replace(".", "0")}"/>\n',
    "latex": lambda p: "\\begin{sudoku}\n" + table(p, "|", " ", "|", "|.") + "\\end{sudoku}\n",
    "short link": lambda p: short_link(p) + "\n",
    "packed link": lambda p: packed_link(p) + "\n",
    "solo": lambda p: f"3x3db:{solo(p)}\n",
    "solo of one number": lambda p: f"3:{solo(p)}\n",
    "hodoku": lambda p: f":0000:x:{p}:::\n",
    "sukaku": lambda p: "".join(sukaku(p)) + "\n",
    "sukaku rows": lambda p: "".join(" ".join(sukaku(p)[i : i + 9]) + "\n" for i in range(0, 81, 9)),
    "opensudoku": lambda p: '<game data="version: 1&#10;' + "".join("0|-|1|" if c == "." else f"{c}|-|0|" for c in p) + '"/>\n',
}


def convert(text, *options):
    command = [NONET, "convert", "--format", "line", "--threads", "1", *options]
    result = subprocess.run(command, input=text if isinstance(text, bytes) else text.encode(), capture_output=True)
    return result.stdout.decode().split(), result.returncode, result.stderr.decode()


class Forms(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.puzzles = run("generate", "-n", "12", "--level", "hard", "--seed", "15", "--format", "line").stdout.split()

    def test_every_hard_file_is_read_or_refused_with_its_cause(self):
        check_hard_files(self, HARD_FILES)

    def test_every_form_with_titles_gaps_and_any_line_ends(self):
        for name, write in FORMS.items():
            first, second = map(write, self.puzzles[:2])
            texts = [first + "\n" + second, f"Week 3\n\n{first}\n\nNo. 2 (hard)\n{second}\nGood luck!"]
            texts += [texts[1].replace("\n", "\r\n"), texts[1].replace("\n", "\r"), texts[1].encode("utf-16")]
            for text in texts:
                with self.subTest(name, text=text):
                    self.assertEqual(convert(text)[:2], (self.puzzles[:2], 0))

    def test_one_damaged_place_gives_the_same_puzzles_or_a_fault(self):
        rng = random.Random(15)
        for name, write in FORMS.items():
            # An input that has lost its value is an empty cell.
            for _ in range(TRIALS if name != "inputs" else 0):
                puzzles = rng.sample(self.puzzles, 3)
                parts = list(map(write, puzzles))
                for _ in range(12):
                    which = rng.randrange(3)
                    text = "\n".join(damaged(part, rng) if i == which else part for i, part in enumerate(parts))
                    read, status, _ = convert(text)
                    with self.subTest(name, text=text):
                        self.assertLessEqual(set(read), {*puzzles, "error"})
                        self.assertTrue(status == 2 or read == puzzles)

    def test_numbered_rows_are_no_10x10_when_a_column_has_lost_its_number(self):
        self.assertEqual(convert(FORMS["numbered"](CLASSIC).replace("1", "", 1))[:2], ([CLASSIC], 0))

    def test_a_large_frame_with_spaces_for_blanks_and_no_outer_bars_is_not_passed_over(self):
        puzzle = run("generate", "--size", "16", "--seed", "1", "--format", "line").stdout.strip()
        boxes = [" ".join(box).replace(".", " ") for box in re.findall("....", puzzle)]
        frame = "".join(" | ".join(boxes[i : i + 4]) + "\n" for i in range(0, 64, 4))
        self.assertEqual(convert(f"{CLASSIC}\n{frame}")[:2], ([CLASSIC, puzzle], 0))

    def test_a_size_or_an_ellipsis_above_a_small_grid_is_a_title(self):
        frame = "| 4 6   |   5   |\n| 5   2 | 6   4 |\n| 1 4   | 5     |\n|     6 |       |\n|     4 | 3 2   |\n|     5 |     6 |\n"
        self.assertEqual(convert("6x6\n" + frame)[:2], (["46..5.5.26.414.5....6.....432...5..6"], 0))
        self.assertEqual(convert("...\n..13.34..2..31..\n")[:2], (["..13.34..2..31.."], 0))

    def test_grids_side_by_side(self):
        for count in [2, 3]:
            for between, blank, gap in [("", ".", "   "), (" ", ".", "  |  "), (",", "", ",,"), ("\t", "0", "\t")]:
                grids = [table(puzzle, between, blank).splitlines() for puzzle in self.puzzles[:count]]
                text = "".join(gap.join(row) + "\n" for row in zip(*grids))
                with self.subTest(text):
                    self.assertEqual(convert(f"{text}\n{text}")[:2], (self.puzzles[:count] * 2, 0))

    def test_a_grid_that_is_commented_out_is_read_only_if_there_is_no_other(self):
        for margin in ["# ", "// ", "% "]:
            comment = table(CLASSIC, " ", start=margin)
            self.assertEqual(convert(f"{margin}An example:\n{comment}main()\n")[0], [CLASSIC])
            self.assertEqual(convert(comment + table(SOLVED, " "))[0], [SOLVED])

    def test_what_looks_like_a_grid_is_never_passed_over(self):
        unread = [table(CLASSIC, " ", "empty"), table(CLASSIC, " ", start="Row {0}: "), table(CLASSIC, " ", "()")]
        unread += [table(CLASSIC, "").translate(str.maketrans("123456789", "一二三四五六七八九"))]
        for text in unread:
            with self.subTest(text):
                read, status, errors = convert(f"{CLASSIC}\n{text}{CLASSIC}\n")
                self.assertEqual((read[0], read[-1], status), (CLASSIC, CLASSIC, 2))
                self.assertRegex(errors, r"^nonet: <stdin>:[2-9]: ")

    def test_a_link_may_be_an_argument_and_one_with_an_id_holds_no_puzzle(self):
        for puzzle in [short_link(CLASSIC), packed_link(CLASSIC), f"3:{solo(CLASSIC)}"]:
            self.assertEqual(run("solve", puzzle).stdout, SOLVED + "\n")
        for link in ["https://sudokupad.app/abc123", "https://f-puzzles.com/?id=yz3k", "https://example.org/7"]:
            self.assertIn("the link holds no puzzle", run("solve", link).stderr)
            self.assertEqual(convert(f"{link}\n{CLASSIC}\n")[:2], ([CLASSIC], 0))
        links = f"{short_link(CLASSIC)}\nhttps://sudokupad.app/abc123\n{short_link(CLASSIC)}\n"
        self.assertEqual(convert(links)[0], [CLASSIC, "error", CLASSIC])

    def test_from_overrides_what_the_content_suggests(self):
        row = "1..4" * 4
        self.assertEqual(len(convert(f"{row}\n" * 16)[0]), 16)
        self.assertEqual(convert(f"{row}\n" * 16, "--from", "grid")[0], [row * 16])
        self.assertEqual(convert("[\n[1, 2],\n[3 4]]", "--from", "json")[2][:35], "nonet: <stdin>:3: this is not JSON:")
        self.assertIn(":2: the format solo has no such line", convert(f"3:{solo(CLASSIC)}\n{CLASSIC}", "--from", "solo")[2])
        self.assertIn("did you mean 'latex'", convert("", "--from", "latx")[2])
        named = {"latex": "latex", "xml": "html", "link": "short link", "sukaku": "sukaku", "json": "record", "csv": "csv", "line": "line"}
        for name, form in named.items():
            self.assertEqual(convert(FORMS[form](CLASSIC), "--from", name)[:2], ([CLASSIC], 0), name)

    def test_rate_says_that_a_grid_is_solved(self):
        self.assertIn("already solved", run("rate", SOLVED).stderr)
        self.assertEqual(run("rate", CLASSIC).stderr, "")


if __name__ == "__main__":
    unittest.main()
