#include "core/format/read/symbols.h"

#include "core/format/read/ascii.h"

static nonet_alphabet alphabet_of(const nonet_split *cells, int size)
{
    int figures = 0; /* other than a lone 0 */
    int letters = 0;
    int zeros = 0;
    int blanks = 0;
    bool passes_f = false;
    for (const nonet_token *token = cells->tokens; token < cells->tokens + cells->count; token++) {
        zeros += token->value == NONET_ZERO;
        blanks += token->value == NONET_BLANK;
        figures += nonet_is_digit(token->text[0]) && token->value != NONET_ZERO &&
                   token->value != NONET_BLANK;
        letters += nonet_letter_index(token->text[0]) >= 0;
        passes_f = passes_f || token->value == 16 || (token->value > 9 && token->text[1]);
    }
    if (size > 9 && letters > 4 * figures) /* a figure among them is then a stray */
        return NONET_LETTERS;
    bool zero_is_symbol = size == 16 && zeros > 0 && !passes_f && (blanks > 0 || zeros == size);
    return zero_is_symbol ? NONET_FROM_ZERO : NONET_FROM_ONE;
}

/* 0 for an open cell, or -1. */
static int digit_of(const nonet_token *token, nonet_alphabet alphabet, int highest)
{
    int letter = nonet_letter_index(token->text[0]);
    if (token->value == NONET_ZERO)
        return alphabet == NONET_FROM_ZERO ? 16 : 0;
    if (token->value == NONET_NOTES)
        return token->notes & ~nonet_all_digits(highest) ? -1 : 0;
    if (token->value == NONET_BLANK || token->value == NONET_ENTERED ||
        (letter == 'x' - 'a' && highest <= 9 && !token->text[1]))
        return 0;
    int digit =
        alphabet == NONET_LETTERS && token->value != NONET_STRAY ? letter + 1 : token->value;
    return digit >= 1 && digit <= highest ? digit : -1;
}

static nonet_phrase say_stray(const nonet_token *token, int place, const char *whole, int highest)
{
    const char *text = token->text;
    if (strchr(text, NONET_FOREIGN))
        return nonet_phrase_of("cell %d of the %s is not a digit or a blank", place, whole);
    if (token->value == NONET_NOTES || (token->value == NONET_STRAY && text[1]))
        return nonet_phrase_of("cell %d of the %s is not a digit from 1 to %d, or a list of them",
                               place, whole, highest);
    bool in_figures = nonet_is_digit(text[0]) && token->value > highest;
    return nonet_phrase_of("'%s' in cell %d of the %s is %s", text, place, whole,
                           in_figures || highest > 9
                               ? nonet_phrase_of("not one of this grid's %d digits", highest).text
                               : "not a digit or a blank");
}

bool nonet_refuse_stray(nonet_sink *sink, const nonet_split *cells, nonet_shape shape,
                        const int64_t *lines, bool one_line)
{
    int size = nonet_shape_size(shape);
    int highest = nonet_shape_digits(shape);
    nonet_alphabet alphabet = alphabet_of(cells, size);
    bool has_letters = false;
    for (int cell = 0; cell < cells->count && size > 9; cell++)
        has_letters = has_letters || nonet_letter_index(cells->tokens[cell].text[0]) >= 0;
    for (int cell = 0; cell < cells->count; cell++) {
        int digit = digit_of(&cells->tokens[cell], alphabet, highest);
        if (digit >= 0 && !(has_letters && digit > 9 && cells->tokens[cell].text[1]))
            continue;
        nonet_phrase fault = say_stray(&cells->tokens[cell], (one_line ? cell : cell % size) + 1,
                                       one_line ? "puzzle" : "row", highest);
        nonet_emit_fault(sink, lines[one_line ? 0 : cell / size], one_line, "%s", fault.text);
        return true;
    }
    return false;
}

void nonet_emit_cells(nonet_sink *sink, const nonet_split *cells, nonet_shape shape,
                      const int64_t *lines, bool one_line)
{
    if (nonet_refuse_stray(sink, cells, shape, lines, one_line))
        return;
    int highest = nonet_shape_digits(shape);
    nonet_alphabet alphabet = alphabet_of(cells, nonet_shape_size(shape));
    uint8_t digits[NONET_MAX_CELLS];
    nonet_set removed[NONET_MAX_CELLS];
    bool has_notes = false;
    bool entered = false; /* then the notes may rest on a wrong digit */
    for (int cell = 0; cell < cells->count; cell++) {
        const nonet_token *token = &cells->tokens[cell];
        digits[cell] = (uint8_t)digit_of(token, alphabet, highest);
        removed[cell] = token->notes ? nonet_all_digits(highest) & ~token->notes : 0;
        has_notes = has_notes || removed[cell];
        entered = entered || token->value == NONET_ENTERED;
    }
    nonet_emit(sink, &(nonet_entry){.line = lines[0],
                                    .one_line = one_line,
                                    .shape = shape,
                                    .alphabet = alphabet,
                                    .cells = digits,
                                    .removed = has_notes && !entered && nonet_shape_is_valid(shape)
                                                   ? removed
                                                   : NULL});
}

void nonet_emit_whole(nonet_sink *sink, const nonet_split *cells, int64_t line)
{
    int size = nonet_size_near(sink, cells->count);
    if (!nonet_sink_takes(sink, size))
        nonet_refuse_size(sink, line, true, size);
    else if (cells->count != size * size)
        nonet_emit_fault(sink, line, true, "the puzzle has %d cells, not %d", cells->count,
                         size * size);
    else
        nonet_emit_cells(sink, cells, nonet_shape_for(size), &line, true);
}
