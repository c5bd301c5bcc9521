import unittest

from harness import check_format_case, format_cases, public_data

FORMATS = public_data("formats")


class Formats(unittest.TestCase):
    def test_every_file_gets_its_answer(self):
        cases = format_cases(FORMATS)
        self.assertGreaterEqual(len(cases), 67)
        for path in cases:
            with self.subTest(path.name):
                check_format_case(self, path)


if __name__ == "__main__":
    unittest.main()
