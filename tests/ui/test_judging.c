/* With several solutions, a digit is wrong only if it fits none, given the right ones before it. */
#include "support/player.h"

/* r4c6 can be 1 or 3, but r1c1 and r9c9 only 5 and 9. */
static const char puzzle[] =
    ".3467891267219534819834256785976.42.42685.79.71392485696153728428741963534528617.";

static void assert_check_says(const char *keys, const char *verdict)
{
    player *p = player_open(puzzle);
    press(p, keys);
    press(p, "c");
    assert_shows(p, verdict);
    player_close(p);
}

TEST(either_solution_is_right_whatever_mistakes_lie_around_it)
{
    for (int digit = 1; digit <= 3; digit += 2) {
        assert_check_says(nonet_phrase_of("r4c6 %d", digit).text, "Nothing on the board is wrong");
        assert_check_says(nonet_phrase_of("r1c1 4 r4c6 %d", digit).text, "One of your digits is");
        assert_check_says(nonet_phrase_of("r9c9 4 r4c6 %d", digit).text, "One of your digits is");
        assert_check_says(nonet_phrase_of("r1c1 a Space 5 Space r4c6 %d", digit).text,
                          "You removed the true digit from the notes of one cell");
    }
}

TEST(solve_corrects_the_mistake_and_keeps_the_players_solution)
{
    for (int digit = 1; digit <= 3; digit += 2) {
        player *p = player_open(puzzle);
        press(p, nonet_phrase_of("r1c1 4 r4c6 %d S", digit).text);
        assert_shows(p, "Nonet filled 4 (marked +) and corrected 1");
        assert_cell(p, "r4c6", digit == 1 ? "1" : "3");
        player_close(p);
    }
}
