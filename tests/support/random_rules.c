#include "support/random_rules.h"

#include "core/rules/rules.h"
#include "support/rule_oracle.h"

enum {
    TRIES = 400
};

typedef struct {
    nonet_rng *rng;
    int size;
    nonet_rule rule; /* it borrows `cells` */
    uint16_t cells[NONET_MAX_CELLS];
} draft;

static int from_to(const draft *d, int least, int most)
{
    return least + nonet_rng_below(d->rng, most - least + 1);
}

static void append(draft *d, int cell)
{
    d->cells[d->rule.count++] = (uint16_t)cell;
}

/* Takes king's steps, and may end short of `length`. */
static void walk(draft *d, int length)
{
    int last = nonet_rng_below(d->rng, d->size * d->size);
    append(d, last);
    for (int tries = 0; d->rule.count < length && tries < 4 * length; tries++) {
        int row = last / d->size + from_to(d, -1, 1);
        int next = nonet_cell_at(d->size, row, last % d->size + from_to(d, -1, 1));
        bool may_repeat = d->rule.type->may_revisit && from_to(d, 0, 3) == 0;
        if (next >= 0 && (may_repeat || !nonet_rule_has_cell(&d->rule, next)))
            append(d, last = next);
    }
    if (d->rule.type->may_revisit && from_to(d, 0, 4) == 0)
        append(d, d->cells[0]);
}

/* From a random cell to the border. The puzzle refuses those that do not start at one. */
static void cast_ray(draft *d, bool slants)
{
    int row = nonet_rng_below(d->rng, d->size);
    int column = from_to(d, 0, 1) * (d->size - 1);
    int row_step = slants ? 2 * from_to(d, 0, 1) - 1 : 0;
    bool is_transposed = from_to(d, 0, 1);
    for (int step = column ? -1 : 1; nonet_cell_at(d->size, row, column) >= 0; column += step) {
        append(d, is_transposed ? column * d->size + row : row * d->size + column);
        row += row_step;
    }
}

/* The boxes, with some cells swapped between them. In a solution those hold the same digit. */
static void mix_regions(draft *d, const nonet_geometry *geometry, const nonet_grid *solution)
{
    for (int i = 0; i < geometry->cell_count; i++)
        append(d,
               geometry->cells_of[nonet_house_at(geometry, NONET_BOX, i / d->size)][i % d->size]);
    for (int swaps = solution ? 3 * d->size : 1; swaps > 0; swaps--) {
        uint16_t *one = &d->cells[nonet_rng_below(d->rng, d->rule.count)];
        uint16_t *other = &d->cells[nonet_rng_below(d->rng, d->rule.count)];
        uint16_t cell = *one;
        if (!solution || solution->cells[*one] == solution->cells[*other]) {
            *one = *other;
            *other = cell;
        }
    }
}

static void choose_cells(draft *d, const nonet_geometry *geometry, const nonet_grid *solution)
{
    const nonet_rule_type *type = d->rule.type;
    nonet_key_shape shape = type->key_shape;
    if (type == &nonet_quadruple) {
        int corner = nonet_rng_below(d->rng, d->size * (d->size - 1) - 1);
        for (int i = 0; i < 4; i++)
            append(d, corner + i / 2 * d->size + i % 2);
    } else if (type == &nonet_white_dot || type == &nonet_black_dot || type == &nonet_xv) {
        walk(d, 2);
    } else if (shape == NONET_AS_SINGLE_CELLS || shape == NONET_AS_CELL_DIGITS) {
        walk(d, 1);
    } else if (shape == NONET_AS_STRAIGHT_CLUES || shape == NONET_AS_DIAGONAL_CLUES) {
        cast_ray(d, shape == NONET_AS_DIAGONAL_CLUES);
    } else if (shape == NONET_AS_REGIONS) {
        mix_regions(d, geometry, solution);
    } else if (!nonet_is_flag(type)) {
        walk(d, from_to(d, 2, from_to(d, 0, 3) ? 6 : d->size + 3));
    }
}

static int choose_value(const draft *d)
{
    const nonet_rule_type *type = d->rule.type;
    int value = 0;
    switch (type->value_kind) {
    case NONET_NO_VALUE:
        return 0;
    case NONET_ROMAN_NUMERAL:
        return 5 * from_to(d, 1, 2);
    case NONET_DIGIT_SET:
        return 2 * nonet_rng_below(d->rng, 1 << d->size);
    case NONET_BULB_SIZE:
        return d->rule.count < 5 ? 1 : from_to(d, 1, d->rule.count > 8 ? 3 : 2);
    case NONET_DIGIT_LIST:
        for (int count = from_to(d, 1, 4); count > 0; count--)
            value = nonet_append_digit(value, from_to(d, 1, d->size));
        return value;
    default:
        if (type->usual_value)
            return from_to(d, 0, 2) ? type->usual_value(d->size) : from_to(d, 1, d->size - 1);
        for (int i = type == &nonet_sandwich ? from_to(d, 2, d->size) : 0; i < d->rule.count; i++)
            value += from_to(d, 1, d->size);
        return value;
    }
}

const nonet_rule_type *random_rule_type(nonet_rng *rng)
{
    int count = 0;
    while (nonet_rule_type_at(count))
        count++;
    return nonet_rule_type_at(nonet_rng_below(rng, count));
}

bool add_random_rule(nonet_puzzle *puzzle, const nonet_rule_type *type, const nonet_grid *solution,
                     nonet_rng *rng)
{
    for (int tries = nonet_is_flag(type) ? 1 : TRIES; tries > 0; tries--) {
        draft d = {rng, puzzle->geometry.size, {type}};
        d.rule.cells = d.cells;
        choose_cells(&d, &puzzle->geometry, solution);
        d.rule.value = choose_value(&d);
        if (nonet_puzzle_add_rule(puzzle, d.rule))
            continue;
        if (!solution || keeps_all_rules(puzzle, solution))
            return true;
        nonet_puzzle_remove_rule(puzzle, puzzle->rules.count - 1);
    }
    return false;
}
