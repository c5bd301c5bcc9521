#include "core/text/writer.h"

static void write_line(const nonet_grid *grid, char *out)
{
    for (int cell = 0; cell < nonet_shape_cells(grid->shape); cell++)
        *out++ = nonet_symbol(grid->cells[cell]);
    *out = '\0';
}

static void write_rows(const nonet_grid *grid, char *out)
{
    int size = nonet_shape_size(grid->shape);
    for (int cell = 0; cell < size * size; cell++) {
        int digit = grid->cells[cell];
        if (cell > 0)
            *out++ = cell % size == 0 ? '\n' : ' ';
        if (digit >= 10)
            *out++ = (char)('0' + digit / 10);
        *out++ = (char)(digit == 0 ? '.' : '0' + digit % 10);
    }
    *out = '\0';
}

static const struct {
    const char *name;
    void (*write)(const nonet_grid *grid, char *out);
} formats[] = {
    [NONET_FORMAT_LINE] = {"line", write_line},
    [NONET_FORMAT_GRID] = {"grid", write_rows},
};

const char *nonet_format_name(nonet_format format)
{
    return formats[format].name;
}

nonet_grid_text nonet_write(const nonet_grid *grid, nonet_format format)
{
    nonet_grid_text written;
    formats[format].write(grid, written.text);
    return written;
}

static char *write_rule(char *out, const nonet_board *board, const int *widths)
{
    for (int col = 0; col < board->geometry.size; col++) {
        bool starts_box = col % board->geometry.shape.box_cols == 0;
        for (int i = starts_box ? -2 : 0; i <= widths[col]; i++)
            *out++ = i == -2 ? '+' : '-';
    }
    *out++ = '+';
    *out++ = '\n';
    return out;
}

nonet_grid_text nonet_write_marks(const nonet_board *board)
{
    int size = board->geometry.size;
    nonet_shape shape = board->geometry.shape;
    int widths[NONET_MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        int width = nonet_count(board->candidates[cell]) + (board->grid.cells[cell] != 0);
        widths[cell % size] = width > widths[cell % size] ? width : widths[cell % size];
    }
    nonet_grid_text written;
    char *out = written.text;
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % (size * shape.box_rows) == 0)
            out = write_rule(out, board, widths);
        if (cell % shape.box_cols == 0)
            *out++ = '|', *out++ = ' ';
        const char *end = out + widths[cell % size] + 1;
        FOR_EACH_BIT (digit, (board->candidates[cell] | nonet_bit(board->grid.cells[cell])) & ~1U)
            *out++ = nonet_symbol(digit);
        while (out < end)
            *out++ = ' ';
        if (cell % size == size - 1)
            *out++ = '|', *out++ = '\n';
    }
    write_rule(out, board, widths)[-1] = '\0';
    return written;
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
