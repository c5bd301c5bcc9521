#include "core/hint/technique.h"

#include <string.h>

#include "core/hint/engines.h"

/* Easiest first: the order decides which hint a player sees. */
static const nonet_technique techniques[] = {
    {"full-house", "Full house", NONET_EASY, &nonet_full_house, 1, 0},
    {"hidden-single", "Hidden single", NONET_EASY, &nonet_hidden_single, 1, 0},

    {"naked-single", "Naked single", NONET_MEDIUM, &nonet_naked_single, 1, 0},
    {"pointing", "Pointing", NONET_MEDIUM, &nonet_intersection, 1, NONET_POINTING},
    {"claiming", "Claiming", NONET_MEDIUM, &nonet_intersection, 1, NONET_CLAIMING},

    {"locked-pair", "Locked pair", NONET_HARD, &nonet_naked_subset, 2, NONET_LOCKED},
    {"naked-pair", "Naked pair", NONET_HARD, &nonet_naked_subset, 2, 0},
    {"hidden-pair", "Hidden pair", NONET_HARD, &nonet_hidden_subset, 2, 0},
    {"locked-triple", "Locked triple", NONET_HARD, &nonet_naked_subset, 3, NONET_LOCKED},
    {"naked-triple", "Naked triple", NONET_HARD, &nonet_naked_subset, 3, 0},
    {"hidden-triple", "Hidden triple", NONET_HARD, &nonet_hidden_subset, 3, 0},
};

const nonet_technique *nonet_technique_at(int index)
{
    return index < COUNT_OF(techniques) ? &techniques[index] : NULL;
}

const nonet_technique *nonet_technique_named(const char *id)
{
    for (int i = 0; i < COUNT_OF(techniques); i++) {
        if (strcmp(techniques[i].id, id) == 0)
            return &techniques[i];
    }
    return NULL;
}

void nonet_hunt_report(nonet_hunt *hunt, const nonet_step *step)
{
    if (!hunt->done && nonet_step_concludes(step))
        hunt->receive(hunt, step);
}
