#include "support/rule_oracle.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

typedef struct {
    const nonet_puzzle *puzzle;
    nonet_rule rule;
    int size;
    const uint8_t *grid;
    int digits[NONET_MAX_CELLS]; /* in the rule's cells */
} judged;

static bool is(nonet_rule rule, const char *id)
{
    return strcmp(rule.type->id, id) == 0;
}

static int region_of(const nonet_puzzle *puzzle, int cell)
{
    nonet_shape shape = puzzle->givens.shape;
    int size = shape.box_rows * shape.box_cols;
    for (int index = 0; index < puzzle->rules.count; index++) {
        nonet_rule rule = nonet_rule_at(&puzzle->rules, index);
        for (int i = 0; rule.type->replaces_boxes && i < rule.count; i++) {
            if (rule.cells[i] == cell)
                return i / size;
        }
    }
    return cell / size / shape.box_rows * shape.box_rows + cell % size / shape.box_cols;
}

bool share_a_house(const nonet_puzzle *puzzle, int cell, int other)
{
    int size = puzzle->givens.shape.box_rows * puzzle->givens.shape.box_cols;
    return cell != other && (cell / size == other / size || cell % size == other % size ||
                             region_of(puzzle, cell) == region_of(puzzle, other));
}

static bool lists(nonet_rule rule, int cell)
{
    for (int i = 0; i < rule.count; i++) {
        if (rule.cells[i] == cell)
            return true;
    }
    return false;
}

static bool has_rule_on(const judged *j, const char *id, int cell, int other)
{
    for (int index = 0; index < j->puzzle->rules.count; index++) {
        nonet_rule rule = nonet_rule_at(&j->puzzle->rules, index);
        if (lists(rule, cell) && lists(rule, other) && is(rule, id))
            return true;
    }
    return false;
}

/* ---- Rules about any two cells ---- */

static bool has_ratio_of_a_black_dot(const judged *j, int a, int b)
{
    bool has_dots = false;
    for (int index = 0; index < j->puzzle->rules.count; index++) {
        nonet_rule rule = nonet_rule_at(&j->puzzle->rules, index);
        has_dots = has_dots || is(rule, "black-dot");
        if (is(rule, "black-dot") && a == b * rule.value)
            return true;
    }
    return !has_dots && a == b * 2;
}

static bool are_forbidden_neighbours(const judged *j, int cell, int other)
{
    int a = j->grid[cell];
    int b = j->grid[other];
    if (is(j->rule, "minimum") || is(j->rule, "maximum"))
        return cell == j->rule.cells[0] && !has_rule_on(j, j->rule.type->id, other, other) &&
               !(is(j->rule, "minimum") ? a < b : a > b);
    if (is(j->rule, "negative-xv"))
        return (a + b == 5 || a + b == 10) && !has_rule_on(j, "xv", cell, other);
    bool needs_dot = is(j->rule, "non-consecutive")
                         ? a == b + 1
                         : is(j->rule, "negative-ratio") && has_ratio_of_a_black_dot(j, a, b);
    return needs_dot && !has_rule_on(j, "white-dot", cell, other) &&
           !has_rule_on(j, "black-dot", cell, other);
}

static bool may_not_repeat(const judged *j, int cell, int other)
{
    const int rows[] = {cell / j->size, other / j->size};
    const int columns[] = {cell % j->size, other % j->size};
    int down = abs(rows[0] - rows[1]);
    int across = abs(columns[0] - columns[1]);
    if (is(j->rule, "anti-knight"))
        return down * across == 2;
    if (is(j->rule, "anti-king"))
        return down <= 1 && across <= 1;
    if (is(j->rule, "falling-diagonal"))
        return rows[0] == columns[0] && rows[1] == columns[1];
    return rows[0] + columns[0] == j->size - 1 && rows[1] + columns[1] == j->size - 1;
}

static bool keeps_disjoint_groups(const judged *j)
{
    int met[NONET_MAX_SIZE] = {0}; /* cells so far in each region */
    bool holds[NONET_MAX_SIZE][NONET_MAX_SIZE + 1] = {0};
    for (int cell = 0; cell < j->size * j->size; cell++) {
        int place = met[region_of(j->puzzle, cell)]++;
        if (j->grid[cell] && holds[place][j->grid[cell]])
            return false;
        holds[place][j->grid[cell]] = true;
    }
    return true;
}

static bool keeps_apart(const judged *j)
{
    for (int cell = 0; cell < j->size * j->size; cell++) {
        for (int other = 0; other < cell && j->grid[cell]; other++) {
            if (j->grid[cell] == j->grid[other] && may_not_repeat(j, cell, other))
                return false;
        }
    }
    return true;
}

static bool keeps_neighbours(const judged *j)
{
    int size = j->size;
    for (int cell = 0; cell < size * size; cell++) {
        const int others[] = {cell - size, cell + size, cell % size > 0 ? cell - 1 : -1,
                              cell % size < size - 1 ? cell + 1 : -1};
        for (int i = 0; i < 4 && j->grid[cell]; i++) {
            if (others[i] >= 0 && others[i] < size * size && j->grid[others[i]] &&
                are_forbidden_neighbours(j, cell, others[i]))
                return false;
        }
    }
    return true;
}

/* ---- Rules about their own cells ---- */

static int sum_of(const judged *j, int first, int end)
{
    int sum = 0;
    for (int i = first; i < end; i++)
        sum += j->digits[i];
    return sum;
}

static bool differ(const judged *j)
{
    for (int a = 0; a < j->rule.count; a++) {
        for (int b = 0; b < a; b++) {
            if (j->digits[a] == j->digits[b] && j->rule.cells[a] != j->rule.cells[b])
                return false;
        }
    }
    return true;
}

