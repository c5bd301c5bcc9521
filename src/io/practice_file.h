/* The practice file: how many right answers the player has given for each technique. */
#ifndef IO_PRACTICE_FILE_H
#define IO_PRACTICE_FILE_H

#include "core/hint/technique.h"
#include "io/paths.h"

bool io_record_practice(const io_path *state, const nonet_technique *technique,
                        nonet_phrase *problem);

/* Writes a count for each technique, in the table's order. Returns false if it cannot be read. */
bool io_read_practice(const io_path *state, int counts[NONET_MAX_TECHNIQUES],
                      nonet_phrase *problem);

#endif
