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
