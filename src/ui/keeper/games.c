#include "ui/keeper/games.h"

#include <stdlib.h>
#include <string.h>

#include "game/deal.h"
#include "io/file.h"
#include "io/statistics_file.h"
#include "io/system.h"
#include "ui/screens/play.h"

static const char no_such_puzzle[] = "Nonet found no puzzle of that size and level.";

static void save_game(ui_persistence *persistence, ui_model *model)
{
    bool was_saved = !model->unsaved.text[0];
    model->play.view_unsaved = false;
    if (io_game_file_save(&persistence->file, &model->game, &model->unsaved))
        model->unsaved.text[0] = '\0';
    else if (was_saved)
        ui_report(model, "Not saved", model->unsaved.text, ". You can play on.");
}

static void read_statistics(ui_persistence *persistence, ui_model *model)
{
    nonet_phrase problem;
    if (!io_read_statistics(&persistence->state, model->game.geometry.size, model->today,
                            &model->statistics, &problem))
        ui_report(model, "Statistics", problem.text, ". It is left as it is.");
}

static void record_game(ui_persistence *persistence, ui_model *model)
{
    const game_state *game = &model->game;
    if (!game_is_in_statistics(game))
        return;
    game_record record = game_record_of(game);
    nonet_phrase problem;
    bool retrying = persistence->record_pending;
    persistence->record_pending = !io_record_game(&persistence->state, &record, &problem);
    if (persistence->record_pending && !retrying && !model->unsaved.text[0])
        ui_report(model, "Statistics not saved", problem.text, ".");
    if (persistence->record_pending || game->result.outcome != GAME_WON)
        return;
    read_statistics(persistence, model);
    const game_times *times = &model->statistics.levels[game->level].unaided;
    model->play.record_time = times->wins > 1 && times->best_ms == game->result.clock_ms;
}

/* Only a game with something to come back to stays in the list. Returns false if work is lost. */
static bool leave_game(ui_persistence *persistence, ui_model *model)
{
    const game_state *game = &model->game;
    if (!model->screen)
        return true;
    bool is_untouched = game->history.count == 0 && !game->own;
    if (is_untouched)
        io_game_file_delete(&persistence->file);
    else
        save_game(persistence, model);
    if (persistence->record_pending)
        record_game(persistence, model);
    bool is_safe = is_untouched || !model->unsaved.text[0];
    /* One that is not yet in the statistics stays too: opening it records it. */
    if (!is_untouched && is_safe && !persistence->record_pending && !game_is_unfinished(game))
        io_game_file_archive(&persistence->file);
    io_game_file_release(&persistence->file);
    return is_safe;
}

static void switch_to(ui_persistence *persistence, ui_model *model, const game_state *game,
                      io_game_file file)
{
    bool is_safe = leave_game(persistence, model);
    nonet_phrase problem = model->unsaved;
    persistence->file = file;
    persistence->record_pending = false;
    ui_model_adopt(model, game);
    if (!is_safe)
        ui_report(model, "Not saved", "The game before this one lost its last moves: ",
                  nonet_phrase_of("%s.", problem.text).text);
    /* Writing a long game again would only delay its first frame. */
    if (io_game_file_touch(&persistence->file))
        model->unsaved.text[0] = '\0';
    else
        save_game(persistence, model);
}

static void start(ui_persistence *persistence, ui_model *model, const game_state *game)
{
    switch_to(persistence, model, game, io_game_file_for(&persistence->state, game->id));
}

static bool deal(ui_persistence *persistence, ui_model *model, nonet_shape shape, nonet_level level,
                 uint64_t seed)
{
    game_state game;
    bool dealt = game_deal(&game, shape, level, seed, io_fresh_seed());
    if (dealt)
        start(persistence, model, &game);
    return dealt;
}

static void deal_own(ui_persistence *persistence, ui_model *model, const nonet_grid *givens)
{
    game_state game;
    game_deal_own(&game, givens, io_fresh_seed());
    start(persistence, model, &game);
}

/* On IO_BUSY and IO_UNREADABLE, `problem` is a whole sentence. */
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

/* On IO_ABSENT the slot is still the caller's to use or release. */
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

static void archive_game(ui_persistence *persistence, ui_model *model)
{
    io_game_file file = io_game_file_for(&persistence->state, model->request.id);
    game_state game;
    nonet_phrase problem;
    bool opened = open_file(&file, &game, &problem) == IO_READ;
    if (!opened)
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
            model->saved_games[model->saved_game_count++] =
                io_summarise(&persistence->state, ids[i]);
    }
    free(ids);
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
        *problem = nonet_phrase_of("%s", no_such_puzzle);
        return deal(persistence, model, launch->shape, launch->level,
                    launch->seeded ? launch->seed : io_fresh_seed());
    }
    if (launch->kind == GAME_OWN && launch->puzzle_count == 1) {
        deal_own(persistence, model, launch->puzzles);
        return true;
    }
    return launch->kind == GAME_DAILY && open_daily(persistence, model, problem);
}

void ui_launch_game(ui_persistence *persistence, ui_model *model, const game_launch *launch)
{
    nonet_phrase problem = {""};
    if (open_asked_for(persistence, model, launch, &problem))
        problem.text[0] = '\0';
    else if (!resume(persistence, model, &problem))
        deal(persistence, model, NONET_9X9, NONET_EASY, io_fresh_seed());

    model->puzzles = launch->puzzles;
    model->puzzle_count = launch->puzzle_count;
    if (launch->puzzle_count > 1)
        ui_open(model, &ui_puzzles_menu);
    else if (problem.text[0])
        ui_report(model, "Not resumed", problem.text, "");
    if (launch->notice)
        ui_report(model, "Your file", launch->notice, "");
}

void perform_game_effects(ui_persistence *persistence, ui_model *model, ui_effects effects)
{
    const ui_request *request = &model->request;
    nonet_phrase problem;
    if (effects & UI_SAVE_GAME)
        save_game(persistence, model);
    if ((effects & UI_RECORD_GAME) || ((effects & UI_SAVE_GAME) && persistence->record_pending))
        record_game(persistence, model);
    if ((effects & UI_DEAL_GAME) &&
        !deal(persistence, model, request->shape, request->level, io_fresh_seed()))
        ui_report(model, "No new game", no_such_puzzle, "");
    if ((effects & UI_DEAL_DAILY) && !open_daily(persistence, model, &problem))
        ui_report(model, "Not opened", problem.text, "");
    if (effects & UI_DEAL_OWN) {
        deal_own(persistence, model, &request->givens);
        if (request->then_solve)
            ui_perform_effects(persistence, model, ui_solve(model));
    }
    if ((effects & UI_OPEN_GAME) && open_game(persistence, model, request->id, &problem) != IO_READ)
        ui_report(model, "Not opened", problem.text, "");
    if (effects & UI_ARCHIVE_GAME)
        archive_game(persistence, model);
    if (effects & UI_LIST_GAMES)
        list_games(persistence, model);
    if (effects & UI_READ_STATISTICS)
        read_statistics(persistence, model);
}
