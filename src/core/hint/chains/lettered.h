/* A chain as it is told beside a board: its cells, groups and sets are lettered in order, and each
 * strong link has one line. */
#ifndef NONET_CORE_HINT_CHAINS_LETTERED_H
#define NONET_CORE_HINT_CHAINS_LETTERED_H

#include "core/hint/explanation.h"

enum {
    NONET_MAX_LETTERS = 26
};

/* With a count of 0, every cell goes by its row and column. */
typedef struct {
    int count;
    nonet_cells cells[NONET_MAX_LETTERS];
    bool is_set[NONET_MAX_LETTERS]; /* an almost locked one */
} nonet_letters;

/* Whether the step is a chain that is told claim by claim. */
static inline bool nonet_is_lettered(const nonet_step *step)
{
    return step->technique->engine == &nonet_chain ||
           step->technique->engine == &nonet_branching_chain;
}

nonet_letters nonet_letters_of(const nonet_step *step);

/* The last claim of that line; or the count of claims, for the line after those. */
int nonet_last_claim_of_line(const nonet_step *step, int line);

/* The last line is the conclusion. */
int nonet_chain_line_count(const nonet_step *step);
nonet_phrase nonet_chain_line(const nonet_board *board, const nonet_step *step, int line);

bool nonet_is_loop(const nonet_board *board, const nonet_step *step);

/* Each of a loop's eliminations, with the link or set that it follows from. */
nonet_phrase nonet_say_loop_results(const nonet_board *board, const nonet_step *step,
                                    const nonet_letters *letters);

#endif
