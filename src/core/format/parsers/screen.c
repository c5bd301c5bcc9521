/* Nonet's own screen, copied from the terminal. The numbers above the board say where each column
 * is, and those at its left which line has each row's digits. Notes, and the panel, are left out.
 */
#include "core/format/parsers/parsers.h"
#include "core/format/read/tokens.h"

enum {
    TALLEST_ROW = NONET_MAX_SIZE / 4
};

typedef struct {
    int size;
    int columns[NONET_MAX_SIZE];
    int rows;
    int since_row; /* lines */
} board;

/* Its size is 0 unless the text numbers columns, on its own line or on the frame. */
static board ruler_of(const char *text)
{
    board b = {0};
    for (const char *at = text; b.size < NONET_MAX_SIZE;) {
        const char *number = at += strspn(at, " =-+#");
        /* In the narrowest layout, numbers of two digits run together. */
        bool is_teen = b.size >= 9 && at[0] == '1' && nonet_is_digit(at[1]);
        int value = is_teen ? 10 + at[1] - '0' : nonet_take_number(&at);
        at += is_teen ? 2 : 0;
        if (number - text < 2 || value != b.size + 1)
            break;
        b.columns[b.size++] = (int)(number - text);
    }
    return nonet_shape_is_valid(nonet_shape_for(b.size)) ? b : (board){0};
}

/* The row's number, from 1; 0 for a line with none; -1 for one that is no part of the board. */
static int label_of(const board *b, const char *text)
{
    const char *at = text + strspn(text, " ");
    if (at - text >= b->columns[0] || !nonet_is_digit(*at))
        return at - text >= b->columns[0] || *at == '\n' || !*at || nonet_is_one_of(*at, "!|=-+#")
                   ? 0
                   : -1;
    int label = nonet_take_number(&at);
    return *at == ' ' && at - text < b->columns[0] && label > 0 ? label : -1;
}

static char at(const char *line, int column)
{
    return (char)(column >= 0 && column < (int)strcspn(line, "\n") ? line[column] : ' ');
}

/* How many notes or digits the line has in the cell, but for its middle if that is skipped. */
static int count_symbols(const board *b, const char *line, int column, bool skips_middle)
{
    int reach = (b->columns[1] - b->columns[0] - 1) / 2;
    int count = 0;
    for (int x = -reach; x <= reach; x++) {
        char c = at(line, b->columns[column] + x);

        count += !(skips_middle && x == 0) &&
                 (nonet_is_digit(c) || c == NONET_FOREIGN || (b->size > 9 && c >= 'a' && c < 'u'));
    }
    return count;
}

/* A digit stands alone in the middle of its cell. `lines` are the row's, and `middle` has its
 * number. */
static nonet_span cell_at(const board *b, const char *const *lines, int count, int middle,
                          int column)
{
    const char *line = lines[middle];
    char c = at(line, b->columns[column]);
    bool is_tiny = b->columns[1] - b->columns[0] == 2;
    bool is_digit = nonet_is_digit(c) || (c >= 'A' && c <= 'Z') || c == '#';
    is_digit =
        is_digit && (is_tiny || !nonet_is_one_of(at(line, b->columns[column] - 1), "=x+~^!"));
    for (int i = 0; i < count && !is_tiny; i++)
        is_digit = is_digit && count_symbols(b, lines[i], column, i == middle) == 0;
    return (nonet_span){is_digit ? line + b->columns[column] : ".", 1};
}

static bool is_divider(const board *b, const char *line)
{
    return nonet_is_one_of(at(line, b->columns[0]), "=-") &&
           at(line, b->columns[1]) == at(line, b->columns[0]);
}

