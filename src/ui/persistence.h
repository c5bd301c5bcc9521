/* Carries out the effects that need files: saving, opening and dealing games, statistics, settings.
 * A failure becomes a message in the model, and play goes on. */
#ifndef NONET_UI_PERSISTENCE_H
#define NONET_UI_PERSISTENCE_H

#include "game/deal.h"
#include "io/background_rater.h"
#include "io/games.h"
#include "ui/model.h"

typedef struct {
    io_path state;
    io_path config;
    io_game_file file;   /* of the game in the model */
    bool record_pending; /* the statistics lack this game's latest result */
    io_rater rater;
} ui_persistence;

/* Reads the settings and puts the first game in `model`, which is zeroed but for its screen's
 * size and the date. Returns the persistence, which must be closed. */
ui_persistence ui_persistence_open(ui_model *model, const io_path *state, const io_path *config,
                                   const game_launch *launch);

void ui_perform_effects(ui_persistence *persistence, ui_model *model, ui_effects effects);

/* Starts rating the puzzle on the screen, or takes the result. Returns whether one is awaited. */
bool ui_update_rating(ui_persistence *persistence, ui_model *model);

void ui_persistence_close(ui_persistence *persistence);

#endif
