#include "core/rules/shared/cases.h"

void nonet_cases_start(nonet_cases *cases, const nonet_rule *rule, nonet_set *candidates)
{
    cases->rule = rule;
    cases->candidates = candidates;
    for (int i = 0; i < rule->count; i++)
        cases->kept[rule->cells[i]] = 0;
}

bool nonet_case_begin(nonet_cases *cases, nonet_set digits)
{
    for (int i = 0; i < cases->rule->count; i++) {
        int cell = cases->rule->cells[i];
        cases->trial[cell] = cases->candidates[cell] & digits;
        if (!cases->trial[cell])
            return false;
    }
    return true;
}

bool nonet_case_place(nonet_cases *cases, const nonet_geometry *geometry, int cell, int digit)
{
    cases->trial[cell] &= nonet_bit(digit);
    for (int i = 0; i < cases->rule->count; i++) {
        int other = cases->rule->cells[i];
        if (nonet_sees(geometry, cell, other))
            cases->trial[other] &= ~nonet_bit(digit);
        if (!cases->trial[other])
            return false;
    }
    return true;
}

void nonet_case_keep(nonet_cases *cases)
{
    for (int i = 0; i < cases->rule->count; i++)
        cases->kept[cases->rule->cells[i]] |= cases->trial[cases->rule->cells[i]];
}

bool nonet_cases_finish(const nonet_cases *cases)
{
    for (int i = 0; i < cases->rule->count; i++)
        cases->candidates[cases->rule->cells[i]] = cases->kept[cases->rule->cells[i]];
    return cases->kept[cases->rule->cells[0]] != 0;
}
