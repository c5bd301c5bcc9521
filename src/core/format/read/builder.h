/* A puzzle with rules, while a parser puts it together. Only the first fault is kept, and after it
 * nothing is added, so a parser need not test each step. */
#ifndef NONET_CORE_FORMAT_READ_BUILDER_H
#define NONET_CORE_FORMAT_READ_BUILDER_H

#include "core/format/read/parser.h"

typedef struct {
    nonet_puzzle puzzle;
    nonet_phrase fault; /* or "" */
} nonet_builder;

/* The usual boxes of a size; or none, if it has none. */
nonet_shape nonet_variant_shape(int size);

/* The cell's box in that shape, from 0. */
int nonet_usual_region(int size, int cell);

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

/* Cells with the same label, from 0 to below NONET_MAX_CELLS, are one group. */
typedef struct {
    int of[NONET_MAX_CELLS];
} nonet_groups;

/* Each cell alone. Joining gives both groups the lower of their labels. */
nonet_groups nonet_single_cells(void);
void nonet_groups_join(nonet_groups *groups, int cell_count, int cell, int other);

/* Writes the cells that have the label, and returns their number. */
int nonet_group_cells(const nonet_groups *groups, int cell_count, int label, uint16_t *cells);

/* Regions that are the grid's boxes add no rule. */
void nonet_builder_add_regions(nonet_builder *builder, const nonet_groups *regions);

/* `sums` has each cage's sum at one of its cells, and 0 at the others. A cell whose label is
 * negative is in no cage. */
void nonet_builder_add_cages(nonet_builder *builder, const nonet_groups *cages, const int *sums);

/* The puzzle or its fault, as if it stood on that line. It borrows from the builder. */
nonet_entry nonet_builder_entry(const nonet_builder *builder, int64_t line);

#endif
