#include "ui/keeper/keeper.h"

#include "io/export_file.h"
#include "io/practice_file.h"
#include "io/settings_file.h"
#include "io/system.h"
#include "ui/keeper/games.h"
#include "ui/screens/export.h"

static void save_setting(ui_persistence *persistence, ui_model *model)
{
    game_setting_id id = model->request.setting;
    nonet_phrase problem;
    if (!io_write_setting(&persistence->config, id, model->settings.values[id], &problem))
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

static void record_practice(ui_persistence *persistence, ui_model *model)
{
    nonet_phrase problem;
    if (!io_record_practice(&persistence->state, model->practice.worked.example.step.technique,
                            &problem))
        ui_report(model, "Not saved", "This practice is not saved: ", problem.text);
}

static void read_practice(ui_persistence *persistence, ui_model *model)
{
    nonet_phrase problem;
    if (!io_read_practice(&persistence->state, model->practised, &problem))
        ui_report(model, "Practice", problem.text, ". It is left as it is.");
}

void ui_perform_effects(ui_persistence *persistence, ui_model *model, ui_effects effects)
{
    perform_game_effects(persistence, model, effects);
    if (effects & UI_SAVE_SETTING)
        save_setting(persistence, model);
    if (effects & UI_RECORD_PRACTICE)
        record_practice(persistence, model);
    if (effects & UI_READ_PRACTICE)
        read_practice(persistence, model);
    if (effects & UI_WRITE_EXPORT)
        write_export(model);
}

ui_persistence ui_persistence_open(ui_model *model, const io_path *state, const io_path *config,
                                   const game_launch *launch)
{
    ui_persistence persistence = {.state = *state, .config = *config, .file.lock = -1};
    nonet_phrase file_problem;
    nonet_phrase key_problem;
    bool file_is_good = io_read_settings(config, &model->settings, &file_problem);
    bool keys_are_good = ui_keymap_init(&model->keys, &model->settings, &key_problem);
    model->chance = nonet_rng_seeded(launch->seeded ? launch->seed : io_fresh_seed(), 0);
    ui_launch_game(&persistence, model, launch);

    if (!file_is_good)
        ui_report(model, "Settings", file_problem.text, ".");
    if (!keys_are_good)
        ui_report(model, "Settings", io_path_name(io_settings_path(config).text).text,
                  nonet_phrase_of(": %s.", key_problem.text).text);
    return persistence;
}

bool ui_update_rating(ui_persistence *persistence, ui_model *model)
{
    const nonet_grid *puzzle = ui_puzzle_to_rate(model);
    const nonet_explainer_rating *rating =
        puzzle ? io_rater_ask(&persistence->rater, puzzle) : NULL;
    if (rating) {
        model->rated = *puzzle;
        model->rating = *rating;
    }
    if (!puzzle)
        io_rater_stop(&persistence->rater);
    return puzzle && !rating;
}

void ui_persistence_close(ui_persistence *persistence)
{
    io_rater_stop(&persistence->rater);
    io_game_file_release(&persistence->file);
}
