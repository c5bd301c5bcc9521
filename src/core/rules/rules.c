#include "core/rules/rules.h"

#include <string.h>

/* A file's rules are read in this order. Disjoint groups can do without houses, so they come after
 * the rules that cannot. */
static const nonet_rule_type *const rule_types[] = {
    &nonet_cage,
    &nonet_jigsaw,
    &nonet_falling_diagonal,
    &nonet_rising_diagonal,
    &nonet_extra_region,
    &nonet_disjoint_groups,
    &nonet_anti_knight,
    &nonet_anti_king,
    &nonet_odd,
    &nonet_even,
    &nonet_given_candidates,
    &nonet_thermometer,
    &nonet_arrow,
    &nonet_white_dot,
    &nonet_black_dot,
    &nonet_non_consecutive,
    &nonet_negative_ratio,
    &nonet_xv,
    &nonet_negative_xv,
    &nonet_sandwich,
    &nonet_little_killer,
    &nonet_quadruple,
    &nonet_minimum,
    &nonet_maximum,
    &nonet_palindrome,
    &nonet_renban,
    &nonet_whisper,
    &nonet_between_line,
    &nonet_region_sum_line,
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
