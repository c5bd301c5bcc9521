/* The rules that a puzzle can have beyond rows, columns and boxes. */
#ifndef NONET_CORE_RULES_RULES_H
#define NONET_CORE_RULES_RULES_H

#include "core/puzzle/puzzle.h"

/* A diagonal holds every digit once. The rule's value says which diagonal. */
extern const nonet_rule_type nonet_diagonal;
enum {
    NONET_FALLING, /* from the top left */
    NONET_RISING,  /* from the bottom left */
};

/* NULL if no rule has this id. */
const nonet_rule_type *nonet_rule_type_named(const char *id);

#endif
