/* Typing or pasting a puzzle, with a verdict after every change. */
#include <string.h>

#include "core/format/reader.h"
#include "game/deal.h"
#include "ui/screens/aid.h"
#include "ui/screens/screens.h"

static ui_message verdict_message(const ui_model *model)
{
    const nonet_grid *givens = &model->editor.puzzle.givens;
    const game_state *game = ui_inspected(model, &model->editor.puzzle);
    if (nonet_grid_filled(givens) == 0)
        return (ui_message){.text = {"Type the givens row by row, with 0, . or Space for a blank. "
                                     "Or paste the whole puzzle."}};
    if (!game)
        return (ui_message){.title = {"Checking"},
                            .text = {"Looking for solutions. You can type on."},
                            .tone = UI_ACCENT};
    if (game->verdict != NONET_UNIQUE)
        return ui_verdict_message(game);
    ui_message message = {.title = {"Unique"},
                          .text = nonet_phrase_of("This puzzle has one solution. Level: %s.",
                                                  nonet_level_name(game->level)),
                          .tone = UI_GOOD};
    if (ui_rating_text(game).text[0])
        nonet_phrase_add(&message.text, " Rating: %s.", ui_rating_text(game).text);
    return message;
}

static ui_effects replace(ui_editor_state *editor, const nonet_grid *grid)
{
    if (!nonet_grid_equal(grid, &editor->puzzle.givens)) {
        nonet_grid next = *grid; /* `grid` may be `before` itself */
        editor->before = editor->puzzle.givens;
        nonet_puzzle_reset(&editor->puzzle, next.shape, next.cells);
        if (!nonet_same_shape(next.shape, editor->before.shape))
            editor->cursor = 0;
    }
    return 0;
}

/* Writes the cell, with the cursor moving by `before` first and by `after` then. */
static ui_effects type(ui_editor_state *editor, int before, int digit, int after)
{
    int last = nonet_shape_cells(editor->puzzle.givens.shape) - 1;
    nonet_grid next = editor->puzzle.givens;
    editor->cursor = ui_max(0, editor->cursor + before);
    next.cells[editor->cursor] = (uint8_t)digit;
    editor->cursor = ui_min(last, editor->cursor + after);
    return replace(editor, &next);
}

static ui_effects paste(ui_model *model, const char *text)
{
    nonet_grid grid;
    nonet_error error;
    if (!nonet_read_one(text, strlen(text), model->reader_options, &grid, &error)) {
        nonet_phrase place = error.line > 0 ? nonet_phrase_of("In line %d, ", (int)error.line)
                                            : nonet_phrase_of("There was ");
        return ui_announce(model, UI_BAD, "Not pasted",
                           nonet_phrase_of("%s%s.", place.text, error.message).text);
    }
    return nonet_is_spent(model->budget) ? 0 : replace(&model->editor, &grid);
}

static ui_effects deal(ui_model *model, bool then_solve)
{
    ui_editor_state *editor = &model->editor;
    model->request = (ui_request){.puzzle = editor->puzzle, .then_solve = then_solve};
    *editor = (ui_editor_state){0};
    return UI_DEAL_OWN;
}

