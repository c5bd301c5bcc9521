/* The player's records, which all running copies share: one for each game played, and the number of
 * hints, and of right answers in practice, for each technique. */
#ifndef NONET_IO_STATISTICS_FILE_H
#define NONET_IO_STATISTICS_FILE_H

#include "game/course.h"
#include "game/statistics.h"
#include "io/file.h"

/* Adds the game's record. It replaces an open one of that game, but never one with a result. Here
 * and below, `budget` ends the wait for another copy's lock. */
bool io_record_game(const io_path *state, const game_state *game, nonet_budget budget,
                    nonet_phrase *problem);

/* With no file, the figures are all zero. Returns false if it cannot be read. */
bool io_read_statistics(const io_path *state, game_kind kind, int today,
                        game_statistics *statistics, nonet_phrase *problem);

/* Each adds one to a count of the topic with that id. */
bool io_record_practice(const io_path *state, const char *id, nonet_budget budget,
                        nonet_phrase *problem);
bool io_record_hint(const io_path *state, const char *id, nonet_budget budget,
                    nonet_phrase *problem);

/* With no file, the counts are left alone. Returns false if it cannot be read. */
bool io_read_practice(const io_path *state, game_learning *learning, nonet_phrase *problem);

#endif
