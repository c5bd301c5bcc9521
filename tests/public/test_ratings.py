import unittest

from harness import public_data, run

RATED = [line.split() for line in (public_data("ratings") / "se-rated.txt").read_text().splitlines()]


class Ratings(unittest.TestCase):
    def test_agreement_with_sudoku_explainer(self):
        known = {puzzle: float(rating) for puzzle, rating in RATED if float(rating) < 9.3}
        answers = [line.split() for line in run("rate", text="\n".join(known)).stdout.splitlines()]
        errors = {puzzle: abs(float(rating) - known[puzzle]) for puzzle, rating, *_ in answers}
        self.assertEqual(list(errors), list(known))
        for below, within, share in [(6.2, 0.01, 0.99), (9.3, 0.01, 0.98), (9.3, 0.21, 0.99)]:
            band = [error <= within for puzzle, error in errors.items() if known[puzzle] < below]
            self.assertGreaterEqual(sum(band) / len(band), share, (below, within))


if __name__ == "__main__":
    unittest.main()