static bool keeps_jigsaw(const judged *j)
{
    for (int a = 0; a < j->rule.count; a++) {
        for (int b = a - a % j->size; b < a; b++) {
            if (j->digits[a] == j->digits[b])
                return false;
        }
    }
    return true;
}

static bool adds_up(const judged *j)
{
    return sum_of(j, 0, j->rule.count) == j->rule.value;
}

static bool keeps_cage(const judged *j)
{
    return differ(j) && (j->rule.value == 0 || adds_up(j));
}

static bool keeps_one_cell(const judged *j)
{
    return is(j->rule, "given-candidates") ? (j->rule.value >> j->digits[0]) & 1
                                           : j->digits[0] % 2 == is(j->rule, "odd");
}

static bool keeps_dot(const judged *j)
{
    int low = j->digits[j->digits[1] < j->digits[0]];
    int high = sum_of(j, 0, 2) - low;
    return high == (is(j->rule, "white-dot") ? low + j->rule.value : low * j->rule.value);
}

static bool keeps_line(const judged *j)
{
    const int *digits = j->digits;
    int last = j->rule.count - 1;
    for (int i = 1; i <= last; i++) {
        if ((is(j->rule, "thermometer") && digits[i] <= digits[i - 1]) ||
            (is(j->rule, "whisper") && abs(digits[i] - digits[i - 1]) < j->rule.value) ||
            (is(j->rule, "palindrome") && digits[i] != digits[last - i]) ||
            (is(j->rule, "between-line") && i < last &&
             (digits[i] - digits[0]) * (digits[last] - digits[i]) <= 0))
            return false;
    }
    return true;
}

static int times_held(const judged *j, int digit)
{
    int times = 0;
    for (int i = 0; i < j->rule.count; i++)
        times += j->digits[i] == digit;
    return times;
}

static bool keeps_renban(const judged *j)
{
    int runs = 0;
    for (int digit = 1; digit <= j->size; digit++)
        runs += times_held(j, digit) && !times_held(j, digit - 1);
    return runs == 1 && differ(j);
}

static bool keeps_quadruple(const judged *j)
{
    int listed[100] = {0};
    for (int rest = j->rule.value; rest > 0; rest /= 100) {
        if (++listed[rest % 100] > times_held(j, rest % 100))
            return false;
    }
    return true;
}

static bool keeps_arrow(const judged *j)
{
    int bulb = 0;
    for (int i = 0; i < j->rule.value; i++)
        bulb = bulb * 10 + j->digits[i];
    return bulb == sum_of(j, j->rule.value, j->rule.count);
}

static bool keeps_sandwich(const judged *j)
{
    int crusts = 0;
    int filling = 0;
    for (int i = 0; i < j->rule.count; i++) {
        if (j->digits[i] == 1 || j->digits[i] == j->size)
            crusts++;
        else if (crusts == 1)
            filling += j->digits[i];
    }
    return filling == j->rule.value;
}

static bool keeps_region_sums(const judged *j)
{
    const uint16_t *cells = j->rule.cells;
    int sums[NONET_MAX_CELLS] = {j->digits[0]};
    int last = 0;
    for (int i = 1; i < j->rule.count; i++) {
        last += region_of(j->puzzle, cells[i]) != region_of(j->puzzle, cells[i - 1]);
        sums[last] += j->digits[i];
    }
    if (cells[0] == cells[j->rule.count - 1] && last > 0) /* a loop's last visit is its first */
        sums[0] += sums[last--] - j->digits[0];
    while (last > 0 && sums[last] == sums[0])
        last--;
    return last == 0;
}

static const struct {
    const char *id;
    bool (*keeps)(const judged *j);
} meanings[] = {
    {"cage", keeps_cage},
    {"jigsaw", keeps_jigsaw},
    {"extra-region", differ},
    {"falling-diagonal", keeps_apart},
    {"rising-diagonal", keeps_apart},
    {"disjoint-groups", keeps_disjoint_groups},
    {"anti-knight", keeps_apart},
    {"anti-king", keeps_apart},
    {"non-consecutive", keeps_neighbours},
    {"negative-ratio", keeps_neighbours},
    {"negative-xv", keeps_neighbours},
    {"minimum", keeps_neighbours},
    {"maximum", keeps_neighbours},
    {"odd", keeps_one_cell},
    {"even", keeps_one_cell},
    {"given-candidates", keeps_one_cell},
    {"white-dot", keeps_dot},
    {"black-dot", keeps_dot},
    {"xv", adds_up},
    {"little-killer", adds_up},
    {"thermometer", keeps_line},
    {"whisper", keeps_line},
    {"palindrome", keeps_line},
    {"between-line", keeps_line},
    {"renban", keeps_renban},
    {"quadruple", keeps_quadruple},
    {"arrow", keeps_arrow},
    {"sandwich", keeps_sandwich},
    {"region-sum-line", keeps_region_sums},
};

bool keeps_rule(const nonet_puzzle *puzzle, int index, const nonet_grid *grid)
{
    judged j = {puzzle, nonet_rule_at(&puzzle->rules, index),
                grid->shape.box_rows * grid->shape.box_cols, grid->cells};
    for (int i = 0; i < j.rule.count; i++)
        j.digits[i] = grid->cells[j.rule.cells[i]];
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (is(j.rule, meanings[i].id))
            return meanings[i].keeps(&j);
    }
    ck_abort_msg("the oracle does not know the rule %s", j.rule.type->id);
    return false;
}

bool keeps_all_rules(const nonet_puzzle *puzzle, const nonet_grid *grid)
{
    for (int index = 0; index < puzzle->rules.count; index++) {
        if (!keeps_rule(puzzle, index, grid))
            return false;
    }
    return true;
}
