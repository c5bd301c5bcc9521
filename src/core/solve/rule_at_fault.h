/* Why a variant has no solution, in terms of its rules. */
#ifndef NONET_CORE_SOLVE_RULE_AT_FAULT_H
#define NONET_CORE_SOLVE_RULE_AT_FAULT_H

#include "core/base/budget.h"
#include "core/puzzle/board.h"

/* For a position with no solution, no clash and a candidate in each cell. Returns "" if no rule or
 * house stands out. */
nonet_phrase nonet_say_rule_at_fault(const nonet_position *position, nonet_budget budget);

#endif
