/* The reader takes back the game's own screen, in every layout. */
#include <string.h>

#include "core/format/writer.h"
#include "io/reading.h"
#include "support/player.h"

static void assert_reads_back(player *p)
{
    const char *screen = screen_text(p);
    nonet_grid grid;
    nonet_error error;
    nonet_grid shown = game_grid(&p->model.game);
    REQUIRE(
        nonet_read_one(screen, strlen(screen), io_reader_options(NONET_UNLIMITED), &grid, &error),
        "%d: %s\n%s", (int)error.line, error.message, screen);
    REQUIRE(nonet_grid_equal(&grid, &shown), "%s\n%s", nonet_grid_to_symbols(&grid).text, screen);
}

static void assert_reads_every_layout(player *p)
{
    const ui_size sizes[] = {{80, 23}, {120, 40}, {100, 32}, {60, 30}, {200, 90}};
    for (int i = 0; i < 4 * COUNT_OF(sizes); i++) {
        p->model.unicode = i % 2 == 0;
        p->model.settings.values[GAME_NOTE_PLACES] = i / 2 % 2;
        p->model.size = sizes[i / 4];
        for (p->model.layout = UI_CLASSIC; p->model.layout < UI_LAYOUT_COUNT; p->model.layout++)
            assert_reads_back(p);
    }
}

TEST(a_9x9_with_entries_notes_colours_and_a_hint)
{
    player *p = player_open(CLASSIC);
    const char *const keys[] = {"", "r1c3 4 r1c4 5", "x r1c4 Space 2 6 Space o 1 r1c1 o 2",
                                "a r5c5 5 r7c9 4 r7c6 7 ] ]", "Esc H H H"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        p->model.size = (ui_size){80, 23};
        press(p, keys[i]);
        assert_reads_every_layout(p);
    }
    player_close(p);
}

TEST(other_sizes_and_shapes)
{
    const nonet_shape shapes[] = {{2, 2}, {2, 3}, {3, 2}, {3, 4}, {4, 4}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        player *p = player_launch(&(io_path){""}, &(game_launch){GAME_NEW, shapes[i], NONET_EASY,
                                                                 .seeded = true, .seed = 1});
        assert_reads_every_layout(p);
        player_close(p);
    }
}
