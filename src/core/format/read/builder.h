/* A puzzle with rules, while a parser puts it together. Only the first fault is kept, and after it
 * nothing is added, so a parser need not test each step. */
#ifndef NONET_CORE_FORMAT_READ_BUILDER_H
#define NONET_CORE_FORMAT_READ_BUILDER_H

#include "core/format/read/groups.h"
#include "core/format/read/parser.h"

typedef struct {
    nonet_puzzle puzzle;
    nonet_phrase fault; /* or "" */
} nonet_builder;

/* Starts with no givens. Returns false, with a fault, if the input cannot have that shape. */
bool nonet_builder_start(nonet_builder *builder, const nonet_input *input, nonet_shape shape);

/* Returns false. */
bool nonet_builder_fail(nonet_builder *builder, const char *format, ...) NONET_FORMAT(2);

static inline bool nonet_builder_is_sound(const nonet_builder *builder)
{
    return !builder->fault.text[0];
}

void nonet_builder_add(nonet_builder *builder, nonet_rule rule);
void nonet_builder_add_diagonals(nonet_builder *builder);

/* Regions that are the grid's boxes add no rule. */
void nonet_builder_add_regions(nonet_builder *builder, const nonet_groups *regions);

enum {
    NONET_NO_SUM = -1 /* in place of the sum of a cage that has none */
};

/* `sums` has each cage's sum at one of its cells, and 0 at the others. A cell whose label is
 * negative is in no cage. */
void nonet_builder_add_cages(nonet_builder *builder, const nonet_groups *cages, const int *sums);

/* The puzzle or its fault, as if it stood on that line. It borrows from the builder. */
nonet_entry nonet_builder_entry(const nonet_builder *builder, int64_t line);

#endif
