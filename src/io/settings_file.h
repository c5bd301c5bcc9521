/* The settings file, which the menu writes and the player may edit. */
#ifndef NONET_IO_SETTINGS_FILE_H
#define NONET_IO_SETTINGS_FILE_H

#include "game/settings.h"
#include "io/file.h"

io_path io_settings_path(const io_path *config);

/* Takes what is valid and leaves the defaults for the rest. Returns false, and says why, if
 * anything was not valid. */
bool io_read_settings(const io_path *config, game_settings *settings, nonet_phrase *problem);

/* Changes one setting and keeps all else that the file holds. */
bool io_write_setting(const io_path *config, game_setting_id id, int value, nonet_budget budget,
                      nonet_phrase *problem);

#endif
