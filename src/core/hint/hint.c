#include "core/hint/hint.h"

#include <limits.h>

#include "core/hint/explanation.h"

static bool leads_to_placement(const nonet_board *board, const nonet_step *step)
{
    for (int i = 0; i < step->highlight_count; i++) {
        const nonet_highlight *highlight = &step->highlights[i];
        if (highlight->role == NONET_PLACE)
            return true;
        if (highlight->role != NONET_ELIMINATE)
            continue;
        if (nonet_is_single(board->candidates[highlight->cell] & ~highlight->digits))
            return true;
        FOR_EACH_BIT (digit, highlight->digits) {
            FOR_EACH_HOUSE_OF (house, board->geometry, highlight->cell) {
                if (nonet_last_place_after(board, step, house, digit) >= 0)
                    return true;
            }
        }
    }
    return false;
}

/* A candidate that an earlier step removed counts triple: the player has to remember it. */
static int proof_size(const nonet_step *step)
{
    int size = step->claim_count;
    for (int i = 0; i < step->claim_count; i++) {
        if (step->claims[i].holds)
            size += nonet_cell_count(step->claims[i].cells | step->claims[i].als_cells) - 1;
    }
    for (int i = 0; i < step->highlight_count && step->claim_count == 0; i++) {
        nonet_role role = step->highlights[i].role;
        size += role == NONET_RULED_OUT ? 3 : role != NONET_PLACE && role != NONET_ELIMINATE;
    }
    return size;
}

enum {
    EFFORT_PER_ITEM = 16, /* of effort, for each piece of a proof */
    NO_PLACEMENT_PENALTY = 24,
    MAX_ELIMINATION_BONUS = 7, /* for eliminations, which only break ties */
};

/* Lower is better. */
static int effort(const nonet_board *board, const nonet_step *step)
{
    int bonus = nonet_step_count(step, NONET_ELIMINATE);
    return EFFORT_PER_ITEM * proof_size(step) +
           (leads_to_placement(board, step) ? 0 : NO_PLACEMENT_PENALTY) -
           (bonus < MAX_ELIMINATION_BONUS ? bonus : MAX_ELIMINATION_BONUS);
}

typedef struct {
    nonet_step *step;
    int effort;
    const nonet_highlight *wanted; /* or NULL */
} best_so_far;

static void keep_best(nonet_step_search *search, const nonet_step *step)
{
    best_so_far *best = search->context;
    const nonet_highlight *wanted = best->wanted;
    if (wanted && !(nonet_step_digits(step, wanted->role, wanted->cell) & wanted->digits))
        return;
    int needed = effort(search->board, step);
    if (needed < best->effort) {
        best->effort = needed;
        nonet_step_copy(best->step, step);
        int largest_that_could_win =
            needed < EFFORT_PER_ITEM ? 1 : (needed + MAX_ELIMINATION_BONUS) / EFFORT_PER_ITEM;
        search->largest_proof = largest_that_could_win < search->largest_proof
                                    ? largest_that_could_win
                                    : search->largest_proof;
    }
}

static nonet_step_search search_for(const nonet_board *board, best_so_far *best)
{
    return (nonet_step_search){
        .board = board, .receive = keep_best, .context = best, .largest_proof = NONET_MAX_CLAIMS};
}

typedef enum {
    FOUND,
    NOT_YET, /* ask again with the next round */
    NO_STEP,
} round_outcome;

/* Round 0 tries every technique; only the
 * hardest positions need more. A round takes milliseconds. */
static round_outcome hint_round(const nonet_board *board, nonet_level limit, int round,
                                nonet_step *step)
{
    best_so_far best = {step, INT_MAX};
    nonet_step_search search = search_for(board, &best);
    search.round = round;
    bool more_rounds = false;
    for (int i = 0; (search.technique = nonet_technique_at(i)); i++) {
        if (search.technique->level > limit || (best.effort < INT_MAX && !search.technique->ties))
            break;
        if (round <= search.technique->extra_rounds)
            nonet_find_steps(&search);
        more_rounds = more_rounds || round < search.technique->extra_rounds;
    }
    if (best.effort < INT_MAX)
        return FOUND;
    return more_rounds ? NOT_YET : NO_STEP;
}

bool nonet_hint_find(const nonet_board *board, nonet_level limit, nonet_step *step,
                     nonet_budget budget)
{
    round_outcome outcome = NOT_YET;
    for (int round = 0; outcome == NOT_YET && !nonet_is_spent(budget); round++)
        outcome = hint_round(board, limit, round, step);
    return outcome == FOUND;
}

bool nonet_hint_find_with(const nonet_board *board, const nonet_technique *technique,
                          const nonet_highlight *wanted, nonet_step *step, nonet_budget budget)
{
    best_so_far best = {step, INT_MAX, wanted};
    nonet_step_search search = search_for(board, &best);
    search.technique = technique;
    for (; search.round <= technique->extra_rounds && best.effort == INT_MAX &&
           !nonet_is_spent(budget);
         search.round++)
        nonet_find_steps(&search);
    return best.effort < INT_MAX;
}

