/* A puzzle that the player is typing in, with its earlier versions for undo. */
#ifndef NONET_GAME_EDITOR_H
#define NONET_GAME_EDITOR_H

#include "game/compact.h"
#include "game/game.h"

/* The puzzle has a jigsaw rule just while the painted regions all have the right size. */
typedef struct {
    nonet_puzzle puzzle;
    uint8_t regions[NONET_MAX_CELLS]; /* from 1; 0 where none is painted */
    int cursor;
} game_edit;

void game_edit_init(game_edit *edit, const nonet_puzzle *puzzle);

/* Whether it has no given, rule or painted region. */
bool game_edit_is_blank(const game_edit *edit);

/* Gives the cells that region, or none for 0. */
void game_edit_paint(game_edit *edit, const uint16_t *cells, int count, int region);

/* For 0, the cells that have no region. */
int game_region_size(const game_edit *edit, int region);

/* What is wrong that needs no solver to see, as a sentence: regions that are unfinished or of the
 * wrong size, or sums with the wrong total. Otherwise "". */
nonet_phrase game_edit_fault(const game_edit *edit);

/* The index of the last rule of that type that lists the cell, or of any of that type for a `cell`
 * of -1. Returns -1 if there is none. */
int game_find_rule(const nonet_puzzle *puzzle, const nonet_rule_type *type, int cell);

typedef struct {
    game_compact_puzzle puzzle;
    uint8_t regions[NONET_MAX_CELLS];
    int cursor;
} game_edit_version;

/* Starts zeroed but for `present`, which may then change only through the functions below; its
 * cursor is free to move. */
typedef struct {
    game_edit present;
    game_edit_version *versions;
    int index; /* of the present one */
    int count, capacity;
} game_editor;

/* Makes `next` the present version, in place of any that could be redone. */
game_status game_editor_commit(game_editor *editor, const game_edit *next);

/* Undoes for a `direction` of -1, and redoes for 1. Returns false if there is nothing to. */
bool game_editor_step(game_editor *editor, int direction);

/* Leaves it zeroed. */
void game_editor_free(game_editor *editor);

#endif
