#include "core/puzzle/bitboards.h"

static nonet_cells bitboard_of(const nonet_large_cell_set *set)
{
    return (nonet_cells){set->words[0], set->words[1]};
}

/* The first houses, which are the rows or a mini grid's one box, have all the cells in order. */
static nonet_cells places_of(const nonet_board *board, int digit)
{
    const nonet_geometry *geometry = board->geometry;
    int width = geometry->digit_count;
    uint64_t low = 0;
    uint64_t high = 0;
    for (int house = geometry->cell_count / width - 1; house >= 0; house--) {
        high = high << width | low >> (64 - width);
        low = low << width | board->places[house][digit];
    }
    return (nonet_cells){low, high};
}

bool nonet_bitboards_init(nonet_bitboards *bits, const nonet_board *board)
{
    const nonet_geometry *geometry = board->geometry;
    if (geometry->size > NONET_BITBOARD_SIZE)
        return false;
    bits->board = board;
    for (int house = 0; house < geometry->house_count; house++)
        bits->houses[house] = bitboard_of(&geometry->cell_sets[house]);
    uint64_t empty[2] = {0};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        bits->peers[cell] = bitboard_of(&geometry->peers[cell]);
        empty[cell >> 6] |= (uint64_t)(board->grid.cells[cell] == 0) << (cell & 63);
    }
    bits->empty = (nonet_cells){empty[0], empty[1]};
    for (int digit = 0; digit <= NONET_BITBOARD_SIZE; digit++)
        bits->with[digit] = places_of(board, digit);
    return true;
}

nonet_cells nonet_seeing_all(const nonet_bitboards *bits, nonet_cells cells)
{
    nonet_cells seeing = bits->empty;
    FOR_EACH_CELL (cell, cells)
        seeing &= bits->peers[cell];
    return seeing;
}

nonet_cells nonet_seeing_any(const nonet_bitboards *bits, nonet_cells cells)
{
    nonet_cells seeing = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        seeing |= bits->peers[cell];
    return seeing;
}

nonet_set nonet_digits_in(const nonet_board *board, nonet_cells cells)
{
    nonet_set digits = 0;
    FOR_EACH_CELL (cell, cells)
        digits |= board->candidates[cell];
    return digits;
}

int nonet_house_around(const nonet_geometry *geometry, nonet_cells cells)
{
    int first = nonet_first_cell(cells);
    FOR_EACH_HOUSE_OF (house, geometry, first) {
        if (nonet_within(cells, bitboard_of(&geometry->cell_sets[house])))
            return house;
    }
    return -1;
}

void nonet_each_subset(const nonet_board *board, nonet_cells cells, nonet_subset_visitor *visit,
                       void *context)
{
    /* Each new cell doubles the list: the subsets so far, and each of them with that cell. */
    nonet_cells subsets[1 << NONET_BITBOARD_SIZE];
    nonet_set digits[1 << NONET_BITBOARD_SIZE];
    subsets[0] = NONET_NO_CELLS;
    digits[0] = 0;
    int known = 1;
    FOR_EACH_CELL (cell, cells) {
        for (int i = known; i < 2 * known; i++) {
            subsets[i] = subsets[i - known] | nonet_cell_bit(cell);
            digits[i] = digits[i - known] | board->candidates[cell];
            visit(context, subsets[i], nonet_count((nonet_set)i), digits[i]);
        }
        known *= 2;
    }
}
