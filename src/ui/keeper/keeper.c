#include "ui/keeper/keeper.h"

#include "io/export_file.h"
#include "io/practice_file.h"
#include "io/settings_file.h"
#include "io/system.h"
#include "ui/keeper/games.h"
#include "ui/screens/export.h"

static void save_setting(ui_keeper *keeper, ui_model *model)
{
    game_setting_id id = model->request.setting;
    nonet_phrase problem;
    if (!io_write_setting(&keeper->config, id, model->settings.values[id], &problem))
        ui_report(model, "Not saved", "This setting is not saved: ", problem.text);
}

static void write_export(ui_model *model)
{
    nonet_buffer text = {0};
    nonet_phrase outcome;
    ui_write_export(model, &text);
    if (io_export(&text, nonet_format_at(model->export.format)->extension, &outcome))
        ui_say(model, "Saved as %s", outcome.text);
    else
        ui_report(model, "Not saved", "Not saved: ", outcome.text);
    nonet_buffer_free(&text);
}

static void record_practice(ui_keeper *keeper, ui_model *model)
{
    nonet_phrase problem;
    if (!io_record_practice(&keeper->state, model->practice.worked.example.step.technique,
                            &problem))
        ui_report(model, "Not saved", "This practice is not saved: ", problem.text);
}

static void read_practice(ui_keeper *keeper, ui_model *model)
{
    nonet_phrase problem;
    if (!io_read_practice(&keeper->state, model->practised, &problem))
        ui_report(model, "Practice", problem.text, ". It is left as it is.");
}

void ui_keeper_perform(ui_keeper *keeper, ui_model *model, ui_effects effects)
{
    ui_keep_games(keeper, model, effects);
    if (effects & UI_SAVE_SETTING)
        save_setting(keeper, model);
    if (effects & UI_RECORD_PRACTICE)
        record_practice(keeper, model);
    if (effects & UI_READ_PRACTICE)
        read_practice(keeper, model);
    if (effects & UI_WRITE_EXPORT)
        write_export(model);
}

ui_keeper ui_keeper_open(ui_model *model, const io_path *state, const io_path *config,
                         const game_launch *launch)
{
    ui_keeper keeper = {.state = *state, .config = *config, .slot.lock = -1};
    nonet_phrase file_problem;
    nonet_phrase key_problem;
    bool file_is_good = io_read_settings(config, &model->settings, &file_problem);
    bool keys_are_good = ui_keymap_init(&model->keys, &model->settings, &key_problem);
    model->chance = nonet_rng_seeded(launch->seeded ? launch->seed : io_fresh_seed(), 0);
    ui_launch_game(&keeper, model, launch);

    if (!file_is_good)
        ui_report(model, "Settings", file_problem.text, ".");
    if (!keys_are_good)
        ui_report(model, "Settings", io_path_name(io_settings_path(config).text).text,
                  nonet_phrase_of(": %s.", key_problem.text).text);
    return keeper;
}

bool ui_keeper_rate(ui_keeper *keeper, ui_model *model)
{
    const nonet_grid *puzzle = ui_puzzle_to_rate(model);
    const nonet_score *score = puzzle ? io_rater_ask(&keeper->rater, puzzle) : NULL;
    if (score) {
        model->rated = *puzzle;
        model->score = *score;
    }
    if (!puzzle)
        io_rater_stop(&keeper->rater);
    return puzzle && !score;
}

void ui_keeper_close(ui_keeper *keeper)
{
    io_rater_stop(&keeper->rater);
    io_slot_release(&keeper->slot);
}
