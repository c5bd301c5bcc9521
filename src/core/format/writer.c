#include "core/format/writer.h"

#include <stdio.h>
#include <string.h>

static void spell(const nonet_format_input *input, char *restrict out)
{
    const uint8_t *restrict cells = input->cells;
    int count = nonet_shape_cells(input->shape);
    if (nonet_shape_size(input->shape) <= 9) { /* with no table, the compiler uses vectors */
        for (int cell = 0; cell < count; cell++)
            out[cell] = (char)(cells[cell] ? '0' + cells[cell] : '.');
        return;
    }
    const char *symbols = nonet_symbols_of(input->alphabet);
    for (int cell = 0; cell < count; cell++)
        out[cell] = symbols[cells[cell]];
}

static void write_line(const nonet_format_input *input, nonet_buffer *out)
{
    size_t count = (size_t)nonet_shape_cells(input->shape);
    char *line = nonet_buffer_extend(out, count + 1);
    if (line) {
        spell(input, line);
        line[count] = '\n';
    }
}

static void write_link(const nonet_format_input *input, nonet_buffer *out)
{
    nonet_buffer_put(out, "https://sudokuexchange.com/play/?s=");
    for (int cell = 0; cell < nonet_shape_cells(input->shape); cell++)
        nonet_buffer_repeat(out, (char)('0' + input->cells[cell]), 1);
    nonet_buffer_put(out, "\n");
}

/* Every other format is a table of cells. */
typedef struct {
    const char *start, *end; /* of a row */
    const char *between;     /* cells */
    const char *bar;         /* between boxes; NULL if they are not shown */
    const char *blank;
    bool in_numbers; /* 10 for A */
    bool framed;
} table_style;

typedef struct {
    char text[NONET_MAX_CELLS][NONET_MAX_SIZE + 2];
    int widths[NONET_MAX_SIZE]; /* 0 if the cells are not padded */
} table;

static void write_row(const table *t, nonet_shape shape, int row, const table_style *style,
                      nonet_buffer *out)
{
    int size = nonet_shape_size(shape);
    nonet_buffer_put(out, style->start);
    for (int col = 0; col < size; col++) {
        const char *text = t->text[row * size + col];
        bool starts_box = style->bar && col % shape.box_cols == 0 && !nonet_shape_is_mini(shape);
        nonet_buffer_put(out, col == 0 ? "" : starts_box ? style->bar : style->between);
        nonet_buffer_put(out, text);
        nonet_buffer_repeat(out, ' ', t->widths[col] - (int)strlen(text));
    }
    nonet_buffer_put(out, style->end);
}

/* A rule is a row with its characters struck out. */
static void write_divider(const table *t, nonet_shape shape, const table_style *style,
                          nonet_buffer *out)
{
    int start = out->length;
    write_row(t, shape, 0, style, out);
    for (int i = start; i < out->length - 1; i++)
        out->bytes[i] = out->bytes[i] == '|' && style->framed ? '+' : '-';
}

static void write_table(const table *t, nonet_shape shape, const table_style *style,
                        nonet_buffer *out)
{
    int size = nonet_shape_size(shape);
    for (int row = 0; row <= size; row++) {
        bool at_edge = row == 0 || row == size;
        if (style->bar && (at_edge ? style->framed : row % shape.box_rows == 0))
            write_divider(t, shape, style, out);
        if (row < size)
            write_row(t, shape, row, style, out);
    }
}

static void fill_table(table *t, const nonet_format_input *input, const table_style *style)
{
    memset(t->widths, 0, sizeof t->widths);
    for (int cell = 0; cell < nonet_shape_cells(input->shape); cell++) {
        int digit = input->cells[cell];
        char *text = t->text[cell];
        text[0] = nonet_symbols_of(input->alphabet)[digit];
        text[1] = '\0';
        if (digit == 0)
            snprintf(text, sizeof t->text[0], "%s", style->blank);
        else if (digit > 9 && style->in_numbers && input->alphabet == NONET_FROM_ONE)
            snprintf(text, sizeof t->text[0], "%d", digit);
    }
}

static void write_cells(const nonet_format_input *input, const table_style *style,
                        nonet_buffer *out)
{
    table t;
    fill_table(&t, input, style);
    write_table(&t, input->shape, style, out);
}

static const table_style frame = {"| ", " |\n", " ", " | ", ".", .framed = true};

