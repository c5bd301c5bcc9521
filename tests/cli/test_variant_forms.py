"""Every form of a variant: as it is, as people vary it, and with one place damaged."""

import functools
import json
import os
import random
import re
import subprocess
import unittest
from pathlib import Path

from harness import CLASSIC, NONET, SOLVED, check_format_case, damaged, format_cases, run
from variant_forms import FORMS, fpuzzles, from_fpuzzles, in_rows, lz_string, region_map, walls

FIXTURES = Path(__file__).parent.parent / "fixtures" / "variants"
TRIALS = int(os.environ.get("NONET_TRIALS", "1"))
EMPTY_4X4 = {"size": 4, "grid": [[{}] * 4] * 4}
PAD = "https://sudokupad.app/"


@functools.cache
def puzzles_of(kind):
    """Each line of a fixture is a puzzle that `nonet generate --variant KIND` made."""
    return [from_fpuzzles(line) for line in run("convert", "--format", "fpuzzles", FIXTURES / "kinds" / kind).stdout.splitlines()]


def read(text, *options):
    command = [NONET, "convert", "--format", "fpuzzles", "--threads", "1", *options]
    result = subprocess.run(command, input=text if isinstance(text, bytes) else text.encode(), capture_output=True)
    lines = result.stdout.decode().splitlines()
    return ["error" if line == '"error"' else from_fpuzzles(line) for line in lines], result.returncode


def solo_id(puzzle):
    return run("convert", "--format", "solo", json.dumps(fpuzzles(puzzle))).stdout.strip()


def quoted(text):
    return '"' + text.replace('"', '""') + '"'


