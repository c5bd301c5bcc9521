#include "core/generate.h"

#include "core/hint/grade.h"
#include "core/solve/search.h"

enum {
    MAX_ATTEMPTS = 50000,
    MAX_EASINGS = 24,
    EASY_GIVENS_PERCENT = 46,
};

const char *nonet_symmetry_name(nonet_symmetry symmetry)
{
    static const char *const names[] = {"none", "rotational", "mirror", "diagonal"};
    return names[symmetry];
}

/* The cell that is given or blank together with `cell`; it may be the cell itself. */
static int partner_of(const nonet_recipe *recipe, int cell)
{
    int size = nonet_shape_size(recipe->shape);
    int row = cell / size;
    int col = cell % size;
    switch (recipe->symmetry) {
    case NONET_SYMMETRY_ROTATIONAL:
        return size * size - 1 - cell;
    case NONET_SYMMETRY_MIRROR:
        return row * size + size - 1 - col;
    case NONET_SYMMETRY_DIAGONAL:
        return col * size + row;
    default:
        return cell;
    }
}

/* A puzzle being dug out of its solution. */
typedef struct {
    const nonet_recipe *recipe;
    nonet_geometry geometry;
    nonet_grid solution, puzzle;
    nonet_set given_in[NONET_MAX_HOUSES];
    int order[NONET_MAX_CELLS];
} quarry;

/* Empties the cell and its partner if they are given, and gives them back if they are empty. */
static void toggle(quarry *q, int cell)
{
    int pair[] = {cell, partner_of(q->recipe, cell)};
    for (int i = 0; i < (pair[0] == pair[1] ? 1 : 2); i++) {
        uint8_t digit = q->solution.cells[pair[i]];
        q->puzzle.cells[pair[i]] ^= digit;
        for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++)
            q->given_in[q->geometry.houses_of[pair[i]][kind]] ^= nonet_bit(digit);
    }
}

static nonet_set seen_from(const quarry *q, int cell)
{
    const uint8_t *houses = q->geometry.houses_of[cell];
    return q->given_in[houses[NONET_ROW]] | q->given_in[houses[NONET_COLUMN]] |
           q->given_in[houses[NONET_BOX]];
}

/* Over half of the cells emptied are singles, and need no search. */
static bool is_single(const quarry *q, int cell)
{
    int digit = q->solution.cells[cell];
    bool single = nonet_count(seen_from(q, cell)) == q->geometry.size - 1;
    for (int kind = 0; kind < NONET_HOUSE_KINDS && !single; kind++) {
        const uint16_t *house = q->geometry.cells_of[q->geometry.houses_of[cell][kind]];
        int places = 0;
        for (int slot = 0; slot < q->geometry.size; slot++)
            places += !q->puzzle.cells[house[slot]] && !nonet_has(seen_from(q, house[slot]), digit);
        single = places == 1;
    }
    return single;
}

/* Asking whether a cell just emptied could be something else is quicker than counting solutions,
 * as the known one is not found again. */
static bool could_differ(const quarry *q, int cell)
{
    if (is_single(q, cell))
        return false;
    nonet_set removed[NONET_MAX_CELLS] = {0};
    removed[cell] = nonet_bit(q->solution.cells[cell]);
    return nonet_search(&q->puzzle, &(nonet_search_options){.limit = 1, .removed = removed}) > 0;
}

/* Empties cells of a new full grid in a random order, keeping those that the one solution needs. */
static void dig(quarry *q, const nonet_recipe *recipe, int fewest_givens, nonet_rng *rng)
{
    q->recipe = recipe;
    nonet_geometry_init(&q->geometry, recipe->shape);
    nonet_search(
        &(nonet_grid){.shape = recipe->shape},
        &(nonet_search_options){.limit = 1, .rng = rng, .solutions = &q->solution, .keep = 1});
    q->puzzle = q->solution;
    for (int house = 0; house < q->geometry.house_count; house++)
        q->given_in[house] = nonet_all_digits(q->geometry.size);
    nonet_rng_permutation(rng, q->order, q->geometry.cell_count);

    for (int i = 0; i < q->geometry.cell_count && nonet_grid_filled(&q->puzzle) > fewest_givens;
         i++) {
        int cell = q->order[i];
        int partner = partner_of(recipe, cell);
        if (partner < cell)
            continue;
        toggle(q, cell);
        if (could_differ(q, cell) || (partner != cell && could_differ(q, partner)))
            toggle(q, cell);
    }
}

nonet_grid nonet_minimal_puzzle(nonet_shape shape, nonet_symmetry symmetry, nonet_rng *rng)
{
    quarry q;
    dig(&q, &(nonet_recipe){.shape = shape, .symmetry = symmetry}, 0, rng);
    return q.puzzle;
}

/* A puzzle that is too hard is not wasted: one more given often brings it to the level. */
static bool ease_to_level(quarry *q)
{
    nonet_level wanted = q->recipe->level;
    nonet_level level = nonet_grade(&q->puzzle, wanted);
    for (int i = 0, tries = 0; i < q->geometry.cell_count && level > wanted && tries < MAX_EASINGS;
         i++) {
        if (q->puzzle.cells[q->order[i]])
            continue;
        tries++;
        toggle(q, q->order[i]);
        nonet_level eased = nonet_grade(&q->puzzle, wanted);
        if (eased == wanted)
            level = eased;
        else
            toggle(q, q->order[i]);
    }
    return level == wanted;
}

static bool uses_technique(const nonet_recipe *recipe, const nonet_grid *puzzle)
{
    return nonet_needs(puzzle, recipe->technique) &&
           (recipe->level == NONET_UNGRADED || nonet_grade(puzzle, recipe->level) == recipe->level);
}

bool nonet_generate(const nonet_recipe *recipe, nonet_rng *rng, nonet_grid *puzzle)
{
    int cell_count = nonet_shape_cells(recipe->shape);
    int fewest_givens = recipe->level == NONET_EASY ? cell_count * EASY_GIVENS_PERCENT / 100 : 0;
    for (int attempt = 0; attempt < (recipe->attempts ? recipe->attempts : MAX_ATTEMPTS);
         attempt++) {
        quarry q;
        dig(&q, recipe, fewest_givens, rng);
        if (recipe->technique ? uses_technique(recipe, &q.puzzle) : ease_to_level(&q)) {
            *puzzle = q.puzzle;
            return true;
        }
    }
    return false;
}
