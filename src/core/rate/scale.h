/* The scale of Sudoku Explainer 1.2.1, as a second ordering of the hint engines. Ratings are in
 * tenths. */
#ifndef NONET_CORE_RATE_SCALE_H
#define NONET_CORE_RATE_SCALE_H

#include "core/hint/technique.h"

/* What a step is worth, and what the scale lets it conclude. */
typedef struct {
    int tenths;             /* 0 if the step does not count here */
    int size;               /* breaks ties */
    nonet_cells spared;     /* cells that keep their candidates */
    nonet_highlight placed; /* if it has digits, this is all that the step concludes */
} nonet_step_rating;

typedef struct nonet_rated_technique {
    nonet_technique technique;
    int rating; /* the least that it can give */
    /* Adjusts the price of a step; may be NULL. */
    void (*adjust)(const nonet_board *board, const nonet_step *step,
                   nonet_step_rating *step_rating);
    bool is_single;
    bool grows;      /* with the size of its proof */
    bool competes;   /* the rung before it, and is tried only if that found a step */
    bool one_by_one; /* one of its steps can spoil another */
    int skip_from;   /* a rating at which an ordinary step does its work; or 0 */
} nonet_rated_technique;

/* In the order that they are tried. NULL past the end. */
const nonet_rated_technique *nonet_rated_technique_at(int index);

/* What a puzzle that no rung can help is at least. */
enum {
    NONET_BEYOND_THE_SCALE = 110
};

nonet_step_rating nonet_rate_step(const nonet_rated_technique *rated, const nonet_board *board,
                                  const nonet_step *step);

/* The most statements that a step of the rung can have and rate no higher than `rating`. */
int nonet_size_within(const nonet_rated_technique *rated, int rating);

#endif
