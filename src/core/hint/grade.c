#include "core/hint/grade.h"

#include "core/hint/hint.h"
#include "core/hint/map.h"

typedef struct {
    nonet_board *board;
    bool any;
} progress;

static void apply(nonet_hunt *hunt, const nonet_step *step)
{
    progress *made = hunt->context;
    nonet_step_apply(step, made->board);
    made->any = true;
}

/* Uses the easiest technique that has a step, and returns it. Up to hard, steps are made as they
 * are found, since in any order they end at the same position. */
static const nonet_technique *advance(nonet_board *board, nonet_level limit)
{
    progress made = {board};
    nonet_hunt hunt = {.board = board, .receive = apply, .context = &made};
    for (int i = 0; (hunt.technique = nonet_technique_at(i))->level <= NONET_HARD; i++) {
        if (hunt.technique->level > limit)
            return NULL;
        hunt.technique->engine->find(&hunt);
        if (made.any)
            return hunt.technique;
    }
    nonet_step step;
    if (limit <= NONET_HARD || !nonet_hint_find(board, limit, &step))
        return NULL;
    nonet_step_apply(&step, board);
    return step.technique;
}

static void start(nonet_board *board, const nonet_grid *puzzle)
{
    nonet_position position = nonet_position_of(puzzle);
    nonet_board_init(board, &position);
    board->unique = true;
}

nonet_level nonet_grade(const nonet_grid *puzzle, nonet_level limit)
{
    nonet_board board;
    start(&board, puzzle);
    nonet_level level = NONET_EASY;
    while (board.empty_count > 0) {
        /* The top level needs no search of its own: it is whatever the others cannot do. */
        const nonet_technique *used = advance(&board, limit < NONET_MASTER ? limit : NONET_MASTER);
        if (!used)
            return limit >= NONET_EXTREME && board.geometry.size <= NONET_MAP_SIZE ? NONET_EXTREME
                                                                                   : NONET_UNGRADED;
        if (used->level > level)
            level = used->level;
    }
    return level;
}

bool nonet_needs(const nonet_grid *puzzle, const nonet_technique *technique)
{
    nonet_board board;
    start(&board, puzzle);
    nonet_step step;
    while (board.empty_count > 0) {
        while (technique->level > NONET_HARD && advance(&board, NONET_HARD))
            continue;
        if (board.empty_count == 0 || !nonet_hint_find(&board, technique->level, &step))
            return false;
        if (step.technique == technique)
            return true;
        nonet_step_apply(&step, &board);
    }
    return false;
}
