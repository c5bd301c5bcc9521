#include "core/hint/choices.h"

enum {
    MOST_SINGLES = 24,
    MOST_OF_A_TECHNIQUE = 4,
};

typedef struct {
    const nonet_board *board;
    nonet_choices *choices;
    int first; /* of the present technique's */
} lister;

static bool is_better(const nonet_choice *one, const nonet_choice *other)
{
    return one->uncovers_digit != other->uncovers_digit ? one->uncovers_digit
                                                        : one->size < other->size;
}

static void insert(const nonet_step *step, void *context)
{
    const lister *l = context;
    nonet_choices *choices = l->choices;
    nonet_choice choice = {nonet_key_of(step),
                           step->base,
                           step->rule,
                           step->digits,
                           nonet_uncovered_cell(l->board, step) >= 0,
                           nonet_proof_size(step),
                           nonet_conclusion_hash(step)};
    for (int i = 0; i < choices->count; i++) {
        if (choices->items[i].conclusion == choice.conclusion)
            return;
    }
    int most = step->technique->is_single ? MOST_SINGLES : MOST_OF_A_TECHNIQUE;
    int at = choices->count;
    choices->count += at - l->first < most && at < COUNT_OF(choices->items);
    for (; at > l->first && is_better(&choice, &choices->items[at - 1]); at--) {
        if (at < choices->count)
            choices->items[at] = choices->items[at - 1];
    }
    if (at < choices->count)
        choices->items[at] = choice;
}

void nonet_list_choices(const nonet_board *board, nonet_level level, nonet_choices *choices,
                        nonet_budget budget)
{
    choices->count = 0;
    const nonet_technique *technique;
    for (int i = 0; (technique = nonet_technique_at(i)) && !nonet_is_spent(budget); i++) {
        nonet_level own = nonet_level_on(board, technique);
        if (choices->count == 0 && own > level)
            level = own;
        if (own > level || (technique->extra_rounds && choices->count > 0))
            return;
        if (technique->extra_rounds) { /* too slow to search in full */
            nonet_step step;
            if (nonet_hint_find_by(board, &(nonet_step_key){technique}, &step, budget))
                insert(&step, &(lister){board, choices, 0});
        } else {
            nonet_hint_each(board, technique, insert, &(lister){board, choices, choices->count});
        }
    }
}
