/* The scale of Sudoku Explainer 1.2.1, as a second ordering of the hint engines. Ratings are in
 * tenths. */
#ifndef NONET_CORE_RATE_SCALE_H
#define NONET_CORE_RATE_SCALE_H

#include "core/hint/engine.h"

/* A step's rating, and what the scale lets it conclude. */
typedef struct {
    int tenths;             /* 0 if the step does not count here */
    int size;               /* of its proof, or a loop's type; it breaks ties */
    nonet_cells spared;     /* cells that keep their candidates */
    nonet_highlight placed; /* if it has digits, this is all that the step concludes */
} nonet_step_rating;

/* A technique as the scale has it. */
typedef struct {
    nonet_technique technique;
    int tenths; /* the least rating that it can give */

    /* Raises the rating of a step, or narrows its conclusions; may be NULL. */
    void (*adjust)(const nonet_board *board, const nonet_step *step,
                   nonet_step_rating *step_rating);
    bool needs_no_proof; /* only its conclusion is looked at */
    bool grows;          /* its rating does, with the size of its proof */
    bool competes;   /* it is tried only if the row before found a step, and the easier one wins */
    bool one_by_one; /* one of its steps can make another false, so only one is made at a time */
    int skip_from;   /* the rating from which a later row makes its steps anyway; or 0 */
} nonet_rated_technique;

/* Its steps count their statements, and come smallest first. */
extern const nonet_engine nonet_explainer_forcing;

enum {
    NONET_MAX_RATED_TECHNIQUES = 40
};

/* In the order that they are tried. NULL past the end. */
const nonet_rated_technique *nonet_rated_technique_at(int index);

/* The least rating of a puzzle that the scale has no step for. */
enum {
    NONET_BEYOND_THE_SCALE = 110
};

nonet_step_rating nonet_rate_step(const nonet_rated_technique *rated, const nonet_board *board,
                                  const nonet_step *step);

/* The most statements that a step of the technique can have and rate no higher than `rating`. */
int nonet_size_within(const nonet_rated_technique *rated, int rating);

#endif
