/* Games played and won at each level, with aided games in a table of their own. */
#include "ui/screens/dialog.h"

static nonet_phrase time_text(const game_times *times, int64_t milliseconds)
{
    return times->wins > 0 ? game_duration_text(milliseconds) : nonet_phrase_of("-");
}

static void write_table(const ui_model *model, ui_prose *prose, bool aided)
{
    ui_prose_add(prose,
                 nonet_phrase_of("%-10s %7s %5s %8s %8s\n", aided ? "With help" : "Unaided",
                                 aided ? "" : "played*", "won", "best", "median")
                     .text,
                 UI_BOLD(UI_PLAIN));
    for (nonet_level level = 0; level < NONET_LEVEL_COUNT; level++) {
        const game_level_figures *figures = &model->statistics.levels[level];
        const game_times *times = aided ? &figures->aided : &figures->unaided;
        nonet_phrase played = aided ? (nonet_phrase){""} : nonet_phrase_of("%d", figures->played);
        ui_prose_add(prose,
                     nonet_phrase_of("%-10s %7s %5d %8s %8s\n", game_level_title(level).text,
                                     played.text, times->wins,
                                     time_text(times, times->best_ms).text,
                                     time_text(times, times->median_ms).text)
                         .text,
                     UI_STYLE(figures->played > 0 ? UI_PLAIN : UI_QUIET));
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
    write_table(model, prose, false);
    write_table(model, prose, true);
    ui_prose_add(prose, "Streak", UI_BOLD(UI_PLAIN));
    ui_prose_add(prose,
                 nonet_phrase_of("  %d day%s in a row with an unaided win (best %d)\n\n",
                                 statistics->streak, statistics->streak == 1 ? "" : "s",
                                 statistics->best_streak)
                     .text,
                 UI_STYLE(UI_PLAIN));
    ui_prose_add(prose,
                 "* Every game begun, with help or without. Help is a hint, a check or a solver.",
                 UI_STYLE(UI_QUIET));
}

static const ui_page page = {"Statistics", write_statistics};
const ui_screen ui_statistics_screen = {
    .update = ui_page_update, .draw = ui_page_draw, .on_open = UI_READ_STATISTICS, .page = &page};
