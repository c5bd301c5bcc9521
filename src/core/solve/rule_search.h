/* The search for a puzzle whose rules are more than houses. */
#ifndef NONET_CORE_SOLVE_RULE_SEARCH_H
#define NONET_CORE_SOLVE_RULE_SEARCH_H

#include "core/puzzle/puzzle.h"
#include "core/solve/search_log.h"

/* The result is in `log`, which is stopped too if memory runs out. */
void nonet_search_with_rules(const nonet_position *position, nonet_search_log *log);

#endif
