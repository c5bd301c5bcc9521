#include "core/text/line.h"

#include <string.h>

static const char digits[] = "123456789";
static const char blanks[] = ".0_*-xX";
static const char separators[] = " \t|,;:!+[]{}\"'";
static const char rule_marks[] = " \t-=+|.*:'";

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

static bool is_cell(char c)
{
    return is_one_of(c, digits) || is_one_of(c, blanks);
}

static int cell_value(char c)
{
    return is_one_of(c, digits) ? c - '0' : 0;
}

/* The characters of a stretch of text, separators aside. */
typedef struct {
    int cells;
    int strays;
    char first_stray;
    int first_stray_at; /* counted in cells, from 1 */
} census;

static census take_census(const char *text, size_t length)
{
    census seen = {0};
    for (size_t i = 0; i < length; i++) {
        if (is_cell(text[i])) {
            seen.cells++;
        } else if (!is_one_of(text[i], separators) && seen.strays++ == 0) {
            seen.first_stray = text[i];
            seen.first_stray_at = seen.cells + 1;
        }
    }
    return seen;
}

/* Says what keeps the text from being `wanted` cells. A stray byte is shown only if printable. */
static nonet_phrase find_fault(census seen, int wanted, const char *what)
{
    if (seen.strays > 0 && seen.first_stray > ' ' && seen.first_stray <= '~')
        return nonet_phrase_of("'%c' in cell %d of the %s is not a digit or a blank",
                               seen.first_stray, seen.first_stray_at, what);
    if (seen.strays > 0)
        return nonet_phrase_of("cell %d of the %s is not a digit or a blank", seen.first_stray_at,
                               what);
    if (seen.cells != wanted)
        return nonet_phrase_of("the %s has %d cells, not %d", what, seen.cells, wanted);
    return (nonet_phrase){""};
}

static void read_puzzle(const char *text, size_t length, nonet_shape shape, nonet_line *line)
{
    line->kind = NONET_LINE_PUZZLE;
    line->fault = find_fault(take_census(text, length), nonet_shape_cells(shape), "puzzle");
    if (line->fault.text[0])
        return;
    nonet_grid grid = {.shape = shape};
    int cell = 0;
    for (size_t i = 0; i < length; i++) {
        if (is_cell(text[i]))
            grid.cells[cell++] = (uint8_t)cell_value(text[i]);
    }
    line->position = nonet_position_of(&grid);
}

static void read_row(const char *text, int size, nonet_line *line)
{
    line->kind = NONET_LINE_ROW;
    line->fault = find_fault(take_census(text, strlen(text)), size, "row");
    for (int col = 0; *text && !line->fault.text[0]; text++) {
        if (is_cell(*text))
            line->row[col++] = nonet_bit(cell_value(*text)) & nonet_all_digits(size);
    }
}

/* Reads a row of pencil marks: one word of different digits for each cell. */
static bool read_marks(const char *text, int size, nonet_line *line)
{
    int col = 0;
    for (; *(text += strspn(text, separators)) && col < size; col++) {
        line->row[col] = 0;
        for (; is_one_of(*text, digits) && !nonet_has(line->row[col], *text - '0'); text++)
            line->row[col] |= nonet_bit(*text - '0');
        if (!line->row[col] || (*text && !is_one_of(*text, separators)))
            return false;
    }
    line->kind = NONET_LINE_ROW;
    return col == size && !*text;
}

/* Reads ":TECHNIQUE:DIGITS:GRID:REMOVED:...". In GRID a '+' stands before each digit that is not a
 * given; REMOVED lists digit, row and column, such as "312". */
static bool read_library_line(const char *text, nonet_line *line)
{
    const char *fields[5] = {text + strspn(text, " \t")};
    for (int i = 1; i < COUNT_OF(fields); i++) {
        const char *colon = strchr(fields[i - 1], ':');
        if (!colon || (i == 1 && colon != fields[0]))
            return false;
        fields[i] = colon + 1;
    }
    size_t length = strcspn(fields[3], ":");
    if (take_census(fields[3], length).cells < nonet_shape_cells(NONET_CLASSIC) / 2)
        return false;
    read_puzzle(fields[3], length, NONET_CLASSIC, line);
    for (size_t i = 0, cell = 0; i < length && !line->fault.text[0]; i++) {
        if (fields[3][i] == '+')
            line->position.givens.cells[cell] = 0;
        cell += is_cell(fields[3][i]);
    }
    for (text = fields[4]; *(text += strspn(text, " ")) && *text != ':'; text += 3) {
        if (strspn(text, digits) != 3) {
            line->fault = nonet_phrase_of("a removed candidate is not a digit, a row and a column");
            break;
        }
        line->position.removed[9 * (text[1] - '1') + text[2] - '1'] |= nonet_bit(text[0] - '0');
    }
    return true;
}

/* Looks for one word that is a puzzle, whole or damaged, among ids, ratings and notes. */
static bool read_puzzle_word(const char *text, nonet_shape shape, nonet_line *line)
{
    while (*(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        census seen = take_census(text, length);
        if (seen.cells >= nonet_shape_cells(shape) * 2 / 3 && seen.strays * 8 <= seen.cells) {
            read_puzzle(text, length, shape, line);
            return true;
        }
        text += length;
    }
    return false;
}

static bool is_filler(const char *text)
{
    text += strspn(text, " \t");
    bool is_rule = text[strspn(text, rule_marks)] == '\0' && strpbrk(text, "-=");
    bool is_frame = text[strspn(text, separators)] == '\0';
    return is_rule || is_frame || is_one_of(*text, "#%") || strncmp(text, "//", 2) == 0;
}

void nonet_line_parse(const char *text, nonet_shape shape, nonet_line *line)
{
    line->fault.text[0] = '\0';
    if (is_filler(text)) {
        line->kind = NONET_LINE_FILLER;
        return;
    }
    int size = nonet_shape_size(shape);
    if (read_library_line(text, line) || read_puzzle_word(text, shape, line) ||
        read_marks(text, size, line))
        return;

    census seen = take_census(text, strlen(text));
    if (seen.cells <= size / 2 || seen.strays * 3 > seen.cells)
        line->kind = NONET_LINE_TEXT;
    else if (seen.cells > 3 * size)
        read_puzzle(text, strlen(text), shape, line);
    else
        read_row(text, size, line);
}
