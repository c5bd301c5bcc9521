/* The steps that a position offers, for the player to pick from. */
#ifndef NONET_CORE_HINT_CHOICES_H
#define NONET_CORE_HINT_CHOICES_H

#include "core/hint/hint.h"

typedef struct {
    nonet_step_key key;
    nonet_houses where;
    int rule; /* that says where it is instead; or -1 */
    nonet_set digits;
    bool uncovers_digit;
    int size; /* of its proof */
    uint64_t conclusion;
} nonet_choice;

typedef struct {
    int count;
    nonet_choice items[256];
} nonet_choices;

/* Lists the best few steps of each technique up to `level`, or up to the first level that has any.
 * Of steps that conclude the same, only the easiest technique's is listed. */
void nonet_list_choices(const nonet_board *board, nonet_level level, nonet_choices *choices,
                        nonet_budget budget);

#endif
