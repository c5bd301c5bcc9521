#include "core/puzzle/exact_cover.h"

void nonet_web_init(nonet_web *web, const nonet_board *board)
{
    static const nonet_house_kind order[] = {NONET_BOX, NONET_ROW, NONET_COLUMN};
    web->board = board;
    web->count = 0;
    for (int rule = 0; rule < NONET_RULE_COUNT; rule++)
        web->rules[rule].count = 0;
    for (int cell = 0; cell < NONET_BITBOARD_CELLS; cell++) {
        FOR_EACH_BIT (digit, board->candidates[cell]) {
            nonet_candidate *candidate = &web->candidates[web->count];
            *candidate = (nonet_candidate){(uint8_t)cell, (uint8_t)digit, {(uint16_t)cell}};
            for (int i = 0; i < NONET_HOUSE_KINDS; i++)
                candidate->rules[1 + i] =
                    (uint16_t)nonet_house_rule(board->geometry.houses_of[cell][order[i]], digit);
            for (int i = 0; i < NONET_RULES_EACH; i++) {
                nonet_rule *rule = &web->rules[candidate->rules[i]];
                rule->members[rule->count++] = (uint16_t)web->count;
            }
            web->count++;
        }
    }
}
