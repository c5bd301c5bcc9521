import unittest

from harness import check_format_case, check_hard_files, format_cases, public_data

FORMATS = public_data("formats")


class Formats(unittest.TestCase):
    def test_every_file_gets_its_answer(self):
        cases = format_cases(FORMATS)
        self.assertGreaterEqual(len(cases), 67)
        for path in cases:
            with self.subTest(path.name):
                check_format_case(self, path)

    def test_every_hard_file_is_read_or_refused_with_its_cause(self):
        check_hard_files(self, public_data("hard-files"))


if __name__ == "__main__":
    unittest.main()
