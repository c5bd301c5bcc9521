/* The rules in f-puzzles JSON, written as the table of rules describes them. */
#ifndef NONET_CORE_FORMAT_WRITERS_FPUZZLES_RULES_H
#define NONET_CORE_FORMAT_WRITERS_FPUZZLES_RULES_H

#include "core/base/buffer.h"
#include "core/puzzle/rule.h"

/* A comma, unless a list or an object has only just begun. */
void nonet_separate_json(nonet_buffer *out);

/* The members that follow the grid, each after a comma. */
void nonet_write_fpuzzles_rules(const nonet_rule_list *rules, int size, nonet_buffer *out);

#endif
