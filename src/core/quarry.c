#include "core/quarry.h"

#include "core/disguise.h"
#include "core/solve/search.h"

const char *nonet_symmetry_name(nonet_symmetry symmetry)
{
    static const char *const names[] = {"none", "rotational", "mirror", "diagonal"};
    return names[symmetry];
}

/* An unlucky search starts again: the SAT solver's choices could differ between machines. */
nonet_grid nonet_random_solution(nonet_shape shape, nonet_rng *rng)
{
    nonet_grid grid = {.shape = shape};
    nonet_solver_options options = {.limit = 1, .rng = rng, .solutions = &grid, .keep = 1};
    while (nonet_search(&grid, &options, nonet_shape_cells(shape)) == NONET_UNDECIDED)
        continue;
    return grid;
}

void nonet_quarry_open(nonet_quarry *q, const nonet_geometry *geometry, const nonet_grid *full,
                       nonet_symmetry symmetry, int fewest_givens, nonet_rng *rng)
{
    nonet_position position = nonet_position_of(full);
    nonet_disguise(&position, rng);
    q->geometry = geometry;
    q->symmetry = symmetry;
    q->spare = geometry->cell_count - fewest_givens;
    q->tried = 0;
    q->puzzle = q->solution = position.grid;
    for (int house = 0; house < geometry->house_count; house++)
        q->given_in[house] = nonet_all_digits(geometry->size);
    nonet_rng_permutation(rng, q->order, geometry->cell_count);
}

/* The cell that is given or blank together with `cell`; it may be the cell itself. */
static int partner_of(const nonet_quarry *q, int cell)
{
    int size = q->geometry->size;
    switch (q->symmetry) {
    case NONET_SYMMETRY_ROTATIONAL:
        return size * size - 1 - cell;
    case NONET_SYMMETRY_MIRROR:
        return cell / size * size + size - 1 - cell % size;
    case NONET_SYMMETRY_DIAGONAL:
        return cell % size * size + cell / size;
    default:
        return cell;
    }
}

/* Empties the cell and its partner if they are given, and gives them back if they are empty. */
static void toggle(nonet_quarry *q, int cell)
{
    int pair[] = {cell, partner_of(q, cell)};
    for (int i = 0; i < (pair[0] == pair[1] ? 1 : 2); i++) {
        uint8_t digit = q->solution.cells[pair[i]];
        q->puzzle.cells[pair[i]] ^= digit;
        q->spare += q->puzzle.cells[pair[i]] ? 1 : -1;
        for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++)
            q->given_in[q->geometry->houses_of[pair[i]][kind]] ^= nonet_bit(digit);
    }
}

static nonet_set seen_from(const nonet_quarry *q, int cell)
{
    const uint8_t *houses = q->geometry->houses_of[cell];
    return q->given_in[houses[NONET_ROW]] | q->given_in[houses[NONET_COLUMN]] |
           q->given_in[houses[NONET_BOX]];
}

/* About half of the cells emptied are hidden singles at once, which leaves the puzzle as it was. */
static bool is_single(const nonet_quarry *q, int cell)
{
    int digit = q->solution.cells[cell];
    for (int kind = NONET_HOUSE_KINDS - 1; kind >= 0; kind--) {
        const uint16_t *house = q->geometry->cells_of[q->geometry->houses_of[cell][kind]];
        int places = 0;
        for (int slot = 0; slot < q->geometry->size; slot++)
            places +=
                !(q->puzzle.cells[house[slot]] | (seen_from(q, house[slot]) & nonet_bit(digit)));
        if (places == 1)
            return true;
    }
    return false;
}

bool nonet_quarry_dig(nonet_quarry *q)
{
    while (q->tried < q->geometry->cell_count && q->spare > 0) {
        int cell = q->order[q->tried++];
        int partner = partner_of(q, cell);
        if (partner < cell)
            continue;
        toggle(q, cell);
        if (!is_single(q, cell) || (partner != cell && !is_single(q, partner)))
            return true;
    }
    return false;
}

void nonet_quarry_refill(nonet_quarry *q)
{
    toggle(q, q->order[q->tried - 1]);
}
