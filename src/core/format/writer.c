#include "core/format/writer.h"

#include <stdio.h>
#include <string.h>

static void spell(const uint8_t *restrict cells, int size, nonet_alphabet alphabet,
                  char *restrict out)
{
    if (size <= 9) { /* with no table, the compiler uses vectors */
        for (int cell = 0; cell < size * size; cell++)
            out[cell] = (char)(cells[cell] ? '0' + cells[cell] : '.');
        return;
    }
    const char *symbols = nonet_alphabet_symbols(alphabet);
    for (int cell = 0; cell < size * size; cell++)
        out[cell] = symbols[cells[cell]];
}

void nonet_write_line(const nonet_format_input *input, nonet_buffer *out)
{
    size_t count = (size_t)input->geometry->cell_count;
    char *line = nonet_buffer_extend(out, count + 1);
    if (line) {
        spell(input->cells, input->geometry->size, input->alphabet, line);
        line[count] = '\n';
    }
}

void nonet_write_link(const nonet_format_input *input, nonet_buffer *out)
{
    if ((input->rules && input->rules->count > 0) || input->geometry->shape.box_rows == 1) {
        nonet_write_sudokupad_link(input, out);
        return;
    }
    nonet_buffer_put(out, "https://sudokuexchange.com/play/?s=");
    for (int cell = 0; cell < input->geometry->cell_count; cell++)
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
    int box_width = nonet_shape_digits(shape) / shape.box_rows;
    nonet_buffer_put(out, style->start);
    for (int col = 0; col < size; col++) {
        const char *text = t->text[row * size + col];
        bool starts_box = style->bar && col % box_width == 0;
        nonet_buffer_put(out, col == 0 ? "" : starts_box ? style->bar : style->between);
        nonet_buffer_put(out, text);
        nonet_buffer_repeat(out, ' ', t->widths[col] - (int)strlen(text));
    }
    nonet_buffer_put(out, style->end);
}

/* A divider is written as a row, whose characters then become dashes. */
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
        if (style->bar &&
            (at_edge ? style->framed : shape.box_rows > 1 && row % shape.box_rows == 0))
            write_divider(t, shape, style, out);
        if (row < size)
            write_row(t, shape, row, style, out);
    }
}

static void fill_table(table *t, const nonet_format_input *input, const table_style *style)
{
    memset(t->widths, 0, sizeof t->widths);
    for (int cell = 0; cell < input->geometry->cell_count; cell++) {
        int digit = input->cells[cell];
        char *text = t->text[cell];
        text[0] = nonet_alphabet_symbols(input->alphabet)[digit];
        text[1] = '\0';
        if (digit == 0)
            snprintf(text, sizeof t->text[0], "%s", style->blank);
        else if (digit > 9 && style->in_numbers && input->alphabet == NONET_FROM_ONE)
            snprintf(text, sizeof t->text[0], "%d", digit);
    }
}

/* A grid with no boxes, or with regions in their place, is shown as one large box. */
static nonet_shape boxes_shown(const nonet_geometry *geometry)
{
    return geometry->is_jigsaw || geometry->shape.box_rows == 1 ? (nonet_shape){1, geometry->size}
                                                                : geometry->shape;
}

static void write_cells(const nonet_format_input *input, const table_style *style,
                        nonet_buffer *out)
{
    table t;
    fill_table(&t, input, style);
    write_table(&t, boxes_shown(input->geometry), style, out);
}

static const table_style frame = {"| ", " |\n", " ", " | ", ".", .framed = true};

void nonet_write_grid(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", " ", NULL, ".", .in_numbers = true}, out);
}

void nonet_write_framed(const nonet_format_input *input, nonet_buffer *out)
{
    if (input->geometry->is_jigsaw)
        nonet_write_walls(input, out);
    else
        write_cells(input, &frame, out);
}

void nonet_write_sdk(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", "", NULL, "."}, out);
}

void nonet_write_ss(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", "", "|", "."}, out);
}

void nonet_write_csv(const nonet_format_input *input, nonet_buffer *out)
{
    write_cells(input, &(table_style){"", "\n", ",", NULL, "", .in_numbers = true}, out);
}

void nonet_write_json(const nonet_format_input *input, nonet_buffer *out)
{
    const table_style style = {"[", "]", ",", NULL, "0", .in_numbers = true};
    table t;
    fill_table(&t, &(nonet_format_input){.geometry = input->geometry, .cells = input->cells},
               &style);
    for (int row = 0; row < input->geometry->size; row++) {
        nonet_buffer_put(out, row == 0 ? "[" : ",");
        write_row(&t, input->geometry->shape, row, &style, out);
    }
    nonet_buffer_put(out, "]\n");
}

/* A lone candidate is followed by '?', as it would pass for a digit. */
void nonet_write_notes(const nonet_format_input *input, nonet_buffer *out)
{
    int size = input->geometry->size;
    nonet_grid grid = {.shape = input->geometry->shape};
    memcpy(grid.cells, input->cells, (size_t)nonet_shape_cells(grid.shape));

    table t = {0};
    for (int cell = 0; cell < size * size; cell++) {
        nonet_set gone = nonet_digits_seen(&grid, input->geometry, cell) |
                         (input->removed ? input->removed[cell] : 0);
        int length = 0;
        nonet_set shown =
            grid.cells[cell] ? nonet_bit(grid.cells[cell]) : nonet_all_digits(size) & ~gone;
        FOR_EACH_BIT (digit, shown)
            t.text[cell][length++] = nonet_symbol(digit);
        if (!grid.cells[cell] && length < 2)
            t.text[cell][length++] = '?';
        t.widths[cell % size] = length > t.widths[cell % size] ? length : t.widths[cell % size];
    }
    write_table(&t, boxes_shown(input->geometry), &frame, out);
}

nonet_symbols nonet_entry_symbols(const nonet_entry *entry)
{
    nonet_symbols symbols = {""};
    spell(entry->cells, nonet_shape_size(entry->shape), entry->alphabet, symbols.text);
    return symbols;
}

nonet_symbols nonet_grid_to_symbols(const nonet_grid *grid)
{
    return nonet_entry_symbols(&(nonet_entry){.shape = grid->shape, .cells = grid->cells});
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
