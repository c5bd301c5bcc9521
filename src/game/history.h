/* Moves as data. A move is the cells it changed, so one undo serves every kind of move. */
#ifndef NONET_GAME_HISTORY_H
#define NONET_GAME_HISTORY_H

#include "core/base/bits.h"

typedef enum {
    GAME_BY_PLAYER,
    GAME_BY_HINT,
    GAME_BY_SOLVER,
    GAME_BY_CORRECTION, /* the solver, over a wrong entry */
    GAME_AUTHOR_COUNT,
} game_author;

typedef struct {
    int digit;
    game_author by;
    nonet_set notes;   /* kept under a digit, to come back if it is erased */
    nonet_set removed; /* ruled out by the player or a hint, as opposed to never written */
} game_cell;

typedef enum {
    GAME_ENTER,
    GAME_ERASE,
    GAME_TOGGLE_NOTE,
    GAME_FILL_NOTES,
    GAME_CLEAR_NOTES,
    GAME_HINT,
    GAME_SOLVE,
    GAME_RESTART,
    GAME_GO_BACK,
    GAME_MOVE_KINDS,
} game_move_kind;

typedef struct {
    int cell;
    game_cell before, after;
} game_change;

typedef struct {
    game_move_kind kind;
    int cell;        /* the one it was aimed at, or -1 */
    int first, end;  /* its range in the history's changes */
    uint64_t serial; /* differs from that of any move that it has replaced */
} game_move;

typedef struct {
    game_move *moves;
    int made;  /* moves in force */
    int count; /* those and the ones that can be redone */
    int move_capacity;
    game_change *changes;
    int change_capacity;
    uint64_t last_serial;
} game_history;

typedef enum {
    GAME_MOVED,
    GAME_UNCHANGED,
    GAME_NO_MEMORY, /* the cells are as they were */
} game_status;

bool game_cells_equal(const game_cell *cell, const game_cell *other);

/* Makes `cells` equal to `next` and records that as one move, dropping any that could be redone. */
game_status game_history_commit(game_history *history, game_move move, game_cell *cells,
                                const game_cell *next, int cell_count);

/* Each returns the move concerned, or NULL if there is none. */
const game_move *game_history_undo(game_history *history, game_cell *cells);
const game_move *game_history_redo(game_history *history, game_cell *cells);

void game_history_free(game_history *history);

#endif
