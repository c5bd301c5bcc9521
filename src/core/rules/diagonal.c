#include "core/rules/rules.h"

static bool build(const nonet_rule *rule, nonet_geometry *geometry)
{
    int size = geometry->size;
    bool rises = rule->value == NONET_RISING;
    uint16_t cells[NONET_MAX_SIZE] = {0};
    for (int row = 0; row < size; row++)
        cells[row] = (uint16_t)(row * size + (rises ? size - 1 - row : row));
    return nonet_shape_is_valid(geometry->shape) &&
           nonet_geometry_add_house(geometry, cells,
                                    rises ? "the rising diagonal" : "the falling diagonal");
}

const nonet_rule_type nonet_diagonal = {.id = "diagonal", .build = build};
