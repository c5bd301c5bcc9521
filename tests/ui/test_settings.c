/* Settings written by hand, and what they do to the game. */
#include <stdio.h>
#include <string.h>

#include "support/player.h"

static player *open_with(const char *key, const char *value)
{
    static game_compact_puzzle own;
    own.givens = grid_of(CLASSIC);
    io_path home = folder_new();
    folder_write(&home, "settings.json",
                 nonet_phrase_of("{\"version\": 1, \"%s\": %s}", key, value).text);
    return player_launch(&home,
                         &(game_launch){.kind = GAME_OWN, .puzzles = &own, .puzzle_count = 1});
}

static const struct {
    const char *json;
    bool is_on;
} switches[] = {{"\"on\"", true}, {"\"off\"", false}, {"true", true}, {"false", false}};

TEST(the_clock_is_switched_by_a_word_or_a_boolean)
{
    for (int i = 0; i < COUNT_OF(switches); i++) {
        player *p = open_with("clock", switches[i].json);
        REQUIRE(shows(p, "0:00") == switches[i].is_on, "%s", switches[i].json);
        player_close(p);
    }
}

/* Looks only at the cells that are still empty after the keys. */
static bool changes_notes(player *p, const char *keys)
{
    char before[81][64];
    for (int cell = 0; cell < 81; cell++)
        snprintf(before[cell], sizeof before[cell], "%s",
                 cell_text(p, nonet_cell_name(9, cell).text));
    press(p, keys);
    bool changed = false;
    for (int cell = 0; cell < 81; cell++) {
        const char *after = cell_text(p, nonet_cell_name(9, cell).text);
        changed = changed || (!strpbrk(after, "123456789!") && strcmp(before[cell], after) != 0);
    }
    return changed;
}

TEST(clean_up_governs_a_digit_from_a_hint_as_it_does_a_typed_one)
{
    const char *const ways[] = {"r1c3 4", "H Enter H Enter H Enter"};
    for (int i = 0; i < COUNT_OF(switches); i++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            player *p = open_with("clean-up", switches[i].json);
            press(p, "a");
            REQUIRE(changes_notes(p, ways[way]) == switches[i].is_on, "%s, %s in\n%s",
                    switches[i].json, ways[way], screen_text(p));
            player_close(p);
        }
    }
}
