/* The folder of saved games. A running copy holds a lock on the one game it is playing, so two
 * copies never write the same file. */
#ifndef IO_GAMES_H
#define IO_GAMES_H

#include "game/summary.h"
#include "io/document.h"
#include "io/moves_cache.h"
#include "io/paths.h"

/* One game's place in the folder, and the right to write there. */
typedef struct {
    io_path state; /* Nonet's state folder */
    game_id id;
    int lock; /* -1 until it is held */
    io_moves_cache moves;
} io_slot;

io_slot io_slot_for(const io_path *state, game_id id);

/* Locks the slot and reads its game, finished or not. On IO_READ the caller must game_free it. */
io_status io_slot_open(io_slot *slot, game_state *game, nonet_phrase *problem);

bool io_slot_save(io_slot *slot, const game_state *game, nonet_phrase *problem);

/* Makes a game that is in the list the last played. Returns false if it is not there, or not ours.
 */
bool io_slot_touch(const io_slot *slot);

/* Moves the game out of the list of unfinished ones, into the archive. Needs the lock. Returns
 * false, with errno set, if it stays. */
bool io_slot_archive(io_slot *slot);

/* Deletes the game's file. Needs the lock. */
void io_slot_delete(io_slot *slot);

void io_slot_release(io_slot *slot);

/* The games that are not archived, last played first. The caller frees the array. */
game_id *io_list_games(const io_path *state, int *count);

/* Reads a game without locking it. One that cannot be read gets a summary that says why. */
game_summary io_summarise(const io_path *state, game_id id);

#endif
