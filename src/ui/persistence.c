#include "ui/persistence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format/writer.h"
#include "io/settings_file.h"
#include "io/statistics_file.h"
#include "io/system.h"
#include "ui/screens/aid.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

static const char no_such_puzzle[] = "Nonet found no puzzle of that size and level.";

static void report_unsaved(ui_model *model, const nonet_phrase *problem)
{
    if (!model->unsaved.text[0])
        ui_report(model, "Not saved", problem->text, ". You can play on.");
    model->unsaved = *problem;
}

static void save_game(ui_persistence *persistence, ui_model *model)
{
    nonet_phrase problem;
    model->play.view_unsaved = false;
    io_save_status status = io_game_file_save(&persistence->file, &model->game, &problem);
    if (status == IO_NOT_SAVED)
        report_unsaved(model, &problem);
    else
        model->unsaved.text[0] = '\0';
    if (status == IO_SAVED_AS_COPY)
        ui_report(model, "Saved as a copy",
                  "Something else has changed this game's file, or is using it.",
                  " Both are kept: the other is under Unfinished games.");
}

void ui_sync_game(ui_persistence *persistence, ui_model *model)
{
    nonet_phrase problem;
    if (!io_game_file_sync(&persistence->file, &model->game, &problem))
        report_unsaved(model, &problem);
}

static bool is_always_spent(void *context)
{
    (void)context;
    return true;
}

static void read_statistics(ui_persistence *persistence, ui_model *model)
{
    nonet_phrase problem;
    if (!io_read_statistics(&persistence->state, model->game.puzzle.geometry.size, model->today,
                            &model->statistics, &problem))
        ui_report(model, "Statistics", problem.text, ". It is left as it is.");
}

static void record_game(ui_persistence *persistence, ui_model *model)
{
    const game_state *game = &model->game;
    if (!game_is_in_statistics(game)) {
        persistence->record_pending =
            game->verdict == NONET_NO_VERDICT; /* its level may yet come */
        return;
    }

    nonet_phrase problem;
    bool retrying = persistence->record_pending;
    /* It is retried at every save, which must not wait for a lock each time. */
    nonet_budget budget = retrying ? (nonet_budget){is_always_spent} : model->budget;
    persistence->record_pending = !io_record_game(&persistence->state, game, budget, &problem);
    if (persistence->record_pending && !retrying && !model->unsaved.text[0])
        ui_report(model, "Statistics not saved", problem.text, ".");
    if (persistence->record_pending || !game_is_win(game->result.outcome))
        return;
    read_statistics(persistence, model);
    model->play.has_statistics = true;
    const game_times *times = &model->statistics.levels[game->level].unaided;
    model->play.is_best_time = game->result.outcome == GAME_WON && times->wins > 1 &&
                               times->best_ms == game->result.clock_ms;
}

/* The daily puzzle can be had again, so forgetting it would reset its clock and its aid. */
static bool is_worth_keeping(const game_state *game)
{
    return game->history.count > 0 || game->own ||
           (game->daily && (game->aided || game->clock_ms >= 1000));
}

/* Only a game with something to come back to stays in the list. Returns false if work is lost. */
static bool leave_game(ui_persistence *persistence, ui_model *model)
{
    const game_state *game = &model->game;
    if (!model->screen)
        return true;
    bool is_untouched = !is_worth_keeping(game);
    if (is_untouched)
        io_game_file_delete(&persistence->file);
    else
        save_game(persistence, model);
    ui_sync_game(persistence, model);
    if (persistence->record_pending)
        record_game(persistence, model);
    bool is_safe = is_untouched || !model->unsaved.text[0];
    /* One that is not yet in the statistics stays too: opening it records it. */
    if (!is_untouched && is_safe && !persistence->record_pending && !game_is_unfinished(game))
        io_game_file_archive(&persistence->file);
    io_game_file_release(&persistence->file);
    return is_safe;
}

/* Takes over `game`, frees the one before, and shows the board. */
static void adopt_game(ui_model *model, const game_state *game)
{
    game_free(&model->game);
    model->game = *game;
    model->play = (ui_play_state){0};
    ui_keymap_init(&model->keys, ui_default_bindings, &model->settings, &(nonet_phrase){0});
    ui_keymap_free_digit_letters(&model->keys, game->puzzle.geometry.size);
    ui_open(model, &ui_play_screen);
}

