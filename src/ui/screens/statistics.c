/* Games played and won at each level, with aided games apart. */
#include "ui/screens/dialog.h"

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
        const game_level_figures *figures = &model->statistics.levels[level];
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
    const game_statistics *statistics = &model->statistics;
    if (!ui_message_is_empty(&model->message)) {
        ui_prose_add(prose, model->message.text.text, UI_STYLE(UI_BAD));
        return;
    }
    int size = model->game.puzzle.geometry.size;
    if (size != 9)
        ui_prose_add(
            prose, nonet_phrase_of("For %dx%d, the size of your present game.\n", size, size).text,
            UI_STYLE(UI_ACCENT));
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

static const ui_page page = {"Statistics", write_statistics};
const ui_screen ui_statistics_screen = {
    .update = ui_page_update, .draw = ui_page_draw, .on_open = UI_READ_STATISTICS, .page = &page};
