import collections
import csv
import json
import unittest

from harness import public_data, run

TECHNIQUES = public_data("techniques")
KNOWN = {line.split()[0] for line in run("techniques").stdout.splitlines()}


def cases_by_technique(name):
    cases = collections.defaultdict(list)
    with open(TECHNIQUES / name, newline="") as file:
        for case in csv.DictReader(file, delimiter="\t"):
            if case["technique"] in KNOWN:
                cases[case["technique"]].append(case)
    return cases


def library_line(case):
    grid = "".join(b if a == b else "+" + b for a, b in zip(case["givens"], case["grid"]))
    removed = " ".join(each[5] + each[1] + each[3] for each in case["removed"].split())
    return f":0000:x:{grid}:{removed}::\n"


def results(technique, cases):
    lines = "".join(map(library_line, cases))
    output = run("hint", "--all", "--json", "--technique", technique, text=lines).stdout
    return [
        {result for step in json.loads(line)["steps"] for result in step["place"] + step["eliminate"]}
        for line in output.splitlines()
    ]


class Techniques(unittest.TestCase):
    def test_what_hodoku_finds_is_found(self):
        found = []
        for technique, cases in cases_by_technique("cases.tsv").items():
            hits = [set(c["expected"].split()) <= r for c, r in zip(cases, results(technique, cases))]
            self.assertGreaterEqual(sum(hits), 0.8 * len(cases), technique)
            found += hits
        print(f"{sum(found)} of {len(found)}")
        self.assertEqual(len(found), 1039)
        self.assertGreaterEqual(sum(found), 0.97 * len(found))

    def test_look_alikes_are_not_reported(self):
        look_alikes = cases_by_technique("must-not-find.tsv")
        self.assertEqual(sum(map(len, look_alikes.values())), 4)
        for technique, cases in look_alikes.items():
            self.assertEqual(results(technique, cases), [set()] * len(cases))


if __name__ == "__main__":
    unittest.main()
