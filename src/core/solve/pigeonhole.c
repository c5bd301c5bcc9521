#include "core/solve/pigeonhole.h"

/* Pigeons and the holes that each may take. There are as many holes as pigeons. */
typedef struct {
    nonet_set pigeons;
    nonet_set options[NONET_MAX_SIZE + 1];
    nonet_set taken;
    int owners[NONET_MAX_SIZE]; /* of the taken holes */
} matching;

/* Gives the pigeon a hole, moving others on if need be. If that fails, `tried` has all the pigeons
 * involved and all their holes, of which there is one too few. */
static bool find_hole(matching *m, int pigeon, nonet_pigeonhole *tried)
{
    tried->pigeons |= nonet_bit(pigeon);
    nonet_set untaken = m->options[pigeon] & ~m->taken;
    nonet_set fresh = untaken ? untaken : m->options[pigeon] & ~tried->holes;
    tried->holes |= fresh;
    FOR_EACH_BIT (hole, fresh) {
        if (untaken || find_hole(m, m->owners[hole], tried)) {
            m->taken |= nonet_bit(hole);
            m->owners[hole] = pigeon;
            return true;
        }
    }
    return false;
}

static bool match_all(matching *m, nonet_pigeonhole *failure)
{
    FOR_EACH_BIT (pigeon, m->pigeons) {
        failure->pigeons = failure->holes = 0;
        if (!find_hole(m, pigeon, failure))
            return false;
    }
    return true;
}

/* Leaves in `options` only those that no complete matching uses. A pigeon can take another's hole
 * only if that starts a round of moves which ends in its own. */
static void keep_unusable(matching *m)
{
    nonet_set displaces[NONET_MAX_SIZE + 1] = {0}; /* directly, and then in any number of moves */
    FOR_EACH_BIT (pigeon, m->pigeons) {
        FOR_EACH_BIT (hole, m->options[pigeon])
            displaces[pigeon] |= nonet_bit(m->owners[hole]);
    }
    FOR_EACH_BIT (via, m->pigeons) {
        FOR_EACH_BIT (pigeon, m->pigeons)
            displaces[pigeon] |= nonet_has(displaces[pigeon], via) ? displaces[via] : 0;
    }
    FOR_EACH_BIT (pigeon, m->pigeons) {
        FOR_EACH_BIT (hole, m->options[pigeon]) {
            if (nonet_has(displaces[m->owners[hole]], pigeon))
                m->options[pigeon] &= ~nonet_bit(hole);
        }
    }
}

typedef struct {
    nonet_board board;
    nonet_set missing[NONET_MAX_HOUSES]; /* the digits that each house lacks */
    bool eliminates, has_eliminated;
    nonet_pigeonhole failure;
} check;

/* With a house, matches its digits to its cells. With -1, matches the digit's rows to columns. */
static bool can_match(check *c, int house, int digit)
{
    const nonet_geometry *geometry = c->board.geometry;
    matching m = {.pigeons = house < 0 ? 0 : c->missing[house]};
    for (int row = 0; house < 0 && row < geometry->size; row++)
        m.pigeons |= nonet_has(c->missing[row], digit) ? nonet_bit(row) : 0;
    FOR_EACH_BIT (pigeon, m.pigeons)
        m.options[pigeon] =
            house < 0 ? c->board.places[pigeon][digit] : c->board.places[house][pigeon];

    c->failure = (nonet_pigeonhole){.house = house, .digit = digit, .is_direct = !c->eliminates};
    if (!match_all(&m, &c->failure))
        return false;
    if (!c->eliminates)
        return true;
    keep_unusable(&m);
    FOR_EACH_BIT (pigeon, m.pigeons) {
        FOR_EACH_BIT (hole, m.options[pigeon]) {
            nonet_board_eliminate(&c->board, geometry->cells_of[house < 0 ? pigeon : house][hole],
                                  nonet_bit(house < 0 ? digit : pigeon));
            c->has_eliminated = true;
        }
    }
    return true;
}

static bool can_match_everywhere(check *c)
{
    const nonet_geometry *geometry = c->board.geometry;
    bool matches = true;
    for (int house = 0; matches && house < geometry->house_count; house++)
        matches = can_match(c, house, 0);
    for (int digit = 1;
         matches && !nonet_is_mini(geometry->shape) && digit <= geometry->digit_count; digit++)
        matches = can_match(c, -1, digit);
    return matches;
}

bool nonet_find_pigeonhole(const nonet_position *position, nonet_pigeonhole *found)
{
    check c = {.has_eliminated = true};
    nonet_board_init(&c.board, position);
    const nonet_geometry *geometry = c.board.geometry;
    for (int house = 0; house < geometry->house_count; house++) {
        c.missing[house] = nonet_all_digits(geometry->digit_count);
        for (int slot = 0; slot < geometry->digit_count; slot++)
            c.missing[house] &= ~nonet_bit(position->grid.cells[geometry->cells_of[house][slot]]);
    }
    bool matches = can_match_everywhere(&c);
    for (c.eliminates = true; matches && c.has_eliminated;) {
        c.has_eliminated = false;
        matches = can_match_everywhere(&c);
    }
    if (!matches)
        *found = c.failure;
    return !matches;
}
