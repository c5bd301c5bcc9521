/* One deduction, as data. The lit board, the sentence and the JSON are all made from it. */
#ifndef NONET_STEP_H
#define NONET_STEP_H

#include "core/board.h"

typedef struct nonet_technique nonet_technique;

typedef enum {
    NONET_PLACE,     /* conclusion: the cell is this digit */
    NONET_ELIMINATE, /* conclusion: the cell is none of these digits */
    NONET_PATTERN,   /* candidates that the reasoning is about */
    NONET_EVIDENCE,  /* a placed digit that the reasoning rests on */
    NONET_RULED_OUT, /* a candidate that it needs gone, and that an earlier step removed */
    NONET_ROLE_COUNT,
} nonet_role;

typedef struct {
    nonet_role role;
    int cell;
    nonet_set digits;
} nonet_mark;

enum {
    NONET_MAX_MARKS = 256,
    NONET_MAX_STEP_HOUSES = 8,
};

typedef struct {
    int count;
    int items[NONET_MAX_STEP_HOUSES];
} nonet_houses;

typedef struct {
    const nonet_technique *technique;
    nonet_set digits;   /* the digits that the pattern is made of */
    nonet_houses base;  /* where the pattern is found */
    nonet_houses cover; /* where it has its effect */
    int mark_count;
    nonet_mark marks[NONET_MAX_MARKS];
} nonet_step;

/* Empties `step` without touching its arrays: finders start far more steps than they report. */
void nonet_step_start(nonet_step *step, const nonet_technique *technique, nonet_set digits);

/* Adds `digits` to the cell's mark of that role. An empty set adds nothing. */
void nonet_step_mark(nonet_step *step, nonet_role role, int cell, nonet_set digits);

void nonet_houses_add(nonet_houses *houses, int house);

/* The digits that have `role` in the cell. */
nonet_set nonet_step_digits(const nonet_step *step, nonet_role role, int cell);

/* Writes the cells that have `role` to `cells`, which may be NULL, and returns how many. */
int nonet_step_cells(const nonet_step *step, nonet_role role, int cells[NONET_MAX_MARKS]);

/* Whether the step places or eliminates anything. */
bool nonet_step_concludes(const nonet_step *step);

void nonet_step_apply(const nonet_step *step, nonet_board *board);

#endif
