/* A game as a journal: a line for its puzzle, then records. A record is the new moves, a line each,
 * and a line of progress that commits them. A snapshot is a journal with one record, which has
 * every move. See docs/files.md. */
#ifndef NONET_IO_JOURNAL_H
#define NONET_IO_JOURNAL_H

#include "io/game_json.h"

void io_write_snapshot(const game_state *game, int64_t saved_us, nonet_buffer *text);

/* Adds a record of the moves whose serials are above `saved_serial`. */
void io_write_record(const game_state *game, uint64_t saved_serial, int64_t saved_us,
                     nonet_buffer *text);

/* Reads a saved game of any version from `text`, that of the file at `path`. On IO_READ the caller
 * must game_free it, and `snapshot_length` is the length up to the end of the first record; but 0
 * if records cannot be added, as it is of version 1 or its last one is torn. */
io_status io_parse_game(const char *path, const nonet_buffer *text, game_state *game,
                        int *snapshot_length, nonet_phrase *problem);

/* When a journal was last saved, from the end of its text; or 0 if that does not say. */
int64_t io_saved_time(const char *tail);

#endif
