import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import CLASSIC, NONET, SOLVED, check_format_case, format_cases, run

FIXTURES = Path(__file__).parent.parent / "fixtures" / "formats"
# ASan's string functions measure the whole line at each call.
MANY = 200 if os.environ.get("NONET_SANITIZE") else 10000
OTHER = CLASSIC[::-1]
ROWS = re.findall(".{9}", CLASSIC)
NUMBERS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
ANSWER = [[int(cell) for cell in row] for row in re.findall(".{9}", SOLVED)]


def table(between, blank=".", start="", end=""):
    return "".join(start + between.join(c.replace(".", blank) for c in row) + end + "\n" for row in ROWS)


def convert(data, *options):
    command = [NONET, "convert", "--format", "line", *options]
    result = subprocess.run(command, input=data if isinstance(data, bytes) else data.encode(), capture_output=True)
    return result.stdout.decode().split(), result.stderr.decode()


class Reading(unittest.TestCase):
    def assert_reads(self, texts, puzzles):
        for text in texts:
            with self.subTest(text[:200]):
                self.assertEqual(convert(text), (puzzles, ""))

    def test_every_fixture_gets_its_answer(self):
        cases = format_cases(FIXTURES)
        self.assertEqual(len(cases), 67)
        for path in cases:
            with self.subTest(path.name):
                check_format_case(self, path)

    def test_line_ends_encodings_and_spaces_change_nothing(self):
        grid = "Café no. 12\n\n" + table(" ") + "\n"
        listing = f"Week 3\n\n1. {CLASSIC} easy\n\n"
        sheet = f'My puzzles,,\n,,\nid,Puzzle,Solution\n7,"{CLASSIC}",{SOLVED}\n,,\n'
        for text in [grid, listing, sheet]:
            forms = [text.replace("\n", end) for end in ["\r\n", "\r", "\r\r\n", " \n"]]
            forms += [text.replace(" ", space) for space in ["\u00a0", "\u202f", "\t", "  "]]
            forms += [text.replace(",", delimiter) for delimiter in [";", "\t", "|", ", "]]
            forms += [("\ufeff" + text).encode(name) for name in ["utf-8", "utf-16-le", "utf-16-be"]]
            forms += [text.replace(" ", "\u00a0").encode("cp1252"), text.rstrip()]
            self.assert_reads(forms, [CLASSIC])

    def test_grids_as_people_lay_them_out(self):
        boxed = ["|".join(" " + " ".join(row[i : i + 3]) + " " for i in (0, 3, 6)) for row in ROWS]
        spaces = "\n".join(boxed).replace(".", " ")
        self.assert_reads(
            [
                table(",", "") + ",,,,,,,,\n",
                "Monday,,,,,,,,\n,,,,,,,,\n" + table(",", ""),
                "Monday;;;;;;;;\n;;;;;;;;\n" + table(";", "0") + ";;;;;;;;\n",
                table(",", "0", end=","),
                table('","', "", '"', '"'),
                table("\t", "0", start="\t"),
                table(" | ", " ", "| ", " |"),
                table("|", "_", "|", "|"),
                table("", "x") + "7.2/1.2/1.2\n",
                "2024-05-17\n" + table("", "-"),
                "1432\n" + table("", "0") + "1433\n",
                table(" ").replace("\n", "\n\n"),
                table(" ", "–"),
                "stuck :( [see below\n" + table(" "),
                spaces,
                table(",", "").replace("\n", "\n\n", 2).replace("\n\n", "\n", 1),
                table(".0,", "", end=".0").replace(",.0", ",").replace("\n.0", "\n"),
                table(" ", start="> > "),
                "[code]" + table("").strip() + "[/code]",
                "12.03.2021 10:00\n" + CLASSIC.replace("...", "…"),
                re.sub(r" +$", "", spaces, flags=re.M),
                " ".join(ROWS),
                "/".join(ROWS),
                ",".join(CLASSIC.replace(".", "0")),
                " ".join(CLASSIC),
            ],
            [CLASSIC],
        )

    def test_rows_with_equally_many_givens_are_no_smaller_grid(self):
        rows = ["1,2,,4,5,", "4,5,6,,,3", "2,,,5,6,1", "5,,,2,3,4", "3,4,5,6,1,2", ",1,2,,4,5"]
        self.assert_reads(["\n".join(rows)], ["12.45.456..32..5615..234345612.12.45"])

    def test_arrays_and_markup(self):
        self.assert_reads(
            [
                json.dumps(NUMBERS, indent=2),
                json.dumps(ROWS),
                json.dumps(ROWS, indent=2),
                json.dumps(sum(NUMBERS, []), indent=1),
                json.dumps([[cell or None for cell in row] for row in NUMBERS]),
                json.dumps([[str(cell or "") for cell in row] for row in NUMBERS]),
                json.dumps({"id": 20240517, "url": "http://x/#1", "solution": ANSWER, "board": NUMBERS}),
                json.dumps({"puzzle": CLASSIC, "solution": SOLVED, "rating": 1.2}, indent=2),
                json.dumps({"solution": ANSWER, "puzzle": NUMBERS, "answer": ANSWER}, indent=2),
                json.dumps({"grid": table("")}),
                "board = " + repr([list(row) for row in ROWS]),
                repr(tuple(map(tuple, NUMBERS))),
                "[" + table(" ", "0", " [", "]").strip() + "]",
                "A = [" + table(" ", "0", end=";") + "];",
                "int b[9][9] = { // 9 rows\n" + table(", ", "0", "{", "}, /* row */") + "};",
                "vec![\n" + table("','", ".", "vec!['", "'],") + "]",
                f"<set><p id='1'><grid>{CLASSIC}</grid><solution>{SOLVED}</solution></p></set>",
            ],
            [CLASSIC],
        )

    def test_ten_thousand_on_one_line(self):
        many = [CLASSIC, OTHER] * (MANY // 2)
        self.assert_reads([json.dumps(many), "<a>" + "".join(f'<game data="{p}"/>' for p in many)], many)
        self.assert_reads([json.dumps([NUMBERS] * MANY)], [CLASSIC] * MANY)

    def test_a_long_line_of_anything_spares_the_next(self):
        for junk in ["/* ", "a/", "[]", 'a"', "<a", "[code]"]:
            self.assertEqual(convert(f"a {junk * 30 * MANY}\n{CLASSIC}")[0][-1], CLASSIC)

    def test_blank_rows_and_margins_of_a_spreadsheet(self):
        first, second = table(",", ""), table(",", "")[-2::-1] + "\n"
        for before, between, after in [(0, 1, 0), (1, 2, 1), (3, 3, 3), (5, 5, 5), (20, 9, 12)]:
            blank = ",,,,,,,,\n"
            sheet = "Title" + blank * (1 + before) + first + blank * between + second + blank * after
            wide = "".join(f",{line},,\n" for line in sheet.splitlines())
            self.assert_reads([sheet, wide], [CLASSIC, OTHER])

    def test_a_puzzle_with_unknown_blanks_is_a_fault_and_not_text(self):
        damaged = [CLASSIC.replace(".", blank) for blank in "O# "] + [table("", blank) for blank in "o#"]
        for text in [*damaged, CLASSIC[:20], CLASSIC.translate(str.maketrans("123456789", "ABCDEFGHI"))]:
            with self.subTest(text):
                self.assertEqual(convert(f"{CLASSIC}\n{text}\n")[0], [CLASSIC, "error"])

    def test_a_solution_after_its_puzzle_is_answered_too(self):
        self.assert_reads([f"{CLASSIC}\n{SOLVED}\n"], [CLASSIC, SOLVED])
        self.assert_reads([f"{SOLVED},{CLASSIC}\n"], [CLASSIC])

    def test_faults_name_line_and_cause(self):
        for text, cause in [
            (f"puzzle,solution\n{CLASSIC[:30]},{SOLVED}\n", ":2: the puzzle has 30 cells"),
            (f"puzzle,solution\n,{SOLVED}\n", ":2: the puzzle has 0 cells"),
            (CLASSIC[:40] + "?" + CLASSIC[41:], ":1: '?' in cell 41"),
            (table(" ").replace("1 9 5", "1 19 5"), ":2: '19' in cell 5"),
            (json.dumps(NUMBERS[:8]) + "\n" + json.dumps(NUMBERS), ":1: the grid has 8 rows"),
            (json.dumps([NUMBERS[0][:8], *NUMBERS[1:]], indent=1), ":3: the row has 8 cells"),
            ("1 . . 5\n. . . .\n. 2 . .\n. . . 3\n", ":1: '5' in cell 4"),
            ("1..4............\n1..4...........\n.2..............\n", ":2: the puzzle has 15 cells"),
            (table("") + ROWS[0] + "\n\n" + table(""), ":10: the grid has 10 rows"),
            ("53x|x7x|xxx\n" + "6x|195|xxx\n" + "x98|xxx|x6x\n" * 7, ":2: the row has 8 cells"),
            (table(",", "").replace("6,,,1", "n/a,,,1"), ":2: 'n/a' in cell 1 of the row"),
            ("3x3k:a1b2c3d4e5f6,abc", "the Solo id has 27 cells, not 81"),
            ("1" + "." * 1295, "the limit is 25x25"),
            ((" ".join(map(str, range(1, 37))) + "\n") * 36, "the limit is 25x25"),
            ("[" * 100, "nested more than 64"),
            ("a" * (33 << 20), "longer than 32 MB"),
        ]:
            with self.subTest(cause):
                self.assertIn(cause, convert(text)[1].partition("\n")[0])

    def test_size_can_be_given(self):
        self.assertEqual(convert("1 . . . . . 2 . . 3 . . . . . 4", "--size", "4")[0], ["1.....2..3.....4"])
        self.assertIn("81 cells, not 36", convert(CLASSIC, "--size", "6")[1])

    def test_the_mini_grid(self):
        for text in ["1 2 3\n4 . 6\n7 8 9\n", "1234.6789", "1,2,3\n4,,6\n7,8,9"]:
            result = run("solve", "--size", "3", text=text)
            self.assertEqual((result.stdout, result.returncode), ("1 2 3\n4 5 6\n7 8 9\n", 0))
        self.assertEqual(run("check", "--size", "3", "1234.6781").stdout, "none (1 twice in box 1: r1c1 and r3c3)\n")
        self.assertEqual(run("count", "--size", "3", "12.4.6.89").stdout, "6\n")
        self.assertEqual(run("hint", "--size", "3", "1234.6789").returncode, 2)


class Writing(unittest.TestCase):
    def test_a_position_keeps_its_eliminations_as_marks(self):
        marks = run("convert", "--format", "marks", f":0000:x:{CLASSIC}:113 213::").stdout
        self.assertRegex(marks, r"\| 5 +3 +4\? ")
        self.assertEqual(run("convert", "--format", "marks", text=marks).stdout, marks)

    def test_json_is_json(self):
        lines = run("solve", "--format", "json", CLASSIC, "." * 81).stdout.splitlines()
        self.assertEqual([json.loads(line) for line in lines], [ANSWER, "multiple"])

    def test_a_format_that_would_lose_the_boxes_is_refused(self):
        self.assertIn("shape of the boxes", run("convert", "--format", "line", "3x2:1zi").stderr)
        self.assertIn("| 1 . | . . | . . |", run("convert", "--format", "framed", "3x2:1zi").stdout)

    def test_print_makes_pages_with_captions_and_solutions(self):
        with tempfile.TemporaryDirectory() as folder:
            pdf = f"{folder}/out.pdf"
            puzzles = f"{CLASSIC}\n{SOLVED}\n" * 7
            result = run("print", "-o", pdf, "--per-page", "6", "--solutions", "--paper", "letter", text=puzzles)
            if "needs libharu" in result.stderr:
                self.skipTest(result.stderr)
            pages = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True).split("\f")[:-1]
            self.assertEqual([page.count("Easy") for page in pages], [6, 1, 7])
            self.assertIn(SOLVED, "".join(pages[2].split()))
            self.assertNotIn(SOLVED, "".join(pages[0].split()))
            self.assertIn("(letter)", subprocess.check_output(["pdfinfo", pdf], text=True))
            self.assertIn("replace one of its inputs", run("print", "-o", pdf, pdf).stderr)
            with open(pdf) as itself:
                self.assertIn(b"one of its", subprocess.run([NONET, "print", "-o", pdf], stdin=itself, capture_output=True).stderr)
            Path(folder, "link").symlink_to("target")
            run("print", "-o", f"{folder}/link", CLASSIC)
            self.assertTrue(Path(folder, "target").exists())
            self.assertEqual(run("print", "-o", "/dev/full", CLASSIC).returncode, 2)


if __name__ == "__main__":
    unittest.main()