/* The first bar between two columns, of the heaviest kind, ends a box. */
static nonet_shape shape_of(const board *b, const char *const *lines, int count)
{
    for (const char *bar = "!|"; *bar; bar++) {
        for (int cols = 2; cols < b->size; cols++) {
            int between = (b->columns[cols - 1] + b->columns[cols] + 1) / 2;
            int bars = 0;
            for (int i = 0; i < count; i++)
                bars += at(lines[i], between) == *bar;
            if (bars >= b->size - b->size / 2 + 1 && b->size % cols == 0)
                return (nonet_shape){b->size / cols, cols};
        }
    }
    return nonet_shape_for(b->size);
}

/* Returns false if the lines could be a grid that someone typed, with its numbers out of line. */
static bool emit_board(nonet_parser *parser, const char *const *lines, int count)
{
    const board *b = parser->state;
    nonet_tokens tokens = {0};
    int64_t numbers[NONET_MAX_SIZE] = {0};
    int pitch = b->columns[1] - b->columns[0];
    bool is_certain = true;
    for (int middle = 1, last = 1; middle < count; middle++) {
        int row = label_of(b, lines[middle]) - 1;
        if (row < 0)
            continue;
        int first = middle;
        while (first > last && middle - first < 2 && !is_divider(b, lines[first - 1]))
            first--;
        int next = middle + 1;
        while (next < count && label_of(b, lines[next]) == 0 && !is_divider(b, lines[next]))
            next++;
        last =
            next < count && label_of(b, lines[next]) > 0 ? middle + (next - middle) / 2 + 1 : next;
        numbers[row] = parser->held_from + middle;
        char frame = at(lines[middle], b->columns[0] - (pitch - 2) / 2 - 1);
        bool has_frame =
            nonet_is_one_of(frame, "!#") ||
            (frame == '|' && at(lines[middle], b->columns[1] - (pitch - 2) / 2 - 1) == ':');
        for (int column = 0; column < b->size; column++) {
            tokens.cells[tokens.count++] =
                cell_at(b, lines + first, last - first, middle - first, column);
            is_certain =
                is_certain &&
                (has_frame || (pitch <= 4 &&
                               nonet_is_one_of(at(lines[middle], b->columns[column]),
                                               ".*=x+~^>" NONET_DIGITS "ABCDEFGHIJKLMNOP") &&
                               (pitch == 2 || count_symbols(b, lines[middle], column, true) == 0)));
        }
    }
    if (is_certain && !nonet_refuse_size(parser->input, numbers[0], false, b->size))
        nonet_emit_cells(parser->input, &tokens, shape_of(b, lines, count), numbers, false);
    return is_certain;
}

static void end(nonet_parser *parser)
{
    board *b = parser->state;
    const char *lines[(NONET_MAX_SIZE + 1) * (TALLEST_ROW + 2)];
    int count = 0;
    for (const char *line = nonet_buffer_text(&parser->held); *line && count < COUNT_OF(lines);
         line = strchr(line, '\n') + 1)
        lines[count++] = line;
    bool is_read =
        b->size > 0 && b->rows == b->size && count > b->size && emit_board(parser, lines, count);
    *b = (board){0};
    nonet_release(parser, is_read ? NULL : parser + 1);
}

static bool claims(const nonet_parser *parser, const char *text)
{
    return parser->held.length > 0 || ruler_of(text).size > 0;
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    board *b = parser->state;
    if (parser->held.length == 0) {
        *b = ruler_of(line.text);
        nonet_hold(parser, line);
        return;
    }
    int label = label_of(b, line.text);
    bool is_over = b->rows == b->size && !nonet_is_one_of(line.text[strspn(line.text, " ")], "!|#");
    if (is_over || (label != 0 && label != b->rows + 1) || b->since_row++ > TALLEST_ROW) {
        end(parser);
        nonet_offer(parser, line);
        return;
    }
    b->since_row *= label == 0;
    b->rows += label > 0;
    nonet_hold(parser, line);
}

const nonet_parser_type nonet_screen_parser = {NONET_HOLDER, claims, read_line, end, sizeof(board)};
