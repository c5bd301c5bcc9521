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

/* Columns or boxes, as regions, are more likely someone's example of a wrong grid. */
static bool is_irregular(const nonet_groups *regions, int size)
{
    bool are_columns = true;
    bool are_boxes = true;
    for (int cell = 0; cell < size * size; cell++) {
        are_columns = are_columns && regions->of[cell] == cell % size;
        are_boxes = are_boxes &&
                    nonet_usual_region(size, cell) == nonet_usual_region(size, regions->of[cell]);
    }
    return !are_columns && !are_boxes;
}

/* Returns false unless each number of `map` marks one piece, of as many cells as a row has. */
static bool deliver_as_jigsaw(nonet_entry givens, const uint8_t *map,
                              const nonet_reader_options *options)
{
    int size = nonet_shape_size(givens.shape);
    nonet_groups labels = {0};
    for (int cell = 0; cell < size * size; cell++)
        labels.of[cell] = map[cell];
    nonet_groups pieces = nonet_pieces_of(&labels, size);
    uint16_t cells[NONET_MAX_CELLS];
    nonet_rule rule;
    if (nonet_group_count(&pieces, size * size) != size || !is_irregular(&pieces, size) ||
        nonet_jigsaw_rule(size, map, cells, &rule).text[0])
        return false;
    nonet_rule_list rules;
    rules.count = 0;
    nonet_rules_add(&rules, rule);
    givens.rules = &rules;
    hand_over(&givens, options);
    return true;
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
    if (is_plain && waiting->is_waiting && nonet_same_shape(entry->shape, waiting->entry.shape) &&
        (size == 9 ? repeats_downwards(entry->cells, 9) : repeats_downwards(entry->cells, size)) &&
        deliver_as_jigsaw(waiting->entry, entry->cells, options)) {
        waiting->is_waiting = false;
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
