/* A rule is a condition beyond rows, columns and boxes. Each type of rule is a file in core/rules,
 * and the solvers, hints, formats and screens know it only through what is declared here. */
#ifndef NONET_CORE_PUZZLE_RULE_H
#define NONET_CORE_PUZZLE_RULE_H

#include "core/puzzle/clauses.h"
#include "core/puzzle/drawing.h"
#include "core/puzzle/grid.h"
#include "core/puzzle/relation.h"
#include "core/puzzle/sum.h"

typedef struct nonet_rule_type nonet_rule_type;
typedef struct nonet_rule_list nonet_rule_list;

typedef struct {
    const nonet_rule_type *type;
    int value;             /* its meaning is the type's */
    const uint16_t *cells; /* borrowed */
    int count;
} nonet_rule;

typedef struct {
    int least, most;
} nonet_range;

/* How f-puzzles JSON holds a type's rules. */
typedef enum {
    NONET_AS_FLAG,       /* "key": true */
    NONET_AS_CELL_LISTS, /* "key": [{"cells": [...], "value": "12"}, ...] */
    NONET_AS_REGIONS,    /* a number under "key" in each cell of the grid */
} nonet_key_shape;

/* Only `id`, `noun`, `sentence`, `key`, `build` and `name` are needed: a rule that is no more than
 * houses is kept by the geometry alone. */
struct nonet_rule_type {
    const char *id;       /* saved games hold it, so it never changes */
    const char *noun;     /* such as "cage" */
    const char *sentence; /* the rule, for a player */
    const char *key;      /* in f-puzzles JSON */
    nonet_key_shape key_shape;
    bool replaces_boxes; /* so it is built before the others */

    /* For typing one in. */
    bool covers_grid;       /* as a rule, each cell is in just one of them */
    const char *value_name; /* NULL if it has no value */
    nonet_range (*value_range)(int cell_count, int digit_count);

    /* Adds the rule's houses and peers. Its cells are in the grid, and all different. Returns NULL;
     * or, having added nothing, what is wrong with the rule. */
    const char *(*build)(const nonet_rule *rule, nonet_geometry *geometry);

    /* Such as "the 16 cage at r1c1". */
    nonet_phrase (*name)(const nonet_rule *rule, const nonet_geometry *geometry);

    /* The next five say what else the rule demands. The solvers have engines for sums and for
     * relations, so only what is neither needs `prune` and `encode`. */

    /* Whether the rule is that some cells add up to a total, and if so which. */
    bool (*sum)(const nonet_rule *rule, nonet_sum *sum);

    /* For a rule that sets some cells against others: each of its sums. */
    void (*each_sum)(const nonet_rule *rule, const nonet_geometry *geometry, nonet_sum_taker *take,
                     void *context);

    /* `all` are the puzzle's rules, for one that applies only where no other does. */
    void (*each_relation)(const nonet_rule *rule, const nonet_rule_list *all,
                          const nonet_geometry *geometry, nonet_relation_taker *take,
                          void *context);

    /* Removes what the rule forbids from `candidates`, which has a set for each cell of the grid,
     * filled ones too. It may look at the rule's own cells alone. Returns false if the rule cannot
     * be kept: that is certain to be noticed once each of them has one candidate. What peers forbid
     * may be left. */
    bool (*prune)(const nonet_rule *rule, const nonet_geometry *geometry, nonet_set *candidates);

    /* The same demand as `prune` makes, as clauses. */
    void (*encode)(const nonet_rule *rule, const nonet_geometry *geometry, nonet_clauses *clauses);

    /* How the digits in `grid` break the rule, such as "the 16 cage at r1c1 adds up to 15"; or "".
     * A clash in one of its houses need not be told. */
    nonet_phrase (*say_broken)(const nonet_rule *rule, const nonet_geometry *geometry,
                               const nonet_grid *grid);

    void (*decorate)(const nonet_rule *rule, const nonet_geometry *geometry,
                     nonet_drawing *drawing);
};

enum {
    NONET_MAX_RULES = 1024,
    NONET_MAX_RULE_CELLS = 4096, /* of all the rules together */
};

/* It holds its own cells, so it can be copied. Set `count` to 0 to start one. */
struct nonet_rule_list {
    int count;
    struct {
        const nonet_rule_type *type;
        int value;
        int end; /* of its range in `cells` */
    } items[NONET_MAX_RULES];
    uint16_t cells[NONET_MAX_RULE_CELLS];
};

/* The rule's cells are borrowed from the list. */
static inline nonet_rule nonet_rule_at(const nonet_rule_list *list, int index)
{
    int first = index > 0 ? list->items[index - 1].end : 0;
    return (nonet_rule){list->items[index].type, list->items[index].value, list->cells + first,
                        list->items[index].end - first};
}

/* Returns false if the list is full. */
bool nonet_rules_add(nonet_rule_list *list, nonet_rule rule);
void nonet_rules_remove(nonet_rule_list *list, int index);

/* Whether they have the same rules in the same order. */
bool nonet_rules_equal(const nonet_rule_list *list, const nonet_rule_list *other);

bool nonet_rule_has_cell(const nonet_rule *rule, int cell);

/* The first of its cells in reading order. It must have some. */
int nonet_rule_first_cell(const nonet_rule *rule);

static inline bool nonet_rule_sum(const nonet_rule *rule, nonet_sum *sum)
{
    return rule->type->sum && rule->type->sum(rule, sum);
}

#endif
