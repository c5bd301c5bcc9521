/* Reads the rules that f-puzzles JSON holds beside its grid, as the table of rules describes them.
 */
#ifndef NONET_IO_FPUZZLES_RULES_H
#define NONET_IO_FPUZZLES_RULES_H

#include <jansson.h>

#include "core/format/read/builder.h"

bool io_is_rule_key(const char *key);

/* Whether the member is a rule's and looks it: other JSON has keys such as "ratio" too. */
bool io_holds_rules(const char *key, const json_t *member);

/* Adds the puzzle's rules, or leaves a fault. */
void io_read_fpuzzles_rules(nonet_builder *builder, const json_t *object);

/* Whether the drawing is only of lines that the puzzle has as rules. */
bool io_draws_rules(const json_t *drawing, const nonet_puzzle *puzzle);

#endif