/* A hash table from each conclusion to the least effort seen for it. The steps are found twice,
 * first to compare them and then to pass on the best, so that none need be stored. */
enum {
    CONCLUSIONS = 8192
};

typedef struct {
    uint64_t keys[CONCLUSIONS];
    int efforts[CONCLUSIONS];
    int count;
    nonet_step_taker *take; /* NULL in the first pass */
    void *context;
} conclusions;

static uint64_t key_of(const nonet_step *step)
{
    uint64_t key = 0;
    for (int i = 0; i < step->highlight_count; i++) {
        const nonet_highlight *highlight = &step->highlights[i];
        nonet_rng mixer = nonet_rng_seeded(highlight->digits, (uint64_t)highlight->cell);
        if (highlight->role == NONET_PLACE || highlight->role == NONET_ELIMINATE)
            key += nonet_rng_next(&mixer);
    }
    return key | 1;
}

static void compare_or_take(nonet_step_search *search, const nonet_step *step)
{
    conclusions *seen = search->context;
    uint64_t key = key_of(step);
    size_t slot = (key >> 1) % CONCLUSIONS;
    while (seen->keys[slot] && seen->keys[slot] != key)
        slot = (slot + 1) % CONCLUSIONS;

    int needed = effort(search->board, step);
    if (seen->take && (!seen->keys[slot] || seen->efforts[slot] == needed)) {
        seen->efforts[slot] = INT_MIN;
        seen->take(step, seen->context);
    } else if (!seen->keys[slot] && seen->count < CONCLUSIONS - 1) {
        seen->count++;
        seen->keys[slot] = key;
        seen->efforts[slot] = needed;
    } else if (!seen->take && needed < seen->efforts[slot]) {
        seen->efforts[slot] = needed;
    }
}

void nonet_hint_each(const nonet_board *board, const nonet_technique *technique,
                     nonet_step_taker *take, void *context)
{
    conclusions seen = {.context = context};
    nonet_step_search search = {.board = board,
                                .technique = technique,
                                .receive = compare_or_take,
                                .context = &seen,
                                .largest_proof = NONET_MAX_CLAIMS};
    /* A slow technique stops after the first round that finds anything. */
    for (; search.round <= technique->extra_rounds && seen.count == 0; search.round++)
        nonet_find_steps(&search);
    search.round--;
    seen.take = take;
    if (seen.count > 0)
        nonet_find_steps(&search);
}

static nonet_phrase nudge_reveal(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("Reasoning leads no further here, but Nonet can reveal a digit in %s.",
                           nonet_say_houses(board, &step->base).text);
}

static nonet_phrase explain_reveal(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("This digit is revealed from a solution, not deduced: %s.",
                           nonet_say_conclusion(board, step).text);
}

static const nonet_engine engine = {.nudge = nudge_reveal, .explain = explain_reveal};
static const nonet_technique reveal = {
    .id = "reveal", .name = "Reveal", .level = NONET_UNGRADED, .engine = &engine};

static void reveal_digit(const nonet_board *board, const nonet_grid *solution, nonet_step *step)
{
    int best = 0;
    int fewest = NONET_MAX_SIZE + 1;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        if (board->grid.cells[cell] == 0 && nonet_count(board->candidates[cell]) < fewest) {
            best = cell;
            fewest = nonet_count(board->candidates[cell]);
        }
    }
    nonet_step_start(step, &reveal, nonet_bit(solution->cells[best]));
    nonet_step_highlight(step, NONET_PLACE, best, step->digits);
    nonet_houses_add(&step->base, nonet_house_of(board->geometry, best, NONET_BOX));
}

void nonet_tutor_start(nonet_tutor *tutor, const nonet_position *position,
                       const nonet_grid *solution, nonet_verdict verdict, bool givens_are_unique)
{
    nonet_board_init(&tutor->board, position);
    tutor->board.unique = givens_are_unique;
    tutor->solution = *solution;
    /* Where several solutions remain, nets would only search at length for what is not there. */
    tutor->limit = verdict == NONET_UNIQUE ? NONET_EXTREME : NONET_MASTER;
    tutor->round = 0;
    tutor->ready = false;
}

bool nonet_tutor_think(nonet_tutor *tutor)
{
    if (tutor->ready)
        return true;
    round_outcome outcome = hint_round(&tutor->board, tutor->limit, tutor->round++, &tutor->step);
    if (outcome == NO_STEP)
        reveal_digit(&tutor->board, &tutor->solution, &tutor->step);
    tutor->ready = outcome != NOT_YET;
    return tutor->ready;
}

const nonet_step *nonet_tutor_step(nonet_tutor *tutor, nonet_budget budget)
{
    while (!nonet_is_spent(budget)) {
        if (nonet_tutor_think(tutor))
            return &tutor->step;
    }
    return NULL;
}

void nonet_tutor_apply(nonet_tutor *tutor)
{
    nonet_step_apply(&tutor->step, &tutor->board);
    tutor->round = 0;
    tutor->ready = false;
}
