/* What teaches a technique: its lesson, and positions where it is the next step. */
#ifndef NONET_GAME_LESSON_H
#define NONET_GAME_LESSON_H

#include "core/base/rng.h"
#include "core/hint/techniques.h"

/* `id` is a technique's, "rules" or "notes". Returns false past the last paragraph. */
bool game_lesson_paragraph(const char *id, int index, nonet_phrase *paragraph);

/* The words that all lessons take for granted. */
const char *game_lesson_terms(const nonet_technique *technique);

/* A position and the technique's step there. Do not copy it: `board` points
 * at `puzzle`. */
typedef struct {
    nonet_puzzle puzzle;
    nonet_board board;
    nonet_step step;
} game_example;

int game_example_count(const nonet_technique *technique);

/* Seed 0 gives the lesson's example. Any other seed picks any one, and of a classic one a random
 * isomorph. Returns false, and leaves `example` alone, if the budget is spent. */
bool game_example_of(const nonet_technique *technique, uint64_t seed, game_example *example,
                     nonet_budget budget);

/* An isomorph of one of the examples' puzzles, whose hints use the technique. Returns false if it
 * finds none. */
bool game_example_puzzle(const nonet_technique *technique, nonet_rng *rng, nonet_puzzle *puzzle,
                         nonet_budget budget);

typedef enum {
    GAME_RIGHT,
    GAME_TRUE_OTHERWISE, /* but not by this technique */
    GAME_FALSE,
    GAME_NO_CANDIDATE,
    GAME_NOT_JUDGED, /* the budget was spent */
} game_judgement;

static inline bool game_example_is_placement(const game_example *example)
{
    return nonet_step_count(&example->step, NONET_PLACE) > 0;
}

/* Judges placing the digit or, if the technique eliminates, removing it. A right answer makes the
 * example's step the one that gives it. */
game_judgement game_judge(game_example *example, int cell, int digit, nonet_budget budget);

#endif