class Forms(unittest.TestCase):
    def assert_refuses(self, cases):
        for text, cause in cases:
            with self.subTest(cause):
                result = run("solve", "--format", "line", text=text)
                self.assertEqual((result.stdout, result.returncode), ("error\n", 2))
                self.assertIn(cause, result.stderr)

    def test_every_fixture_gets_its_answer(self):
        cases = format_cases(FIXTURES)
        self.assertGreaterEqual(len(cases), 12)
        for path in cases:
            with self.subTest(path.name):
                check_format_case(self, path)

    def test_every_form_with_titles_gaps_markup_and_any_line_ends(self):
        for name, (kind, write) in FORMS.items():
            puzzles = puzzles_of(kind)[:2]
            first, second = map(write, puzzles)
            titled = f"Week 3\n\n{first}\n\n\nNo. 2 (hard)\n{second}\nGood luck!\n"
            texts = [f"{first}\n{second}\n", titled, titled.replace("\n", "\r\n"), titled.replace("\n", "\r")]
            texts += [re.sub("(?m)^", "   ", titled).replace("\n", " \n"), re.sub("(?m)^", "> ", titled)]
            texts += [f"[code]\n{first}\n[/code]\n```\n{second}\n```\n"]
            with self.subTest(name):
                self.assertEqual(read("\n".join(texts)), (puzzles * len(texts), 0))
                self.assertEqual(read(titled.encode("utf-16")), (puzzles, 0))

    def test_a_form_of_one_line_may_be_an_argument_a_field_or_a_member(self):
        classic = read(CLASSIC)[0]
        for name, (kind, write) in FORMS.items():
            puzzle = puzzles_of(kind)[0]
            line = write(puzzle)
            if "\n" in line:
                continue
            texts = [f"1. {line} # nice\n{CLASSIC}", f"one\t{line}\t{SOLVED}\ntwo\t{CLASSIC}\t{SOLVED}"]
            texts += [json.dumps([{"id": 1, "puzzle": line}, {"puzzle": CLASSIC}], indent=indent) for indent in (None, 1)]
            texts += [f"id,Puzzle,level\n1,{quoted(line)},easy\n2,{CLASSIC},hard"]
            with self.subTest(name):
                self.assertEqual(read("\n".join(texts)), ([puzzle, *classic] * len(texts), 0))
                self.assertTrue(puzzle.is_solved_by(run("solve", line).stdout.strip()))

    def test_a_jigsaw_with_any_separator_or_letter_case(self):
        puzzle = puzzles_of("jigsaw")[0]
        maps = [region_map(puzzle, symbols) for symbols in ["123456789", "876543210", "abcdefghi", "RSTUVWXYZ"]]
        texts = [puzzle.givens + between + each for each in maps for between in ["", " ", "\t", ",", ";", " | ", ":", "\n"]]
        texts += [in_rows(puzzle.givens, gap) + "\nRegions\n" + in_rows(each, gap) for each in maps for gap in ["", " ", ","]]
        texts += [walls(puzzle, "*"), walls(puzzle).replace("|", "│").replace("-", "─").replace("+", "┼")]
        texts += [json.dumps({"puzzle": puzzle.givens, "regions": maps[0]}), f"puzzle,regions\n{puzzle.givens},{maps[2]}"]
        self.assertEqual(read("\n\n".join(texts)), ([puzzle] * len(texts), 0))

    def test_a_form_that_has_no_need_of_letter_case_takes_either(self):
        for name in ["killer-numbers-x", "wiki-x", "wiki-jigsaw", "wiki-killer"]:
            kind, write = FORMS[name]
            puzzle = puzzles_of(kind)[0]
            self.assertEqual(read(f"{write(puzzle).upper()}\n{write(puzzle).lower()}"), ([puzzle] * 2, 0), name)
        self.assertEqual(read((FIXTURES / "kinds" / "killer,jigsaw,x").read_text().upper()), (puzzles_of("killer,jigsaw,x"), 0))

    def test_one_damaged_place_gives_the_same_puzzles_or_a_fault(self):
        rng = random.Random(16)
        # Without one line of a list, or with another page's name, a text is a sound one of another puzzle.
        exempt = ["fpuzzles-indented", "ksudoku", "wiki-x", "wiki-windoku"]
        # What is left when either half is damaged may be a grid in its own right.
        halved = ["jigsaw-two-lines", "jigsaw-two-grids"]
        for name, (kind, write) in {**FORMS, "solo": ("killer,jigsaw,x", solo_id)}.items():
            puzzles = puzzles_of(kind)
            parts = [write(puzzle) + "\n" for puzzle in puzzles]
            for _ in range(0 if name in exempt else 8 * TRIALS):
                which = rng.randrange(len(parts))
                text = "\n".join(damaged(part, rng) if i == which else part for i, part in enumerate(parts))
                found, status = read(text)
                with self.subTest(name, text=text):
                    self.assertTrue(status == 2 or found == puzzles)
                    self.assertTrue(all(each in found for each in puzzles[:which] + puzzles[which + 1 :]))
                    self.assertTrue(name in halved or all(each in [*puzzles, "error"] for each in found))

    def test_what_is_written_is_read_back(self):
        for path in (FIXTURES / "kinds").iterdir():
            for name in ["fpuzzles", "link", "solo"][: 2 if "windoku" in path.name else 3]:
                with self.subTest(path.name, format=name):
                    self.assertEqual(read(run("convert", "--format", name, path).stdout), (puzzles_of(path.name), 0))

    def test_unusual_boxes_come_back_as_boxes_and_not_as_a_jigsaw(self):
        for puzzle in ["3x2:1zi", "3x2x:1zi"]:
            self.assertEqual(run("convert", "--format", "solo", text=run("convert", "--format", "fpuzzles", puzzle).stdout).stdout, puzzle + "\n")

    def test_a_link_is_packed_as_lz_string_packs_it_and_keeps_the_title(self):
        puzzle = {**fpuzzles(puzzles_of("killer")[0]), "title": "“Café” 数独 🙂\x1b[2J"}
        link = run("convert", "--format", "link", PAD + "fpuzzles" + lz_string(json.dumps(puzzle, ensure_ascii=False))).stdout
        written = run("convert", "--format", "fpuzzles", link.strip()).stdout.strip()
        self.assertEqual(link.strip().rstrip("="), PAD + "fpuzzles" + lz_string(written))
        self.assertEqual(json.loads(written)["title"], "“Café” 数独 🙂 [2J")

    def test_a_rule_that_nonet_lacks_is_refused_by_its_name(self):
        clone = json.dumps({**EMPTY_4X4, "clone": [{"cells": ["R1C1"], "cloneCells": ["R3C3"]}], "fogofwar": []})
        self.assert_refuses(
            [
                (clone, 'a rule that Nonet does not know: "clone"\n'),
                (PAD + "fpuzzles" + lz_string(clone), 'a rule that Nonet does not know: "clone"\n'),
                (json.dumps({**EMPTY_4X4, "ruleset": "Knights differ."}), "a rule that Nonet cannot read, in its text"),
                (json.dumps({"puzzle": CLASSIC, "cages": [{"sum": 3, "cells": [2, 3]}]}), 'has "cages"'),
                (PAD + "scl" + lz_string(clone), "SudokuPad's own format (scl)"),
                (PAD + "abc123", "at most a server's id"),
                ("https://www.f-puzzles.com/?id=yz3k", "at most a server's id"),
                (f"https://www.sudokuwiki.org/jigsaw.htm?shape=4&bd={CLASSIC}", "shape=4 is one of SudokuWiki's own"),
                (f"https://www.sudokuwiki.org/ColourSudoku.aspx?bd={CLASSIC}", "Colour Sudoku"),
                (FORMS["ksudoku"][1](puzzles_of("killer")[0]).replace("KillerSudoku", "Mathdoku"), "Mathdoku"),
            ]
        )

    def test_faults_name_place_and_cause(self):
        jigsaw, killer = puzzles_of("jigsaw")[0], puzzles_of("killer")[0]
        arrows = FORMS["killer-arrows"][1](killer)
        digits = region_map(jigsaw)
        cage = {**EMPTY_4X4, "killercage": [{"cells": ["R1C1", "R1C5"], "value": "3"}]}
        self.assert_refuses(
            [
                (f"{jigsaw.givens} {digits[:-1]}", ":1: the jigsaw has 81 givens and 80 region symbols"),
                (f"{jigsaw.givens}\n{digits[:-1]}1", ":2: the region at r1c1 has 10 cells, not 9"),
                (f"{jigsaw.givens}\n{region_map(jigsaw, 'abcdefghi')[:60]}", ":2: the jigsaw has 60 region symbols"),
                (region_map(jigsaw, "abcdefghi"), ":1: these are a jigsaw's regions, with no givens"),
                ("^" + arrows[1:], ":1: '^' at r1c1 of the killer points out of the grid"),
                (FORMS["killer-numbers"][1](killer) + "7:", ":1: the killer has numbers for 82 cells"),
                (json.dumps(cage), ':1: item 1 of "killercage" has "R1C5", which is not a cell from R1C1 to R4C4'),
                (FORMS["link-sudokupad"][1](killer)[:200], ":1: the puzzle in the link is cut short"),
            ]
        )

    def test_a_link_may_expand_to_a_megabyte_and_no_more(self):
        def link(length):
            return PAD + "fpuzzles" + lz_string(json.dumps({**EMPTY_4X4, "title": "a" * length}))

        self.assertEqual(run("count", link(1_040_000)).stdout, "288\n")
        self.assert_refuses([(link(1_050_000), "expands to more than 1 MB")])

    def test_from_names_each_form(self):
        named = {"walls": "jigsaw-walls", "jigsaw": "jigsaw-two-grids-letters", "killer": "killer-arrow-rows"}
        for name, form in {**named, "ksudoku": "ksudoku", "link": "wiki-killer", "fpuzzles": "fpuzzles-indented"}.items():
            kind, write = FORMS[form]
            self.assertEqual(read(write(puzzles_of(kind)[0]), "--from", name), (puzzles_of(kind)[:1], 0), name)


if __name__ == "__main__":
    unittest.main()