static void switch_to(ui_persistence *persistence, ui_model *model, const game_state *game,
                      io_game_file file)
{
    bool is_safe = leave_game(persistence, model);
    game_id before = is_worth_keeping(&model->game) ? model->game.id : model->play.game_before;
    nonet_phrase problem = model->unsaved;
    persistence->file = file;
    persistence->record_pending = false;
    adopt_game(model, game);
    if (strcmp(before.text, game->id.text) != 0)
        model->play.game_before = before;
    if (!is_safe)
        ui_report(model, "Not saved", "The game before this one lost its last moves: ",
                  nonet_phrase_of("%s.", problem.text).text);
    save_game(persistence, model); /* which makes it the last one played */
}

static void start(ui_persistence *persistence, ui_model *model, const game_state *game)
{
    switch_to(persistence, model, game, io_game_file_for(&persistence->state, game->id));
}

static bool deal(ui_persistence *persistence, ui_model *model, nonet_shape shape, nonet_level level,
                 uint64_t seed)
{
    game_state game;
    bool dealt = game_deal(&game, shape, level, seed, io_fresh_seed(), model->budget);
    if (dealt)
        start(persistence, model, &game);
    return dealt;
}

static void deal_own(ui_persistence *persistence, ui_model *model, const nonet_puzzle *puzzle)
{
    game_state game;
    game_deal_own(&game, puzzle, io_fresh_seed());
    game_take_analysis(&game, &model->inspected);
    start(persistence, model, &game);
}

/* On failure, `problem` is a whole sentence. */
static io_status open_file(io_game_file *file, game_state *game, nonet_phrase *problem)
{
    io_status status = io_game_file_open(file, game, problem);
    if (status == IO_BUSY)
        *problem = nonet_phrase_of("That game is open in another window.");
    else if (status == IO_UNREADABLE)
        nonet_phrase_add(problem, ". It is left as it is.");
    else if (status == IO_ABSENT)
        *problem = nonet_phrase_of("That game is no longer there.");
    return status;
}

/* On IO_ABSENT the file is still the caller's to use or release. */
static io_status open_in_file(ui_persistence *persistence, ui_model *model, io_game_file *file,
                              nonet_phrase *problem)
{
    if (model->screen && strcmp(file->id.text, model->game.id.text) == 0) {
        ui_open(model, &ui_play_screen);
        return IO_READ;
    }
    game_state game;
    io_status status = open_file(file, &game, problem);
    if (status == IO_READ) {
        switch_to(persistence, model, &game, *file);
        /* The program may have been killed between saving the last move and recording it. */
        if (game.result.outcome != GAME_OPEN)
            record_game(persistence, model);
    }
    return status;
}

static io_status open_game(ui_persistence *persistence, ui_model *model, game_id id,
                           nonet_phrase *problem)
{
    io_game_file file = io_game_file_for(&persistence->state, id);
    io_status status = open_in_file(persistence, model, &file, problem);
    if (status == IO_ABSENT)
        io_game_file_release(&file);
    return status;
}

static bool open_daily(ui_persistence *persistence, ui_model *model, nonet_phrase *problem)
{
    io_game_file file = io_game_file_for(&persistence->state, game_daily_id(model->today));
    io_status status = open_in_file(persistence, model, &file, problem);
    if (status == IO_ABSENT) {
        game_state game;
        game_deal_daily(&game, model->today);
        switch_to(persistence, model, &game,
                  file); /* still locked, so no other copy has begun it */
    }
    return status == IO_READ || status == IO_ABSENT;
}

static bool open_collected(ui_persistence *persistence, ui_model *model, nonet_phrase *problem)
{
    const nonet_puzzle *puzzle = &model->request.puzzle;
    io_game_file file = io_game_file_for(&persistence->state, game_collection_id(&puzzle->givens));
    io_status status = open_in_file(persistence, model, &file, problem);
    if (status == IO_ABSENT) {
        game_state game;
        game_deal_own(&game, puzzle, 0);
        game.id = file.id;
        game_take_analysis(&game, &model->inspected);
        switch_to(persistence, model, &game, file);
    }
    return status == IO_READ || status == IO_ABSENT;
}

