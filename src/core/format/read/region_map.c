#include "core/format/read/region_map.h"

#include <string.h>

#include "core/format/read/groups.h"
#include "core/rules/rules.h"

/* For a caller that would lose the rules. */
static const char *refusal_of(const nonet_rule_list *rules)
{
    const nonet_rule_type *first = rules->count > 0 ? nonet_rule_at(rules, 0).type : NULL;
    return first == &nonet_jigsaw             ? "this is jigsaw Sudoku, which has other rules"
           : first == &nonet_falling_diagonal ? "this is diagonal Sudoku, which has other rules"
           : first == &nonet_cage             ? "this is killer Sudoku, which has other rules"
                                  : "this is a variant of Sudoku, which has other rules";
}

static void hand_over(const nonet_entry *entry, const nonet_reader_options *options)
{
    if (entry->rules && !options->takes_rules)
        options->handle(&(nonet_entry){refusal_of(entry->rules), entry->line, entry->one_line},
                        options->context);
    else
        options->handle(entry, options->context);
}

/* No sound puzzle has a digit right below the same digit. With no branch, this becomes a few vector
 * instructions. */
static bool repeats_downwards(const uint8_t *cells, int size)
{
    uint8_t repeats = 0;
    for (int cell = size; cell < size * size; cell++)
        repeats |= (uint8_t)(cells[cell] & -(cells[cell] == cells[cell - size]));
    return repeats;
}

/* Most cells have a neighbour with the same number, and each number is about as common as a region
 * has cells. So a map with a slip in it is still one. */
static bool looks_like_map(const uint8_t *cells, int size)
{
    int counts[UINT8_MAX + 1] = {0};
    int alike = 0;
    int surplus = 0;
    for (int cell = 0; cell < size * size; cell++) {
        alike += cell % size > 0 && cells[cell] == cells[cell - 1];
        alike += cell >= size && cells[cell] == cells[cell - size];
        surplus += ++counts[cells[cell]] > size;
    }
    return 4 * alike >= 3 * size * (size - 1) && surplus <= size / 3;
}

static bool marks_boxes(const uint8_t *map, int size)
{
    nonet_shape shape = nonet_variant_shape(size);
    bool marks = true;
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size - cell / size % shape.box_rows;
        marks = marks && map[cell] == map[row * size + cell % size - cell % size % shape.box_cols];
    }
    return marks;
}

/* Columns or boxes, as regions, are more likely someone's example of a wrong grid. */
static bool is_map(const uint8_t *cells, int size)
{
    return (size == 9 ? repeats_downwards(cells, 9) : repeats_downwards(cells, size)) &&
           looks_like_map(cells, size) && !marks_boxes(cells, size) &&
           memcmp(cells, cells + size, (size_t)size * (size_t)(size - 1)) != 0;
}

void nonet_deliver_with_regions(nonet_waiting_puzzle *waiting, const nonet_reader_options *options,
                                const uint8_t *map, int64_t line)
{
    nonet_entry entry = waiting->entry;
    uint16_t cells[NONET_MAX_CELLS];
    nonet_rule rule;
    nonet_rule_list rules;
    rules.count = 0;
    nonet_phrase error = nonet_jigsaw_rule(nonet_shape_size(entry.shape), map, cells, &rule);
    if (error.text[0]) {
        entry = (nonet_entry){error.text, line, entry.one_line};
    } else if (!marks_boxes(map, nonet_shape_size(entry.shape))) {
        nonet_rules_add(&rules, rule);
        entry.rules = &rules;
    }
    waiting->is_waiting = false;
    hand_over(&entry, options);
}

void nonet_deliver_waiting(nonet_waiting_puzzle *waiting, const nonet_reader_options *options)
{
    if (waiting->is_waiting)
        options->handle(&waiting->entry, options->context);
    waiting->is_waiting = false;
}

void nonet_deliver(nonet_waiting_puzzle *waiting, const nonet_reader_options *options,
                   const nonet_entry *entry)
{
    bool is_plain = !entry->fault && !entry->is_work && !entry->givens && !entry->removed &&
                    !entry->rules && !entry->caption && !nonet_is_mini(entry->shape);
    int size = nonet_shape_size(entry->shape);
    if (is_plain && nonet_is_waiting(waiting, entry->shape) && is_map(entry->cells, size)) {
        nonet_deliver_with_regions(waiting, options, entry->cells, entry->line);
        return;
    }
    nonet_deliver_waiting(waiting, options);
    if (!is_plain) {
        hand_over(entry, options);
        return;
    }
    waiting->is_waiting = true;
    waiting->entry = *entry;
    waiting->entry.cells = memcpy(waiting->cells, entry->cells, (size_t)size * (size_t)size);
}
