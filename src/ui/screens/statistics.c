/* Games played and won at each level, one kind at a time, with aided games apart. */
#include "core/rules/variants.h"
#include "ui/screens/dialog.h"

static nonet_phrase kind_title(game_kind kind)
{
    return nonet_phrase_of("%s %dx%d", nonet_variant_names(kind.variants).text, kind.size,
                           kind.size);
}

static bool has_other_kinds(const ui_model *model)
{
    return !game_same_kind(model->browsed_statistics.next, model->browsed_statistics.kind);
}

static nonet_phrase times_text(const game_times *times)
{
    if (times->wins == 0)
        return nonet_phrase_of("%5d %8s %8s", 0, "-", "-");
    return nonet_phrase_of("%5d %8s %8s", times->wins, game_duration_text(times->best_ms).text,
                           game_duration_text(times->median_ms).text);
}

/* Unaided and aided wins stand side by side or, on a narrow screen, each in a table of its own. */
static void write_table(const ui_model *model, ui_prose *prose, bool unaided, bool aided)
{
    static const char columns[] = "     Won     Best   Median";
    ui_prose_add(prose,
                 nonet_phrase_of("%15s%s%s\n", "", unaided ? "     Unaided" : "",
                                 !aided    ? ""
                                 : unaided ? "                   With help"
                                           : "     With help")
                     .text,
                 UI_BOLD(UI_ACCENT));
    ui_prose_add(prose,
                 nonet_phrase_of("%-8s%7s%s%s\n", "Level", "Played", columns,
                                 unaided && aided ? columns : "")
                     .text,
                 UI_BOLD(UI_PLAIN));
    for (nonet_level level = 0; level < NONET_LEVEL_COUNT; level++) {
        const game_level_figures *figures = &model->browsed_statistics.levels[level];
        nonet_phrase row =
            nonet_phrase_of("%-8s%7d", game_level_title(level).text, figures->played);
        if (unaided)
            nonet_phrase_add(&row, "   %s", times_text(&figures->unaided).text);
        if (aided)
            nonet_phrase_add(&row, "   %s", times_text(&figures->aided).text);
        ui_prose_add(prose, row.text, UI_STYLE(figures->played > 0 ? UI_PLAIN : UI_QUIET));
        ui_prose_add(prose, "\n", UI_STYLE(UI_PLAIN));
    }
    ui_prose_add(prose, "\n", UI_STYLE(UI_PLAIN));
}

static void write_statistics(const ui_model *model, ui_prose *prose)
{
    const game_statistics *statistics = &model->browsed_statistics;
    if (!ui_message_is_empty(&model->message)) {
        ui_prose_add(prose, model->message.text.text, UI_STYLE(UI_BAD));
        return;
    }
    if (has_other_kinds(model) || statistics->kind.size != 9 || statistics->kind.variants) {
        ui_prose_add(prose, kind_title(statistics->kind).text, UI_BOLD(UI_PLAIN));
        ui_prose_add(prose, "\n", UI_STYLE(UI_PLAIN));
    }
    bool is_wide = prose->area.width >= 67;
    write_table(model, prose, true, is_wide);
    if (!is_wide)
        write_table(model, prose, false, true);
    ui_prose_add(prose, "Streak", UI_BOLD(UI_ACCENT));
    ui_prose_add(prose,
                 nonet_phrase_of("  %d day%s in a row with an unaided win (best %d)\n\n",
                                 statistics->streak, statistics->streak == 1 ? "" : "s",
                                 statistics->best_streak)
                     .text,
                 UI_STYLE(UI_PLAIN));
    ui_prose_add(prose, "Played counts every game begun. Help is a hint, a check or a solver.",
                 UI_STYLE(UI_QUIET));
}

static void add_keys(const ui_model *model, ui_key_line *keys)
{
    const game_statistics *statistics = &model->browsed_statistics;
    if (!game_same_kind(statistics->previous, statistics->next))
        ui_key_line_add_action(keys, model, UI_LEFT, kind_title(statistics->previous).text, 1);
    if (has_other_kinds(model))
        ui_key_line_add_action(keys, model, UI_RIGHT, kind_title(statistics->next).text, 3);
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    if (input->action != UI_LEFT && input->action != UI_RIGHT)
        return ui_page_update(model, input);
    model->request.kind = input->action == UI_LEFT ? model->browsed_statistics.previous
                                                   : model->browsed_statistics.next;
    return UI_READ_STATISTICS;
}

static ui_effects open_statistics(ui_model *model)
{
    model->request.kind = game_kind_of(&model->game);
    return UI_READ_STATISTICS;
}

static const ui_page page = {
    .title = "Statistics", .write = write_statistics, .add_keys = add_keys};
const ui_screen ui_statistics_screen = {
    .update = update, .draw = ui_page_draw, .open = open_statistics, .page = &page};