static void read_collection_progress(ui_persistence *persistence, ui_model *model)
{
    ui_collection_progress *progress = &model->progress;
    progress->first = ui_max(0, model->selected - COUNT_OF(progress->texts) / 2);
    for (int i = 0; i < ui_min(COUNT_OF(progress->texts), model->puzzle_count - progress->first);
         i++) {
        game_summary game = io_summarise(&persistence->state,
                                         game_collection_id(&model->puzzles[progress->first + i]));
        snprintf(progress->texts[i], sizeof progress->texts[i], "%.39s",
                 game_progress_text(&game).text);
    }
}

static void archive_game(ui_persistence *persistence, ui_model *model)
{
    io_game_file file = io_game_file_for(&persistence->state, model->request.id);
    game_state game;
    nonet_phrase problem;
    bool opened = open_file(&file, &game, &problem) == IO_READ;
    /* Its result may be one that could not be recorded at the time. */
    if (!opened || (game.result.outcome != GAME_OPEN && game_is_in_statistics(&game) &&
                    !io_record_game(&persistence->state, &game, model->budget, &problem)))
        ui_report(model, "Not put away", problem.text, "");
    else if (!io_game_file_archive(&file))
        ui_report(model, "Not put away",
                  "Not put away: ", io_failure(persistence->state.text).text);
    else
        ui_say(model, "Put away. Press %s to have it back.", ui_key_for(model, UI_UNDO).text);
    io_game_file_release(&file);
    if (opened)
        game_free(&game);
}

static void list_games(ui_persistence *persistence, ui_model *model)
{
    int count;
    game_id *ids = io_list_games(&persistence->state, &count);
    free(model->saved_games);
    model->saved_games = calloc((size_t)count + 1, sizeof *model->saved_games);
    model->saved_game_count = 0;
    for (int i = 0; i < count && model->saved_games; i++) {
        if (strcmp(ids[i].text, model->game.id.text) != 0)
            model->saved_games[model->saved_game_count++].id = ids[i];
    }
    free(ids);
}

/* There may be thousands of games, so only those that the list can show are read. */
static void summarise_games_in_view(ui_persistence *persistence, ui_model *model)
{
    int selected = ui_min(model->selected, model->saved_game_count);
    int end = ui_min(model->saved_game_count, selected + UI_MAX_DIALOG_HEIGHT);
    for (int i = ui_max(0, selected - UI_MAX_DIALOG_HEIGHT); i < end; i++) {
        if (!model->saved_games[i].is_loaded)
            model->saved_games[i] = io_summarise(&persistence->state, model->saved_games[i].id);
    }
}

/* Opens the newest game that can be opened. `problem` tells of one that could not. */
static bool resume(ui_persistence *persistence, ui_model *model, nonet_phrase *problem)
{
    int count;
    game_id *ids = io_list_games(&persistence->state, &count);
    io_status status = IO_ABSENT;
    for (int i = 0; i < count && status != IO_READ; i++) {
        nonet_phrase why;
        status = open_game(persistence, model, ids[i], &why);
        if (status == IO_BUSY && !problem->text[0])
            *problem = nonet_phrase_of("Your last game is open in another window.");
        else if (status == IO_UNREADABLE)
            *problem = why;
    }
    free(ids);
    return status == IO_READ;
}

/* Returns false if there is no such game, or it cannot be had. */
static bool open_asked_for(ui_persistence *persistence, ui_model *model, const game_launch *launch,
                           nonet_phrase *problem)
{
    if (launch->kind == GAME_NEW) {
        bool dealt = deal(persistence, model, launch->shape, launch->level,
                          launch->seeded ? launch->seed : io_fresh_seed());
        *problem = nonet_phrase_of("%s", nonet_is_spent(model->budget) ? "" : no_such_puzzle);
        return dealt;
    }
    if (launch->kind == GAME_OWN && launch->puzzle_count == 1) {
        nonet_puzzle puzzle;
        nonet_puzzle_init(&puzzle, launch->puzzles);
        deal_own(persistence, model, &puzzle);
        return true;
    }
    return launch->kind == GAME_DAILY && open_daily(persistence, model, problem);
}

