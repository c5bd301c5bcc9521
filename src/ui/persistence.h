/* Carries out the effects that need files: saving, opening and dealing games, statistics, settings.
 * A failure becomes a message in the model, and play goes on. */
#ifndef NONET_UI_PERSISTENCE_H
#define NONET_UI_PERSISTENCE_H

#include "game/deal.h"
#include "ui/saving.h"

/* Reads the settings and puts the first game in `model`, which is zeroed but for its screen's
 * size, the date and the budget. `persistence` must be closed. */
void ui_persistence_open(ui_persistence *persistence, ui_model *model, const io_path *state,
                         const io_path *config, const game_launch *launch);

void ui_perform_effects(ui_persistence *persistence, ui_model *model, ui_effects effects);

void ui_persistence_close(ui_persistence *persistence);

#endif
