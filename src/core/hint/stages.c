#include "core/hint/stages.h"

#include "core/hint/chains/lettered.h"

enum {
    NUDGE,
    PATTERN,
    REASON,
};

static bool has_pattern_stage(const nonet_step *step)
{
    return nonet_part_count(step) == 1 && step->technique->level != NONET_UNGRADED;
}

int nonet_stage_count(const nonet_step *step)
{
    if (nonet_is_lettered(step))
        return 1 + nonet_chain_line_count(step);
    return 1 + has_pattern_stage(step) + nonet_part_count(step);
}

const char *nonet_everyday_name(const nonet_step *step)
{
    const nonet_engine *engine = step->technique->engine;
    if (engine == &nonet_intersection)
        return step->technique->variation == NONET_POINTING ? "All in one line" : "All in one box";
    return engine == &nonet_full_house      ? "One cell left"
           : engine == &nonet_hidden_single ? "One place left"
                                            : "One digit left";
}

static const char *kind_of_house(const nonet_board *board, int house)
{
    static const char *const kinds[] = {"row", "column", "box", "region"};
    return kinds[nonet_kind_of(board->geometry, house)];
}

static nonet_phrase say_full_house(const char *house, char digit, int stage)
{
    if (stage == NUDGE)
        return nonet_phrase_of("Look at the outlined %s: it lacks just one digit.", house);
    if (stage == PATTERN)
        return nonet_phrase_of("Which digit is missing from this %s?", house);
    return nonet_phrase_of("This %s has every digit but %c, so %c goes in its last cell.", house,
                           digit, digit);
}

static nonet_phrase say_hidden_single(const nonet_step *step, const char *house, char digit,
                                      int stage)
{
    if (stage == NUDGE)
        return nonet_phrase_of(
            "Look at the outlined %s: one of its missing digits fits in only one cell.", house);
    nonet_phrase said = nonet_phrase_of(stage == PATTERN ? "Where in this %s can %c go?"
                                                         : "This %s has one place left for %c.",
                                        house, digit);
    if (nonet_step_count(step, NONET_EVIDENCE) > 0)
        nonet_phrase_add(&said, " Each (%c) blocks its own row, column and box.", digit);
    if (nonet_step_count(step, NONET_RULED_OUT) > 0)
        nonet_phrase_add(&said, " A cell marked ~%c lost it earlier.", digit);
    return said;
}

static nonet_phrase say_naked_single(const nonet_step *step, const char *house, char digit,
                                     int stage)
{
    if (stage == NUDGE)
        return nonet_phrase_of("Look at the outlined %s: one of its cells has only one digit left.",
                               house);
    nonet_phrase said = stage == PATTERN
                            ? nonet_phrase_of("Which digit is left for the cell marked \"?\"?")
                            : nonet_phrase_of("This cell has one digit left, %c.", digit);
    nonet_phrase_add(
        &said, " Its row, column and box hold those in brackets%s.",
        nonet_step_count(step, NONET_RULED_OUT) > 0 ? ", and it lost those marked ~ earlier" : "");
    return said;
}

static nonet_phrase say_intersection(const char *house, const char *cover, char digit, int stage)
{
    if (stage == NUDGE)
        return nonet_phrase_of("Look at the outlined %s: one digit's places all lie in one %s.",
                               house, cover);
    if (stage == PATTERN)
        return nonet_phrase_of(
            "In this %s, %c fits only the lit cells. What does that mean for the rest of their %s?",
            house, digit, cover);
    return nonet_phrase_of("This %s must have its %c in a lit cell, and those share a %s. So the "
                           "rest of that %s cannot have %c.",
                           house, digit, cover, cover, digit);
}

static nonet_phrase say_everyday(const nonet_board *board, const nonet_step *step, int stage)
{
    const nonet_engine *engine = step->technique->engine;
    const char *house = kind_of_house(board, step->base.items[0]);
    char digit = nonet_say_digit(step->digits);
    if (engine == &nonet_intersection)
        return say_intersection(house, kind_of_house(board, step->cover.items[0]), digit, stage);
    if (engine == &nonet_full_house)
        return say_full_house(house, digit, stage);
    return (engine == &nonet_hidden_single ? say_hidden_single : say_naked_single)(step, house,
                                                                                   digit, stage);
}

nonet_phrase nonet_stage_text(const nonet_board *board, const nonet_step *step, int stage,
                              bool is_everyday)
{
    if (nonet_has_everyday_words(step) && (is_everyday || stage == PATTERN))
        return say_everyday(board, step, stage);
    if (stage == NUDGE)
        return nonet_nudge(board, step);
    if (nonet_is_lettered(step))
        return nonet_chain_line(board, step, stage - 1);
    if (has_pattern_stage(step) && stage == PATTERN)
        return nonet_phrase_of("The pattern is lit. Which notes does it rule out?");
    return nonet_part_text(board, step, stage - 1 - has_pattern_stage(step));
}

void nonet_stage_view(const nonet_board *board, const nonet_step *step, int stage, nonet_step *view)
{
    if (stage > NUDGE && !has_pattern_stage(step)) {
        nonet_part_view(
            board, step,
            nonet_is_lettered(step) ? nonet_last_claim_of_line(step, stage - 1) : stage - 1, view);
        return;
    }
    nonet_step_start(view, step->technique, step->digits);
    view->base = step->base;
    for (int i = 0; i < step->highlight_count && stage > NUDGE; i++) {
        nonet_highlight shown = step->highlights[i];
        if (stage == REASON || (shown.role != NONET_PLACE && shown.role != NONET_ELIMINATE))
            nonet_step_highlight(view, shown.role, shown.cell, shown.digits);
    }
}

int nonet_asked_cell(const nonet_step *step, int stage)
{
    return stage == PATTERN && step->technique->engine == &nonet_naked_single
               ? nonet_placement(step).cell
               : -1;
}
