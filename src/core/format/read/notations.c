#include "core/format/read/notations.h"

#include "core/format/read/ascii.h"

/* A number of the text, which is then moved past it. A huge one comes out merely large. */
static int take_number(const char **text)
{
    int number = 0;
    for (; nonet_is_digit(**text); ++*text)
        number = number < 1000 ? 10 * number + **text - '0' : number;
    return number;
}

static bool has_wrong_size(nonet_sink *sink, int size, int64_t line)
{
    bool wrong = sink->size && size != sink->size;
    if (wrong)
        nonet_emit_fault(sink, line, true, "the puzzle is %dx%d, not %dx%d", size, size, sink->size,
                         sink->size);
    return wrong;
}

/* A letter is a run of that many blanks, and '_' parts two numbers. */
static void read_solo_cells(nonet_sink *sink, const char *text, nonet_shape shape, int64_t line)
{
    uint8_t cells[NONET_MAX_CELLS] = {0};
    int count = 0;
    while (nonet_is_digit(*text) || nonet_letter_index(*text) >= 0 || *text == '_') {
        if (!nonet_is_digit(*text)) {
            count += nonet_letter_index(*text++) + 1;
            continue;
        }
        int digit = take_number(&text);
        if (digit < 1 || digit > nonet_shape_size(shape)) {
            nonet_emit_fault(sink, line, true, "%d in the Solo id is not a digit of its grid",
                             digit);
            return;
        }
        if (count < NONET_MAX_CELLS)
            cells[count] = (uint8_t)digit;
        count++;
    }
    if (count == nonet_shape_cells(shape))
        nonet_emit(sink,
                   &(nonet_entry){.line = line, .one_line = true, .shape = shape, .cells = cells});
    else
        nonet_emit_fault(sink, line, true, "the Solo id has %d cells, not %d", count,
                         nonet_shape_cells(shape));
}

/* A game id of Simon Tatham's Solo, alone or at the end of its address: "3x3:b3a4_5...". */
static bool read_solo(nonet_sink *sink, const char *text, int64_t line)
{
    const char *hash = strstr(text, "html#");
    text = hash ? hash + strlen("html#") : text + strspn(text, " \t\"");
    nonet_shape shape = {take_number(&text)};
    if (text[0] == 'x' && nonet_is_digit(text[1])) {
        text++;
        shape.box_cols = take_number(&text);
    }
    size_t flags = strspn(text, "xjk");
    const char *cells = text + flags + 1;
    if (shape.box_rows == 0 || (shape.box_cols == 0 && flags == 0) || text[flags] != ':')
        return false;
    size_t length = strspn(cells, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (length == 0 || strspn(cells, "0123456789") == length ||
        nonet_is_one_of(cells[length], ".-*") || (length < 8 && cells[length] == ' '))
        return false;

    if (flags > 0)
        nonet_emit_fault(sink, line, true, "this is %s Sudoku, which has other rules",
                         *text == 'x'   ? "diagonal"
                         : *text == 'j' ? "jigsaw"
                                        : "killer");
    else if (nonet_shape_size(shape) > NONET_MAX_SIZE)
        nonet_refuse_size(sink, line, true, nonet_shape_size(shape));
    else if (!nonet_shape_is_valid(shape))
        nonet_emit_fault(sink, line, true, "this is a Latin square, which has no boxes");
    else if (!has_wrong_size(sink, nonet_shape_size(shape), line))
        read_solo_cells(sink, cells, shape, line);
    return true;
}

/* Each is a digit, a row and a column: "312" takes 3 from r1c2. */
static bool read_removed(const char *text, nonet_set *removed)
{
    for (; *(text += strspn(text, " ")) && *text != ':'; text += 3) {
        if (strspn(text, "123456789") != 3)
            return false;
        removed[9 * (text[1] - '1') + text[2] - '1'] |= nonet_bit(text[0] - '0');
    }
    return true;
}

/* A line of HoDoKu's library, ":TECHNIQUE:DIGITS:GRID:REMOVED:...". In GRID a '+' stands before
 * each digit that is not a given. */
static bool read_hodoku(nonet_sink *sink, const char *text, int64_t line)
{
    enum {
        CELLS = 81
    };
    text += strspn(text, " \t");
    for (int field = 0; field < 3; field++) {
        if (*text != ':')
            return false;
        text += 1 + (field < 2 ? strcspn(text + 1, ":") : 0);
    }
    size_t length = strspn(text, ".0123456789+");
    if (length < CELLS / 2 || text[length] != ':')
        return false;

    uint8_t cells[CELLS];
    uint8_t givens[CELLS];
    nonet_set removed[CELLS] = {0};
    int count = 0;
    for (const char *c = text; c < text + length; count += *c++ != '+') {
        if (count < CELLS) {
            cells[count] = (uint8_t)(nonet_is_digit(*c) ? *c - '0' : 0);
            givens[count] = c[-1] == '+' ? 0 : cells[count];
        }
    }
    if (count != CELLS)
        nonet_emit_fault(sink, line, true, "the puzzle has %d cells, not %d", count, CELLS);
    else if (!read_removed(text + length + 1, removed))
        nonet_emit_fault(sink, line, true,
                         "a removed candidate is not a digit, a row and a column");
    else if (!has_wrong_size(sink, 9, line))
        nonet_emit(sink, &(nonet_entry){.line = line,
                                        .one_line = true,
                                        .shape = NONET_9X9,
                                        .cells = cells,
                                        .givens = givens,
                                        .removed = removed});
    return true;
}

static bool (*const notations[])(nonet_sink *sink, const char *text, int64_t line) = {read_solo,
                                                                                      read_hodoku};

bool nonet_read_notation(nonet_sink *sink, const char *text, int64_t line)
{
    for (int i = 0; i < COUNT_OF(notations); i++) {
        if (notations[i](sink, text, line))
            return true;
    }
    return false;
}

typedef struct {
    nonet_puzzle *puzzle;
    nonet_position *position;
} destination;

static void keep(const nonet_entry *entry, void *context)
{
    const destination *to = context;
    nonet_entry_puzzle(entry, to->puzzle);
    *to->position = nonet_entry_position(entry, to->puzzle);
}

void nonet_read_hodoku_line(const char *text, nonet_puzzle *puzzle, nonet_position *position)
{
    nonet_puzzle_init(puzzle, &(nonet_grid){.shape = NONET_9X9});
    read_hodoku(&(nonet_sink){.handle = keep, .context = &(destination){puzzle, position}}, text,
                0);
}
