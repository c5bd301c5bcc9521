/* Unique loops: deadly patterns whose cells take two digits by turns, with two cells in each house
 * that they touch. */
#include "core/hint/patterns/deadly.h"

typedef struct {
    nonet_step_search *search;
    const nonet_bitboards *bits;
    nonet_set pair;
    nonet_cells open; /* the cells that may join */
} loop_search;

typedef struct {
    nonet_cells cells;
    nonet_set houses[2]; /* in which each of the two digits stands so far */
    nonet_set extras;
    int roofs;
} loop;

/* A house that has one of the digits must get the other, so there is little to choose. */
static void grow(const loop_search *s, loop l, int cell, int side)
{
    const nonet_board *board = s->bits->board;
    nonet_set houses = 0;
    for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++)
        houses |= nonet_bit(board->geometry.houses_of[cell][kind]);
    l.extras |= board->candidates[cell] & ~s->pair;
    l.roofs += board->candidates[cell] != s->pair;
    if ((houses & l.houses[side]) || (l.roofs > 2 && !nonet_is_single(l.extras)))
        return;
    l.cells |= nonet_cell(cell);
    l.houses[side] |= houses;

    nonet_set unpaired = l.houses[0] ^ l.houses[1];
    for (nonet_rectangle_type type = NONET_ONE_ROOF; !unpaired && type <= NONET_SPREAD_EXTRA;
         type++) {
        if (type != NONET_EXTRAS_SUBSET || !nonet_is_single(l.extras))
            nonet_avoid_deadly(s->search, s->bits, l.cells, s->pair, type);
    }
    if (!unpaired)
        return;
    int house = nonet_lowest(unpaired);
    FOR_EACH_CELL (next, s->bits->houses[house] & s->open & ~l.cells)
        grow(s, l, next, nonet_has(l.houses[0], house));
}

static void find_loops(nonet_step_search *search)
{
    nonet_bitboards bits;
    if (!search->board->unique || !nonet_bitboards_init(&bits, search->board))
        return;
    nonet_cells tried = NONET_NO_CELLS;
    FOR_EACH_CELL (floor, bits.empty) {
        loop_search s = {search, &bits, search->board->candidates[floor], ~tried};
        if (nonet_count(s.pair) != 2)
            continue;
        FOR_EACH_BIT (digit, s.pair)
            s.open &= bits.with[digit];
        grow(&s, (loop){0}, floor, 0);
        tried |= nonet_cell(floor);
    }
}

const nonet_engine nonet_unique_loop = {find_loops};
