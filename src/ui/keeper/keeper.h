/* Carries out the effects that need files: saving, opening and dealing games, statistics, settings.
 * A failure becomes a message in the model, and play goes on. */
#ifndef UI_KEEPER_H
#define UI_KEEPER_H

#include "game/launch.h"
#include "io/background_rater.h"
#include "io/games.h"
#include "ui/model.h"

typedef struct {
    io_path state;
    io_path config;
    io_slot slot;        /* of the game in the model */
    bool record_pending; /* the statistics lack this game's latest result */
    io_rater rater;
} ui_keeper;

/* Reads the settings and puts the first game in `model`, which is zeroed but for its screen's
 * size and the date. Returns the keeper, which must be closed. */
ui_keeper ui_keeper_open(ui_model *model, const io_path *state, const io_path *config,
                         const game_launch *launch);

void ui_keeper_perform(ui_keeper *keeper, ui_model *model, ui_effects effects);

/* Starts rating the puzzle on the screen, or takes the result. Returns whether one is awaited. */
bool ui_keeper_rate(ui_keeper *keeper, ui_model *model);

void ui_keeper_close(ui_keeper *keeper);

#endif
