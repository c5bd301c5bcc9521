/* The folder of saved games. A running copy holds a lock on the one game it is playing, so two
 * copies never write the same file. */
#ifndef NONET_IO_GAMES_H
#define NONET_IO_GAMES_H

#include "game/text.h"
#include "io/file.h"
#include "io/json.h"
#include "io/moves_json.h"

/* One game's place in the folder, and the right to write there. */
typedef struct {
    io_path state; /* Nonet's state folder */
    game_id id;
    int lock; /* -1 until it is held */
    io_moves_cache moves;
} io_game_file;

io_game_file io_game_file_for(const io_path *state, game_id id);

/* Locks the file and reads its game, finished or not. On IO_READ the caller must game_free it. */
io_status io_game_file_open(io_game_file *file, game_state *game, nonet_phrase *problem);

bool io_game_file_save(io_game_file *file, const game_state *game, nonet_phrase *problem);

/* Makes a game that is in the list the last played. Returns false if it is not there, or not ours.
 */
bool io_game_file_touch(const io_game_file *file);

/* Moves the game out of the list of unfinished ones, into the archive. Needs the lock. Returns
 * false, with errno set, if it stays. */
bool io_game_file_archive(io_game_file *file);

/* Deletes the game's file. Needs the lock. */
void io_game_file_delete(io_game_file *file);

void io_game_file_release(io_game_file *file);

/* The games that are not archived, last played first. The caller frees the array. */
game_id *io_list_games(const io_path *state, int *count);

/* Reads a game without locking it. One that cannot be read gets a summary that says why. */
game_summary io_summarise(const io_path *state, game_id id);

#endif
