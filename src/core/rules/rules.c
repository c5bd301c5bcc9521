#include "core/rules/rules.h"

#include <string.h>

static const nonet_rule_type *const rule_types[] = {
    &nonet_cage,         &nonet_jigsaw, &nonet_falling_diagonal, &nonet_rising_diagonal,
    &nonet_extra_region,
};

const nonet_rule_type *nonet_rule_type_at(int index)
{
    return index < COUNT_OF(rule_types) ? rule_types[index] : NULL;
}

const nonet_rule_type *nonet_rule_type_named(const char *id)
{
    for (int i = 0; i < COUNT_OF(rule_types); i++) {
        if (strcmp(rule_types[i]->id, id) == 0)
            return rule_types[i];
    }
    return NULL;
}
