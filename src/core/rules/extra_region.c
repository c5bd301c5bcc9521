#include "core/rules/distinct.h"
#include "core/rules/rules.h"

static bool has_shape_of_box(const nonet_rule *rule, const nonet_geometry *geometry)
{
    int size = geometry->size;
    int first = nonet_rule_first_cell(rule);
    bool fits = true;
    for (int i = 0; i < rule->count; i++) {
        int right = rule->cells[i] % size - first % size;
        fits = fits && rule->cells[i] / size - first / size < geometry->shape.box_rows &&
               right >= 0 && right < geometry->shape.box_cols;
    }
    return fits;
}

static const char *build(const nonet_rule *rule, nonet_geometry *geometry)
{
    if (rule->count != geometry->digit_count)
        return nonet_build_distinct(rule, geometry);
    const char *name = has_shape_of_box(rule, geometry) ? "window" : "extra region";
    return nonet_geometry_add_house(geometry, rule->cells, name)
               ? NULL
               : "there are too many diagonals and extra regions";
}

static nonet_phrase name(const nonet_rule *rule, const nonet_geometry *geometry)
{
    int first = nonet_rule_first_cell(rule);
    FOR_EACH_HOUSE_OF (house, geometry, first) {
        int shared = 0;
        for (int i = 0; i < rule->count; i++)
            shared += nonet_in_house(geometry, rule->cells[i], house);
        if (nonet_kind_of(geometry, house) == NONET_EXTRA_HOUSE && shared == geometry->digit_count)
            return nonet_house_name(geometry, house);
    }
    return nonet_phrase_of("the extra region at %s", nonet_cell_name(geometry->size, first).text);
}

static void decorate(const nonet_rule *rule, const nonet_geometry *geometry, nonet_drawing *drawing)
{
    (void)geometry;
    nonet_draw_area(drawing, (nonet_area){NONET_SHADED, rule->cells, rule->count});
}

const nonet_rule_type nonet_extra_region = {
    .id = "extra-region",
    .noun = "extra region",
    .sentence = "No digit repeats in a shaded area.",
    .key = "extraregion",
    .key_shape = NONET_AS_CELL_LISTS,
    .build = build,
    .name = name,
    .say_broken = nonet_say_repeat,
    .decorate = decorate,
};
