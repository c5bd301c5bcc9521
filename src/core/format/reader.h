/* Turns bytes into puzzles, in whatever form people keep them, and any number of them. The decoder
 * makes lines, and each goes to the parser that claims it. docs/formats.md says what they accept.
 */
#ifndef NONET_CORE_FORMAT_READER_H
#define NONET_CORE_FORMAT_READER_H

#include "core/format/entry.h"

typedef struct nonet_reader nonet_reader;

/* NULL without memory. */
nonet_reader *nonet_reader_new(const nonet_reader_options *options);

/* The input may be cut into pieces anywhere. Returns false, after a fault that says why, if the
 * rest of it is not worth feeding. */
bool nonet_reader_feed(nonet_reader *reader, const char *bytes, size_t length);

/* A grid is held until the next line shows where it ends, and any puzzle until it is seen that no
 * jigsaw's regions follow. If the input may not go on before the puzzle is answered, release it. */
bool nonet_reader_holds_puzzle(const nonet_reader *reader);
void nonet_reader_release(nonet_reader *reader);

/* For any pause, however short: lets go of a puzzle that has one solution without any regions. */
void nonet_reader_flush(nonet_reader *reader);

/* Ends the input. One that held no puzzle at all is a fault. */
void nonet_reader_finish(nonet_reader *reader);

void nonet_reader_free(nonet_reader *reader);

/* Reads the first puzzle of `text`, with a handler of its own. Returns false, and says why, if it
 * has a fault instead, or rules that a grid would lose. */
bool nonet_read_one(const char *text, size_t length, nonet_reader_options options, nonet_grid *grid,
                    nonet_error *error);

/* The same for any puzzle, with its rules. `puzzle` need not be initialised. */
bool nonet_read_puzzle(const char *text, size_t length, nonet_reader_options options,
                       nonet_puzzle *puzzle, nonet_error *error);

#endif
