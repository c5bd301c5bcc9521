/* Small puzzles with rules, for the tests of the game. */
#ifndef NONET_TESTS_SUPPORT_VARIANT_GAMES_H
#define NONET_TESTS_SUPPORT_VARIANT_GAMES_H

#include "core/rules/rules.h"
#include "support/player.h"

/* Solo ids of 6x6 puzzles. */
#define SMALL_KILLER \
    "2x3k:zj,_aa___a_a_aa_ba_aa_ba_a__a____b___abaa,10_11a7a8a12a14f13a15_5f5a8_3_6a9c"
#define SMALL_JIGSAW "6j:a3_6i4i1b5g2b,bb___aaaa_baddba__abb_a___aba"

/* Adds a rule. `cells` are names such as "r1c1 r1c2". */
void add_rule_at(nonet_puzzle *puzzle, const nonet_rule_type *type, int value, const char *cells);

/* A 9x9 with just that rule. `givens` may be NULL, for none. It lasts until the next call. */
nonet_puzzle *puzzle_with(const char *givens, const nonet_rule_type *type, int value,
                          const char *cells);

/* As `play --variant` deals it, with its files in a new folder. `ids` are such as "killer,x". */
player *player_deal(const char *ids, int size, nonet_level level);

#endif