/* Puts the first game in the model: the one asked for, else the last one, else a new one. */
static void launch_game(ui_persistence *persistence, ui_model *model, const game_launch *launch)
{
    nonet_phrase problem = {""};
    if (open_asked_for(persistence, model, launch, &problem))
        problem.text[0] = '\0';
    else if (!resume(persistence, model, &problem))
        deal(persistence, model, NONET_9X9, NONET_EASY, io_fresh_seed());

    model->puzzles = launch->puzzles;
    model->puzzle_count = launch->puzzle_count;
    if (launch->puzzle_count > 1) {
        ui_open(model, &ui_puzzles_menu);
        read_collection_progress(persistence, model);
    } else if (problem.text[0]) {
        ui_report(model, "Not resumed", problem.text, "");
    }
    if (launch->notice)
        ui_report(model, "Your file", launch->notice, "");
}

/* Performs those of the effects that concern games and their statistics. */
static void perform_game_effects(ui_persistence *persistence, ui_model *model, ui_effects effects)
{
    const ui_request *request = &model->request;
    nonet_phrase problem;
    if (effects & UI_SAVE_GAME)
        save_game(persistence, model);
    if ((effects & UI_RECORD_GAME) || ((effects & UI_SAVE_GAME) && persistence->record_pending))
        record_game(persistence, model);
    if ((effects & UI_DEAL_GAME) &&
        !deal(persistence, model, request->shape, request->level, io_fresh_seed()) &&
        !nonet_is_spent(model->budget))
        ui_report(model, "No new game", no_such_puzzle, "");
    if ((effects & UI_DEAL_DAILY) && !open_daily(persistence, model, &problem))
        ui_report(model, "Not opened", problem.text, "");
    if ((effects & UI_OPEN_COLLECTED) && !open_collected(persistence, model, &problem))
        ui_report(model, "Not opened", problem.text, "");
    if (effects & UI_DEAL_OWN) {
        deal_own(persistence, model, &request->puzzle);
        if (request->then_solve)
            ui_perform_effects(persistence, model, ui_solve(model));
    }
    if ((effects & UI_OPEN_GAME) && open_game(persistence, model, request->id, &problem) != IO_READ)
        ui_report(model, "Not opened", problem.text, "");
    if (effects & UI_ARCHIVE_GAME)
        archive_game(persistence, model);
    if (effects & UI_LIST_GAMES)
        list_games(persistence, model);
    if (model->screen == &ui_saved_games_menu)
        summarise_games_in_view(persistence, model);
    if (model->screen == &ui_puzzles_menu)
        read_collection_progress(persistence, model);
    if (effects & UI_READ_STATISTICS)
        read_statistics(persistence, model);
}

static void save_setting(ui_persistence *persistence, ui_model *model)
{
    game_setting_id id = model->request.setting;
    nonet_phrase problem;
    if (!io_write_setting(&persistence->config, id, model->settings.values[id], model->budget,
                          &problem))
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
                            model->budget, &problem))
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

void ui_persistence_open(ui_persistence *persistence, ui_model *model, const io_path *state,
                         const io_path *config, const game_launch *launch)
{
    *persistence = (ui_persistence){
        .state = *state, .config = *config, .file = io_game_file_for(state, (game_id){""})};
    nonet_phrase file_problem;
    nonet_phrase key_problem;
    bool file_is_good = io_read_settings(config, &model->settings, &file_problem);
    bool keys_are_good =
        ui_keymap_init(&model->keys, ui_default_bindings, &model->settings, &key_problem);
    model->rng = nonet_rng_seeded(launch->seeded ? launch->seed : io_fresh_seed(), 0);
    launch_game(persistence, model, launch);

    if (!file_is_good)
        ui_report(model, "Settings", file_problem.text, ".");
    if (!keys_are_good)
        ui_report(model, "Settings", io_path_name(io_settings_path(config).text).text,
                  nonet_phrase_of(": %s.", key_problem.text).text);
}

void ui_persistence_close(ui_persistence *persistence)
{
    io_game_file_release(&persistence->file);
}
