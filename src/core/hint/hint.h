/* Finding the next step on a board. No technique looks at the solution. */
#ifndef NONET_CORE_HINT_HINT_H
#define NONET_CORE_HINT_HINT_H

#include "core/hint/techniques.h"

/* Writes the easiest step up to a level: of the first technique that applies, the instance with the
 * shortest proof, preferring one that uncovers a digit. Returns false if there is none, or if the
 * budget is spent. */
bool nonet_hint_find(const nonet_board *board, nonet_level limit, nonet_step *step,
                     nonet_budget budget);

/* The same, for a caller who asks again and again as one board loses candidates. `since` is as in
 * nonet_find_new_steps, for each technique. */
bool nonet_hint_find_new(const nonet_board *board, nonet_level limit, nonet_step *step,
                         int since[NONET_MAX_TECHNIQUES], nonet_budget budget);

/* Enough to find a step again: its technique, and some of what it concludes. */
typedef struct {
    const nonet_technique *technique;
    int count;
    nonet_highlight conclusions[6];
} nonet_step_key;

nonet_step_key nonet_key_of(const nonet_step *step);

/* The best of the steps that fit the key. `step` is left alone if there is none. */
bool nonet_hint_find_by(const nonet_board *board, const nonet_step_key *key, nonet_step *step,
                        nonet_budget budget);

/* Where the player is looking. */
typedef struct {
    int cell;  /* or -1 */
    int digit; /* or 0 */
} nonet_attention;

/* How far from there a cell and some digits are: from 0 to 7. */
int nonet_distance(const nonet_geometry *geometry, nonet_attention attention, int cell,
                   nonet_set digits);

/* Of the easiest kind of single, the nearest. Returns false if there is no single. */
bool nonet_hint_find_single(const nonet_board *board, nonet_attention attention, nonet_step *step);

/* Makes a step whose technique leaves one digit in a cell place that digit instead. */
void nonet_fill_last_digit(const nonet_board *board, nonet_step *step);

/* A cell that the step fills, or leaves to a single; or -1. */
int nonet_uncovered_cell(const nonet_board *board, const nonet_step *step);

/* Its claims, or its highlights. One that an earlier step removed counts triple: the player has to
 * remember it. */
int nonet_proof_size(const nonet_step *step);

/* The same for steps that conclude the same. Never 0. */
uint64_t nonet_conclusion_hash(const nonet_step *step);

/* Calls `take` for each instance of the technique; of those with the same conclusion, for the one
 * with the shortest proof. */
typedef void nonet_step_taker(const nonet_step *step, void *context);
void nonet_hint_each(const nonet_board *board, const nonet_technique *technique,
                     nonet_step_taker *take, void *context);

#endif
