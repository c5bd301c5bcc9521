#include "core/hint/technique.h"

#include <string.h>

#include "core/hint/engines.h"

#define TIES true

/* Easiest first: the order decides which hint a player sees. A special case comes before the
 * technique that it is a case of, so that it gets its own name. */
// clang-format off
static const nonet_technique techniques[] = {
    {"full-house", "Full house", NONET_EASY, &nonet_full_house},
    {"hidden-single", "Hidden single", NONET_EASY, &nonet_hidden_single},

    {"naked-single", "Naked single", NONET_MEDIUM, &nonet_naked_single},
    {"pointing", "Pointing", NONET_MEDIUM, &nonet_intersection, 0, NONET_POINTING},
    {"claiming", "Claiming", NONET_MEDIUM, &nonet_intersection, 0, NONET_CLAIMING},

    {"locked-pair", "Locked pair", NONET_HARD, &nonet_naked_subset, 2, NONET_LOCKED},
    {"naked-pair", "Naked pair", NONET_HARD, &nonet_naked_subset, 2},
    {"hidden-pair", "Hidden pair", NONET_HARD, &nonet_hidden_subset, 2},
    {"locked-triple", "Locked triple", NONET_HARD, &nonet_naked_subset, 3, NONET_LOCKED},
    {"naked-triple", "Naked triple", NONET_HARD, &nonet_naked_subset, 3},
    {"hidden-triple", "Hidden triple", NONET_HARD, &nonet_hidden_subset, 3},

    {"x-wing", "X-wing", NONET_EXPERT, &nonet_fish, 2},
    {"naked-quad", "Naked quad", NONET_EXPERT, &nonet_naked_subset, 4},
    {"hidden-quad", "Hidden quad", NONET_EXPERT, &nonet_hidden_subset, 4},
    {"swordfish", "Swordfish", NONET_EXPERT, &nonet_fish, 3},
    {"jellyfish", "Jellyfish", NONET_EXPERT, &nonet_fish, 4},
    {"skyscraper", "Skyscraper", NONET_EXPERT, &nonet_two_links, 0, NONET_SKYSCRAPER},
    {"two-string-kite", "Two-string kite", NONET_EXPERT, &nonet_two_links, 0, NONET_KITE},
    {"turbot-fish", "Turbot fish", NONET_EXPERT, &nonet_two_links, 0, NONET_TURBOT},
    {"empty-rectangle", "Empty rectangle", NONET_EXPERT, &nonet_two_links, 0, NONET_EMPTY_RECTANGLE},
    {"xy-wing", "XY-wing", NONET_EXPERT, &nonet_wing, 0, NONET_XY_WING},
    {"xyz-wing", "XYZ-wing", NONET_EXPERT, &nonet_wing, 0, NONET_XYZ_WING},
    {"w-wing", "W-wing", NONET_EXPERT, &nonet_w_wing, 0, NONET_W_WING},
    {"unique-rectangle-1", "Unique rectangle 1", NONET_EXPERT, &nonet_rectangle, 4, NONET_ONE_ROOF},
    {"unique-rectangle-2", "Unique rectangle 2", NONET_EXPERT, &nonet_rectangle, 4, NONET_SAME_EXTRA},
    {"unique-rectangle-5", "Unique rectangle 5", NONET_EXPERT, &nonet_rectangle, 4, NONET_SPREAD_EXTRA},
    {"unique-rectangle-4", "Unique rectangle 4", NONET_EXPERT, &nonet_rectangle, 4, NONET_ROOFS_LOCK},
    {"unique-rectangle-3", "Unique rectangle 3", NONET_EXPERT, &nonet_rectangle, 4, NONET_EXTRAS_SUBSET},
    {"unique-rectangle-6", "Unique rectangle 6", NONET_EXPERT, &nonet_rectangle, 4, NONET_DIAGONAL_LOCK},
    {"hidden-rectangle", "Hidden rectangle", NONET_EXPERT, &nonet_rectangle, 4, NONET_HIDDEN_CORNER},
    {"avoidable-rectangle-1", "Avoidable rectangle 1", NONET_EXPERT, &nonet_rectangle, 1, NONET_ONE_ROOF},
    {"avoidable-rectangle-2", "Avoidable rectangle 2", NONET_EXPERT, &nonet_rectangle, 2, NONET_SAME_EXTRA},
    {"bug-plus-1", "BUG+1", NONET_EXPERT, &nonet_bug},

    {"finned-x-wing", "Finned X-wing", NONET_MASTER, &nonet_fish, 2, NONET_FINNED},
    {"sashimi-x-wing", "Sashimi X-wing", NONET_MASTER, &nonet_fish, 2, NONET_SASHIMI},
    {"remote-pair", "Remote pair", NONET_MASTER, &nonet_colouring, 0, NONET_REMOTE_PAIR},
    {"simple-colors-wrap", "Simple colours wrap", NONET_MASTER, &nonet_colouring, 0, NONET_COLOUR_WRAP},
    {"simple-colors-trap", "Simple colours trap", NONET_MASTER, &nonet_colouring, 0, NONET_COLOUR_TRAP},
    {"multi-colors-2", "Multi-colours 2", NONET_MASTER, &nonet_colouring, 0, NONET_COLOUR_CLASH},
    {"multi-colors-1", "Multi-colours 1", NONET_MASTER, &nonet_colouring, 0, NONET_COLOUR_WING},
    {"x-chain", "X-chain", NONET_MASTER, &nonet_chain, 0, NONET_X_CHAIN},
    {"finned-franken-x-wing", "Finned franken X-wing", NONET_MASTER, &nonet_fish, 2, NONET_FRANKEN | NONET_FINNED},
    {"finned-swordfish", "Finned swordfish", NONET_MASTER, &nonet_fish, 3, NONET_FINNED},
    {"sashimi-swordfish", "Sashimi swordfish", NONET_MASTER, &nonet_fish, 3, NONET_SASHIMI},
    {"franken-swordfish", "Franken swordfish", NONET_MASTER, &nonet_fish, 3, NONET_FRANKEN},
    {"finned-jellyfish", "Finned jellyfish", NONET_MASTER, &nonet_fish, 4, NONET_FINNED},
    {"sashimi-jellyfish", "Sashimi jellyfish", NONET_MASTER, &nonet_fish, 4, NONET_SASHIMI},
    {"franken-jellyfish", "Franken jellyfish", NONET_MASTER, &nonet_fish, 4, NONET_FRANKEN},
    {"xy-chain", "XY-chain", NONET_MASTER, &nonet_chain, 0, NONET_XY_CHAIN},
    {"sue-de-coq", "Sue de Coq", NONET_MASTER, &nonet_sue_de_coq},
    {"continuous-nice-loop", "Continuous nice loop", NONET_MASTER, &nonet_chain, 0, NONET_LOOP},
    {"discontinuous-nice-loop", "Discontinuous nice loop", NONET_MASTER, &nonet_chain, 0, NONET_BROKEN_LOOP, TIES},
    {"aic", "AIC", NONET_MASTER, &nonet_chain, 0, NONET_AIC, TIES},
    {"finned-franken-swordfish", "Finned franken swordfish", NONET_MASTER, &nonet_fish, 3, NONET_FRANKEN | NONET_FINNED},
    {"als-xz", "ALS-XZ", NONET_MASTER, &nonet_chain, 0, NONET_ALS_XZ},
    {"als-xy-wing", "ALS-XY-wing", NONET_MASTER, &nonet_chain, 0, NONET_ALS_WING, TIES},
    {"als-xy-chain", "ALS-XY-chain", NONET_MASTER, &nonet_chain, 0, NONET_ALS_CHAIN, TIES},
    {"grouped-continuous-nice-loop", "Grouped continuous nice loop", NONET_MASTER, &nonet_chain, 0, NONET_GROUPED_LOOP, TIES},
    {"grouped-discontinuous-nice-loop", "Grouped discontinuous nice loop", NONET_MASTER, &nonet_chain, 0, NONET_GROUPED_BROKEN_LOOP, TIES},
    {"grouped-aic", "Grouped AIC", NONET_MASTER, &nonet_chain, 0, NONET_GROUPED_AIC, TIES},
    {"finned-franken-jellyfish", "Finned franken jellyfish", NONET_MASTER, &nonet_fish, 4, NONET_FRANKEN | NONET_FINNED},
    {"death-blossom", "Death blossom", NONET_MASTER, &nonet_branches, 0, NONET_DEATH_BLOSSOM},

    {"forcing-chain", "Forcing chain", NONET_EXTREME, &nonet_branches, 0, NONET_FORCING_CHAIN},
    {"forcing-net", "Forcing net", NONET_EXTREME, &nonet_forcing_net},
    {"nested-net", "Nested net", NONET_EXTREME, &nonet_nested_net},
};
// clang-format on
_Static_assert(COUNT_OF(techniques) <= NONET_MAX_TECHNIQUES, "too many techniques");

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

void nonet_report_step(nonet_step_search *search, const nonet_step *step)
{
    if (!search->done && nonet_step_concludes(step))
        search->receive(search, step);
}
