#include "core/puzzle/clauses.h"

#include <string.h>

void nonet_add_clause(const nonet_clauses *clauses, const int *literals)
{
    do
        clauses->add(*literals, clauses->solver);
    while (*literals++);
}

void nonet_require_digits(const nonet_clauses *clauses, int condition, int cell, nonet_set digits)
{
    int literals[NONET_MAX_SIZE + 2] = {-condition};
    int count = 1;
    FOR_EACH_BIT (digit, digits & nonet_all_digits(clauses->digit_count))
        literals[count++] = nonet_literal(clauses, cell, digit);
    nonet_add_clause(clauses, literals);
}

/* Each state that can be reached after each cell has a variable, which the digits so far force. */
void nonet_encode_automaton(nonet_clauses *clauses, const uint16_t *cells, int count,
                            nonet_automaton *next, const void *context)
{
    int before[NONET_MAX_STATES] = {clauses->truth};
    for (int index = 0; index < count; index++) {
        int after[NONET_MAX_STATES] = {0};
        for (int state = 0; state < NONET_MAX_STATES; state++) {
            if (!before[state])
                continue;
            int successors[NONET_MAX_SIZE + 2] = {-before[state]};
            nonet_set accepted = 0;
            for (int digit = 1; digit <= clauses->digit_count; digit++) {
                int holds = nonet_literal(clauses, cells[index], digit);
                int reached =
                    holds == -clauses->truth ? NONET_REJECT : next(state, index, digit, context);
                if (reached == NONET_REJECT)
                    continue;
                if (!after[reached])
                    after[reached] = nonet_new_variable(clauses);
                nonet_add_clause(clauses, (const int[]){-before[state], -holds, after[reached], 0});
                accepted |= nonet_bit(digit);
                successors[nonet_count(accepted)] = after[reached];
            }
            nonet_require_digits(clauses, before[state], cells[index], accepted);
            nonet_add_clause(clauses, successors);
        }
        memcpy(before, after, sizeof before);
    }
}
