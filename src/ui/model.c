#include "ui/model.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "ui/screen.h"

void ui_model_adopt(ui_model *model, const game_state *game)
{
    game_free(&model->game);
    model->game = *game;
    model->play = (ui_play_state){0};
    ui_keymap_init(&model->keys, &model->settings, &(nonet_phrase){0});
    ui_keymap_free_digit_letters(&model->keys, game->geometry.size);
    ui_open(model, &ui_play_screen);
}

void ui_model_free(ui_model *model)
{
    game_free(&model->game);
    free(model->saved_games);
    model->saved_games = NULL;
}

ui_effects ui_open(ui_model *model, const ui_screen *screen)
{
    model->returns[model->return_count] = (ui_return){model->screen, model->selected};
    int depth = 0;
    while (depth <= model->return_count && model->returns[depth].screen != screen)
        depth++;
    bool returning = depth <= model->return_count;
    model->selected = returning ? model->returns[depth].selected : 0;
    model->return_count = screen == &ui_play_screen ? 0 : depth;
    model->screen = screen;
    model->page = 0;
    model->message = (ui_message){0};
    return screen->open ? screen->open(model) : 0;
}

ui_effects ui_close(ui_model *model)
{
    return ui_open(model, model->returns[model->return_count - 1].screen);
}

ui_effects ui_say(ui_model *model, const char *format, ...)
{
    model->message = (ui_message){0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(model->message.text.text, sizeof model->message.text.text, format, arguments);
    va_end(arguments);
    return 0;
}

ui_effects ui_announce(ui_model *model, ui_colour_role tone, const char *title, const char *text)
{
    model->message = (ui_message){
        .title = nonet_phrase_of("%s", title), .text = nonet_phrase_of("%s", text), .tone = tone};
    return 0;
}

nonet_phrase ui_key_for(const ui_model *model, ui_action action)
{
    return ui_key_name(ui_first_key(&model->keys, action));
}

const nonet_grid *ui_puzzle_to_rate(const ui_model *model)
{
    bool editing = model->screen == &ui_editor_screen;
    const nonet_grid *puzzle = editing ? &model->editor.grid : &model->game.givens;
    bool is_unique = editing ? model->editor.is_unique : model->game.verdict == NONET_UNIQUE;
    return is_unique && !nonet_grid_equal(puzzle, &model->rated) ? puzzle : NULL;
}

nonet_phrase ui_rating_text(const ui_model *model, const nonet_grid *puzzle)
{
    bool known = model->rating.tenths > 0 && nonet_grid_equal(puzzle, &model->rated);
    return known ? nonet_rating_text(model->rating) : (nonet_phrase){""};
}

void ui_report(ui_model *model, const char *title, const char *problem, const char *sequel)
{
    if (ui_message_is_empty(&model->message))
        ui_announce(model, UI_BAD, title, "");
    nonet_phrase *text = &model->message.text;
    nonet_phrase_add(text, "%s%s%s", text->text[0] ? " " : "", problem, sequel);
}
