/* A puzzle's rules in words, so that nothing depends on a drawing alone. */
#ifndef NONET_GAME_RULES_TEXT_H
#define NONET_GAME_RULES_TEXT_H

#include "core/rules/variants.h"
#include "game/game.h"

/* "Fill each row, column and box with the digits 1 to 9." */
nonet_phrase game_say_aim(const nonet_puzzle *puzzle);

/* The sentences of its rules. */
nonet_phrase game_say_variant(const nonet_variant *variant);

/* A sentence for each type of rule that the puzzle has, with `between` between them. */
nonet_phrase game_say_rules(const nonet_puzzle *puzzle, const char *between);

/* The rules on a cell, one to a line, such as "Cage 16 in 2 cells: 79"; or "". A sum comes with the
 * combinations that the digits on the board and the notes ruled out leave it. */
nonet_phrase game_say_rules_at(const game_state *game, int cell);

/* What is known of the cells' sum from digits and whole sums, such as "Sum 38 + 1 unknown cell". */
nonet_phrase game_say_sum(const game_state *game, const game_selection *selection);

/* A clash or broken rule, as a clause: one at the cursor if there is any. Or "". */
nonet_phrase game_say_violation(const game_state *game);

#endif
