/* The statistics file: one record for each game played, shared by all running copies. */
#ifndef IO_STATISTICS_FILE_H
#define IO_STATISTICS_FILE_H

#include "game/statistics.h"
#include "io/paths.h"

/* Adds the record, or replaces that game's open one. A settled result is never replaced. */
bool io_record_game(const io_path *state, const game_record *record, nonet_phrase *problem);

/* With no file, the figures are all zero. Returns false if it cannot be read. */
bool io_read_statistics(const io_path *state, int size, int today, game_statistics *statistics,
                        nonet_phrase *problem);

#endif
