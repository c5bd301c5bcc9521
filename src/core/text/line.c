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
    if (read_puzzle_word(text, shape, line))
        return;

    int size = nonet_shape_size(shape);
    census seen = take_census(text, strlen(text));
    if (seen.cells <= size / 2 || seen.strays * 3 > seen.cells)
        line->kind = NONET_LINE_TEXT;
    else if (seen.cells > 3 * size)
        read_puzzle(text, strlen(text), shape, line);
    else
        read_row(text, size, line);
}
