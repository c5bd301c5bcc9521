#include "core/format/read/groups.h"

nonet_groups nonet_single_cells(void)
{
    nonet_groups groups;
    for (int cell = 0; cell < NONET_MAX_CELLS; cell++)
        groups.of[cell] = cell;
    return groups;
}

void nonet_groups_join(nonet_groups *groups, int cell_count, int cell, int other)
{
    int kept = groups->of[cell] < groups->of[other] ? groups->of[cell] : groups->of[other];
    int dropped = groups->of[cell] + groups->of[other] - kept;
    for (int i = 0; i < cell_count; i++)
        groups->of[i] = groups->of[i] == dropped ? kept : groups->of[i];
}

int nonet_group_cells(const nonet_groups *groups, int cell_count, int label, uint16_t *cells)
{
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (groups->of[cell] == label)
            cells[count++] = (uint16_t)cell;
    }
    return count;
}

nonet_groups nonet_pieces_of(const nonet_groups *labels, int size)
{
    nonet_groups pieces = nonet_single_cells();
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % size > 0 && labels->of[cell] == labels->of[cell - 1])
            nonet_groups_join(&pieces, size * size, cell, cell - 1);
        if (cell >= size && labels->of[cell] == labels->of[cell - size])
            nonet_groups_join(&pieces, size * size, cell, cell - size);
    }
    return pieces;
}

int nonet_group_count(const nonet_groups *groups, int cell_count)
{
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        count += groups->of[cell] == cell;
    return count;
}

nonet_shape nonet_variant_shape(int size)
{
    bool has_boxes = size <= NONET_MAX_SIZE && nonet_shape_is_valid(nonet_shape_for(size));
    return has_boxes ? nonet_shape_for(size) : (nonet_shape){1, size};
}

int nonet_usual_region(int size, int cell)
{
    nonet_shape shape = nonet_variant_shape(size);
    return cell / size / shape.box_rows * shape.box_rows + cell % size / shape.box_cols;
}