static ui_effects finish(ui_model *model, bool then_solve)
{
    const nonet_grid *grid = &model->editor.puzzle.givens;
    if (nonet_grid_filled(grid) == 0)
        return ui_say(model, "There is no puzzle yet. Type its givens, or paste it.");
    game_state *game = ui_game_on_screen(model);
    if (!game->analysis.is_diagnosed && !game_do_task(game, GAME_DIAGNOSE, model->budget))
        return 0;
    if (game->verdict != NONET_NONE)
        return deal(model, then_solve);
    model->message = verdict_message(model);
    nonet_phrase_add(&model->message.text, " Mend it first.");
    return 0;
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    ui_editor_state *editor = &model->editor;
    int key = input->event.kind == UI_EVENT_KEY ? input->event.value : UI_KEY_NONE;
    if (input->event.kind == UI_EVENT_PASTE)
        return paste(model, input->event.text);
    if (ui_move_cursor(&editor->cursor, nonet_shape_size(editor->puzzle.givens.shape), input))
        return 0;
    if (key == UI_KEY_BACKSPACE) {
        /* The cursor cannot pass the last cell, so what was just typed there is under it. */
        bool stuck = editor->cursor == nonet_shape_cells(editor->puzzle.givens.shape) - 1 &&
                     editor->puzzle.givens.cells[editor->cursor];
        return type(editor, stuck ? 0 : -1, 0, 0);
    }
    if (input->digit || input->action == UI_ERASE || key == ' ')
        return type(editor, 0, input->digit, key == UI_KEY_DELETE ? 0 : 1);

    switch (input->action) {
    case UI_ACCEPT:
    case UI_SOLVE:
        return finish(model, input->action == UI_SOLVE);
    case UI_UNDO:
    case UI_REDO:
        return replace(editor, &editor->before);
    case UI_RESTART:
        editor->cursor = 0;
        return replace(editor, &(nonet_grid){.shape = editor->puzzle.givens.shape});
    case UI_NEW_GAME:
        return replace(editor,
                       &(nonet_grid){.shape = game_next_shape(editor->puzzle.givens.shape, 1)});
    case UI_CANCEL:
        return ui_close(model);
    default:
        return 0;
    }
}

static void compose(const ui_model *model, ui_scene *scene)
{
    const ui_editor_state *editor = &model->editor;
    ui_scene_init(scene, model, &editor->puzzle, &editor->puzzle.givens);
    scene->picture.cursor = editor->cursor;
    ui_picture_flag_clashes(&scene->picture);
    int givens = nonet_grid_filled(&editor->puzzle.givens);
    scene->heading = nonet_phrase_of("Enter a puzzle");
    scene->status_detail = nonet_phrase_of("%d given%s", givens, givens == 1 ? "" : "s");
    if (ui_message_is_empty(&scene->message))
        scene->message = verdict_message(model);

    ui_key_line_add_action(&scene->keys, model, UI_ACCEPT, "play it", 5);
    ui_key_line_add_action(&scene->keys, model, UI_SOLVE, "solve it", 3);
    ui_key_line_add(&scene->keys, UI_KEY_BACKSPACE, "back up", 0);
    ui_key_line_add_action(&scene->keys, model, UI_UNDO, "undo", 1);
    ui_key_line_add_action(&scene->keys, model, UI_RESTART, "clear", 2);
    ui_key_line_add_action(&scene->keys, model, UI_NEW_GAME, "size", 1);
    ui_key_line_add_action(&scene->keys, model, UI_CANCEL, "back", 4);
}

/* A draft left by cancelling is still there. Otherwise a faulty puzzle in play is offered for
 * mending, which is also how a draft comes back after quitting. */
static ui_effects open_editor(ui_model *model)
{
    ui_editor_state *editor = &model->editor;
    if (nonet_grid_filled(&editor->puzzle.givens) == 0) {
        nonet_grid start = {.shape = NONET_9X9};
        if (model->game.verdict == NONET_NONE || model->game.verdict == NONET_MULTIPLE)
            start = model->game.puzzle.givens;
        *editor = (ui_editor_state){.before = start};
        nonet_puzzle_init(&editor->puzzle, &start);
    }
    return 0;
}

static ui_effects keep_draft(ui_model *model)
{
    const nonet_grid *draft = &model->editor.puzzle.givens;
    bool worth_keeping =
        nonet_grid_filled(draft) > 0 && !nonet_grid_equal(draft, &model->game.puzzle.givens);
    return worth_keeping ? deal(model, false) : 0;
}

static int digit_count(const ui_model *model)
{
    return model->editor.puzzle.geometry.digit_count;
}

static bool inspects(const ui_model *model, nonet_puzzle *puzzle)
{
    *puzzle = model->editor.puzzle;
    return nonet_grid_filled(&puzzle->givens) > 0;
}

const ui_screen ui_editor_screen = {.inspects = inspects,
                                    .digit_count = digit_count,
                                    .update = update,
                                    .compose = compose,
                                    .open = open_editor,
                                    .before_exit = keep_draft};
