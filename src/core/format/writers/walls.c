/* A jigsaw in a frame, with the walls of its regions drawn. */
#include "core/format/writer.h"

/* -1 outside the grid. */
static int region_at(const nonet_geometry *geometry, int row, int col)
{
    int size = geometry->size;
    return row < 0 || row >= size || col < 0 || col >= size
               ? -1
               : nonet_house_of(geometry, row * size + col, NONET_BOX);
}

static bool has_wall_above(const nonet_geometry *geometry, int row, int col)
{
    return region_at(geometry, row - 1, col) != region_at(geometry, row, col);
}

static bool has_wall_before(const nonet_geometry *geometry, int row, int col)
{
    return region_at(geometry, row, col - 1) != region_at(geometry, row, col);
}

static void write_walls_above(const nonet_geometry *geometry, int row, nonet_buffer *out)
{
    for (int col = 0; col <= geometry->size; col++) {
        bool is_level =
            has_wall_above(geometry, row, col - 1) || has_wall_above(geometry, row, col);
        bool is_upright =
            has_wall_before(geometry, row - 1, col) || has_wall_before(geometry, row, col);
        nonet_buffer_repeat(out, " -|+"[is_level + 2 * is_upright], 1);
        if (col < geometry->size)
            nonet_buffer_put(out, has_wall_above(geometry, row, col) ? "---" : "   ");
    }
    nonet_buffer_put(out, "\n");
}

void nonet_write_walls(const nonet_format_input *input, nonet_buffer *out)
{
    const nonet_geometry *geometry = input->geometry;
    int size = geometry->size;
    for (int row = 0; row < size; row++) {
        write_walls_above(geometry, row, out);
        for (int col = 0; col < size; col++)
            nonet_buffer_print(out, "%c %c ", has_wall_before(geometry, row, col) ? '|' : ' ',
                               nonet_symbol(input->cells[row * size + col]));
        nonet_buffer_put(out, "|\n");
    }
    write_walls_above(geometry, size, out);
}