static void write_grid(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", " ", NULL, ".", .in_numbers = true}, out);
}

static void write_framed(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &frame, out);
}

static void write_sdk(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", "", NULL, "."}, out);
}

static void write_ss(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", "", "|", "."}, out);
}

static void write_csv(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", ",", NULL, "", .in_numbers = true}, out);
}

static void write_json(const nonet_format_input *input, nonet_buffer *out)
{
    const table_style style = {"[", "]", ",", NULL, "0", .in_numbers = true};
    table t;
    fill_table(&t, &(nonet_format_input){.shape = input->shape, .cells = input->cells}, &style);
    for (int row = 0; row < nonet_shape_size(input->shape); row++) {
        nonet_buffer_put(out, row == 0 ? "[" : ",");
        write_row(&t, input->shape, row, &style, out);
    }
    nonet_buffer_put(out, "]\n");
}

/* A lone candidate is followed by '?', as it would pass for a digit. */
static void write_notes(const nonet_format_input *input, nonet_buffer *out)
{
    int size = nonet_shape_size(input->shape);
    nonet_grid grid = {.shape = input->shape};
    memcpy(grid.cells, input->cells, (size_t)nonet_shape_cells(grid.shape));
    nonet_geometry geometry;
    nonet_geometry_init(&geometry, grid.shape);
    table t = {0};
    for (int cell = 0; cell < size * size; cell++) {
        nonet_set gone =
            nonet_digits_seen(&grid, &geometry, cell) | (input->removed ? input->removed[cell] : 0);
        int length = 0;
        FOR_EACH_BIT (digit, grid.cells[cell] ? nonet_bit(grid.cells[cell])
                                              : nonet_all_digits(size) & ~gone)
            t.text[cell][length++] = nonet_symbol(digit);
        if (!grid.cells[cell] && length < 2)
            t.text[cell][length++] = '?';
        t.widths[cell % size] = length > t.widths[cell % size] ? length : t.widths[cell % size];
    }
    write_table(&t, grid.shape, &frame, out);
}

static const nonet_format formats[] = {
    {"line", "one symbol a cell, on one line", "txt", write_line, .one_line = true},
    {"grid", "rows of numbers", "txt", write_grid},
    {"framed", "a grid with its boxes drawn", "txt", write_framed, .shows_boxes = true},
    {"marks", "a framed grid with every candidate", "txt", write_notes, .shows_boxes = true},
    {"sdk", "SadMan Sudoku and SudoCue", "sdk", write_sdk},
    {"ss", "Simple Sudoku", "ss", write_ss, .shows_boxes = true},
    {"csv", "a grid for a spreadsheet", "csv", write_csv},
    {"json", "an array of rows, on one line", "json", write_json, .one_line = true,
     .quotes_words = true},
    {"link", "an address at sudokuexchange.com", "txt", write_link, .one_line = true},
};

const nonet_format *nonet_format_at(int index)
{
    return index < COUNT_OF(formats) ? &formats[index] : NULL;
}

const nonet_format *nonet_format_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    }
    return NULL;
}

bool nonet_format_fits(const nonet_format *format, nonet_shape shape)
{
    return format->write == write_link
               ? nonet_same_shape(shape, NONET_9X9)
               : format->write != write_notes || !nonet_shape_is_mini(shape);
}

const char *nonet_format_error(const nonet_format *format, nonet_shape shape)
{
    if (!nonet_format_fits(format, shape))
        return "this format is not for a grid of that size";
    if (!format->shows_boxes && !nonet_same_shape(shape, nonet_shape_for(nonet_shape_size(shape))))
        return "this format would lose the unusual shape of the boxes; framed keeps it";
    return NULL;
}

nonet_symbols nonet_symbols_for(const nonet_grid *grid)
{
    nonet_symbols symbols = {""};
    nonet_format_input input = nonet_sheet_of(grid);
    spell(&input, symbols.text);
    return symbols;
}

bool nonet_grid_from_symbols(const char *text, nonet_shape shape, nonet_grid *grid)
{
    nonet_grid read = {.shape = shape};
    for (int cell = 0; cell < nonet_shape_cells(shape); cell++) {
        int digit = nonet_symbol_value(text[cell]);
        if (digit < 0 || digit > nonet_shape_size(shape))
            return false;
        read.cells[cell] = (uint8_t)digit;
    }
    *grid = read;
    return true;
}
