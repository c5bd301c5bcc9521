/* The folder of saved games. A running copy locks the game that it plays, and never writes over
 * anything that it has not read, lock or no lock. */
#ifndef NONET_IO_GAMES_H
#define NONET_IO_GAMES_H

#include "game/text.h"
#include "io/file.h"
#include "io/json.h"

/* One game's file, and what this process knows of it. */
typedef struct {
    io_path state; /* Nonet's state folder */
    game_id id;
    int lock;              /* or -1 */
    int unsynced;          /* the file's descriptor while it has records to sync; else -1 */
    nonet_buffer text;     /* the file as last read or written */
    int snapshot_length;   /* of the text's first part; 0 if the next save must be a snapshot */
    uint64_t saved_serial; /* of the last move in the text */
} io_game_file;

io_game_file io_game_file_for(const io_path *state, game_id id);

/* Locks the file and reads its game, taking it out of the archive if it is there. On IO_READ the
 * caller must game_free it. */
io_status io_game_file_open(io_game_file *file, game_state *game, nonet_phrase *problem);

typedef enum {
    IO_NOT_SAVED,
    IO_SAVED,
    IO_SAVED_AS_COPY, /* something else had taken the file's place, so the game has a new id */
} io_save_status;

/* After this the game outlives the program. It outlives a power cut once it is synced, which now
 * and then replaces the journal with a snapshot. */
io_save_status io_game_file_save(io_game_file *file, game_state *game, nonet_phrase *problem);
bool io_game_file_sync(io_game_file *file, const game_state *game, nonet_phrase *problem);

/* Moves the game out of the list of unfinished ones, into the archive. Returns false, with errno
 * set, if it stays. */
bool io_game_file_archive(io_game_file *file);

/* Deletes the file, unless something else has changed it. */
void io_game_file_delete(io_game_file *file);
void io_game_file_release(io_game_file *file);

/* The games that are not archived, last played first. The caller frees the array. */
game_id *io_list_games(const io_path *state, int *count);

/* Reads a game, archived or not, without locking it. One that cannot be read gets a summary that
 * says why. */
game_summary io_summarise(const io_path *state, game_id id);

/* The same for its puzzle. Returns false if it cannot be read. */
bool io_read_puzzle(const io_path *state, game_id id, nonet_puzzle *puzzle);

#endif
