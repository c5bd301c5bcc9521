/* Random events at random sizes. Under the sanitizers, this is also what shows that no size or
 * order of keys draws out of bounds. */
#include "core/base/rng.h"
#include "io/journal.h"
#include "support/player.h"

static ui_event random_event(const player *p, nonet_rng *rng)
{
    int choice = nonet_rng_below(rng, 100);
    if (choice < 35)
        return (ui_event){
            UI_EVENT_KEY,
            ui_digit_key(1 + nonet_rng_below(rng, ui_max(9, p->model.game.puzzle.geometry.size)))};
    if (choice < 50)
        return (ui_event){UI_EVENT_CLICK, .x = nonet_rng_below(rng, 90),
                          .y = nonet_rng_below(rng, 30)};
    if (choice < 55)
        return (ui_event){UI_EVENT_TICK, nonet_rng_below(rng, 1500)};
    if (choice < 56)
        return (ui_event){UI_EVENT_PASTE, .text = &CLASSIC[nonet_rng_below(rng, 2)]};
    if (choice < 62)
        return (ui_event){UI_EVENT_KEY, UI_KEY_ESCAPE};
    const ui_binding *binding = &p->model.keys.bindings[nonet_rng_below(rng, p->model.keys.count)];
    bool writes_files = binding->screen == &ui_export_menu; /* in the present folder */
    return (ui_event){UI_EVENT_KEY, writes_files ? 'H' : binding->keys[0]};
}

static void assert_same_cells(const game_state *game, const game_state *other)
{
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++)
        REQUIRE(game_cells_equal(&game->cells[cell], &other->cells[cell]), "cell %d", cell);
}

/* Steps the game and its reloaded twin through the whole history, which must end at a blank. */
static void assert_saves_and_undoes(game_state *game, const nonet_buffer *journal)
{
    game_state loaded;
    int length;
    nonet_phrase why = {""};
    REQUIRE(io_parse_game("game", journal, &loaded, &length, &why) == IO_READ, "%s", why.text);
    REQUIRE(loaded.clock_ms == game->clock_ms && loaded.aided == game->aided &&
                loaded.view.cursor == game->view.cursor &&
                loaded.view.note_mode == game->view.note_mode &&
                loaded.result.outcome == game->result.outcome &&
                loaded.history.count == game->history.count &&
                game_same_puzzle(&loaded.puzzle, &game->puzzle),
            "the game changed in loading");

    int made = game->history.made;
    do
        assert_same_cells(game, &loaded);
    while (game_history_undo(&game->history, game->cells) &&
           game_history_undo(&loaded.history, loaded.cells));
    static const game_state blank;
    assert_same_cells(game, &blank);
    while (game->history.made < made)
        game_history_redo(&game->history, game->cells);
    game_free(&loaded);
}

TEST(any_play_can_be_drawn_saved_and_undone)
{
    int most_moves = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        nonet_rng rng = nonet_rng_seeded(seed, 0);
        player *p = player_launch(
            &(io_path){""},
            &(game_launch){.kind = GAME_NEW,
                           .shape = nonet_shape_for((int[]){9, 9, 4, 6, 12, 16, 6, 9}[seed / 2]),
                           .variants = seed < 12 ? 0 : (nonet_set[]){3, 9, 15, 6}[seed - 12],
                           .seeded = true,
                           .seed = seed});
        p->model.unicode = seed % 2;
        nonet_buffer journal = {0};
        game_id id = {""};
        uint64_t saved_serial = 0;
        for (int i = 1; i <= 600; i++) {
            if (nonet_rng_below(&rng, 20) == 0)
                resize(p, nonet_rng_below(&rng, 130), nonet_rng_below(&rng, 50));
            send(p, random_event(p, &rng));
            REQUIRE(ui_draw(&p->model, &p->canvas), "seed %d", (int)seed);
            most_moves = ui_max(most_moves, p->model.game.history.count);
            if (i % 20 != 0)
                continue;
            game_state *game = &p->model.game;
            if (strcmp(id.text, game->id.text) == 0) {
                io_write_record(game, saved_serial, i, &journal);
            } else {
                nonet_buffer_free(&journal);
                io_write_snapshot(game, i, &journal);
            }
            id = game->id;
            saved_serial = game->history.last_serial;
            assert_saves_and_undoes(game, &journal);
        }
        nonet_buffer_free(&journal);
        player_close(p);
    }
    ck_assert_int_gt(most_moves, 20);
}
