/* Some steps are the hardest of too few puzzles for the rated fixture to hold one. */
#include <string.h>

#include "core/rate/scale.h"
#include "support/test.h"

static int least_tenths_of(const char *id)
{
    for (int i = 0; nonet_rated_technique_at(i); i++) {
        if (strcmp(nonet_rated_technique_at(i)->technique.id, id) == 0)
            return nonet_rated_technique_at(i)->tenths;
    }
    return 0;
}

TEST(steps_beyond_the_fixture_start_where_sudoku_explainer_has_them)
{
    static const struct {
        const char *id;
        int tenths;
    } published[] = {
        {"full-house", 10},    {"direct-claiming", 19},          {"jellyfish", 52},
        {"hidden-quad", 54},   {"aligned-triple-exclusion", 75}, {"nishio", 75},
        {"forcing-chain", 80}, {"dynamic-forcing-chain", 85},    {"dynamic-forcing-chain-plus", 90},
        {"nested-chain", 95},  {"nested-forcing-chain", 100},    {"nested-dynamic-chain", 105},
    };
    for (int i = 0; i < COUNT_OF(published); i++)
        REQUIRE(least_tenths_of(published[i].id) == published[i].tenths, "%s", published[i].id);
}

TEST(a_puzzle_that_needs_a_jellyfish_has_its_rating)
{
    nonet_grid puzzle = grid_of(
        "713.42..6.946132.7.267.91341623..4.945.196.233.9.2.5619...6.3122.59316.86312....5");
    nonet_rating rating;
    ck_assert(nonet_rate(&puzzle, &rating));
    ck_assert_int_eq(rating.tenths, 52);
}
