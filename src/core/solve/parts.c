#include "core/solve/parts.h"

enum {
    MAX_COPIES = INT32_MAX / NONET_MAX_SIZE /* so that a product cannot overflow */
};

/* The digits that nothing tells apart: each leads to as many solutions as any other. */
static nonet_set unused_digits(const nonet_position *position, const nonet_grid *grid)
{
    const nonet_geometry *geometry = &position->puzzle->geometry;
    nonet_set unused = nonet_all_digits(geometry->digit_count);
    for (int cell = 0; cell < geometry->cell_count; cell++)
        unused &= ~nonet_bit(grid->cells[cell]) & ~position->removed[cell];
    return position->puzzle->rules.count == 0 ? unused : 0;
}

/* Returns -1 if the grid is full. */
static int narrowest_cell(const nonet_position *position, const nonet_grid *grid, nonet_set *digits)
{
    const nonet_geometry *geometry = &position->puzzle->geometry;
    int best = -1;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (grid->cells[cell])
            continue;
        nonet_set open = nonet_all_digits(geometry->digit_count) & ~position->removed[cell] &
                         ~nonet_digits_seen(grid, geometry, cell);
        if (best < 0 || nonet_count(open) < nonet_count(*digits)) {
            best = cell;
            *digits = open;
        }
    }
    return best;
}

/* Replaces `part` with one for each digit of a cell. Returns false if it cannot. */
static bool split_part(const nonet_position *position, nonet_count_part *part,
                       nonet_count_part *parts, int *count, int room)
{
    nonet_set digits = 0;
    int cell = narrowest_cell(position, &part->grid, &digits);
    nonet_set alike = part->copies < MAX_COPIES ? digits & unused_digits(position, &part->grid) : 0;
    digits &= ~(alike & (alike - 1));
    if (!digits || *count + nonet_count(digits) - 1 > room)
        return false;
    const nonet_count_part whole = *part;
    FOR_EACH_BIT (digit, digits) {
        nonet_count_part *made = digit == nonet_lowest(digits) ? part : &parts[(*count)++];
        *made = whole;
        made->grid.cells[cell] = (uint8_t)digit;
        made->copies *= nonet_has(alike, digit) ? nonet_count(alike) : 1;
    }
    return true;
}

int nonet_split_count(const nonet_position *position, nonet_count_part *parts, int room)
{
    int count = 1;
    parts[0] = (nonet_count_part){position->grid, 1};
    for (bool moved = true; moved && count < room;) {
        moved = false;
        for (int i = 0, end = count; i < end; i++)
            moved |= split_part(position, &parts[i], parts, &count, room);
    }
    return count;
}
