#include "io/fpuzzles.h"

#include "core/format/read/builder.h"
#include "core/rules/rules.h"
#include "core/solve/solver.h"

typedef struct {
    nonet_builder builder;
    int size;
    nonet_groups regions; /* -1 for a cell in none */
    nonet_set removed[NONET_MAX_CELLS];
    bool has_removed;
    uint8_t entries[NONET_MAX_CELLS]; /* the player's */
    nonet_set notes[NONET_MAX_CELLS];
    nonet_caption caption;
    bool has_drawings;
} reading;

// clang-format off
static const char *const keys_of_no_rule[] = {
    "size", "grid", "title", "author", "ruleset", "solution", "disabledlogic",
    "truecandidatesoptions", "highlightConflicts", "successMessage", NULL};
static const char *const drawing_keys[] = {"line", "text", "circle", "rectangle", "cage", NULL};
static const char *const cell_keys[] = {
    "value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks",
    "candidates", "c", "cArray", "highlight", "highlightArray", NULL};
static const char *const item_keys[] = {"cells", "value", "outlineC", "fontC", "baseC", "unique", NULL};
// clang-format on

static bool is_among(const char *key, const char *const *keys)
{
    while (*keys && strcmp(*keys, key) != 0)
        keys++;
    return *keys;
}

static bool is_empty(const json_t *value)
{
    return !value || json_is_null(value) || json_is_false(value) ||
           (json_is_array(value) && json_array_size(value) == 0) ||
           (json_is_object(value) && json_object_size(value) == 0) ||
           (json_is_string(value) && !*nonet_skip_spaces(json_string_value(value)));
}

/* The first member that holds something and is not among the keys; or NULL. */
static const char *unknown_key(json_t *object, const char *const *keys)
{
    const char *key;
    const json_t *member;
    json_object_foreach (object, key, member) {
        if (!is_among(key, keys) && !is_empty(member))
            return key;
    }
    return NULL;
}

/* A whole number, which may be written as a string; or -1. A huge one comes out merely large. */
static int number_in(const json_t *value)
{
    if (json_is_number(value)) {
        double number = json_number_value(value);
        return number > 9999 ? 9999 : number >= 0 && (int)number >= number ? (int)number : -1;
    }
    const char *text = nonet_skip_spaces(json_is_string(value) ? json_string_value(value) : "");
    int number = nonet_is_digit(*text) ? nonet_take_number(&text) : -1;
    return *nonet_skip_spaces(text) ? -1 : number;
}

/* The value as JSON, cut short, for a message. */
static nonet_phrase quoted(const json_t *value)
{
    nonet_phrase text = {""};
    size_t length = json_dumpb(value, text.text, sizeof text.text - 1, JSON_ENCODE_ANY);
    return nonet_phrase_of("%.30s%s", value ? text.text : "nothing", length > 30 ? "..." : "");
}

static const nonet_rule_type *type_with_key(const char *key)
{
    const nonet_rule_type *type;
    for (int i = 0; (type = nonet_rule_type_at(i)); i++) {
        if (type->key_shape != NONET_AS_REGIONS && strcmp(type->key, key) == 0)
            break;
    }
    return type;
}

bool io_is_fpuzzles(json_t *value)
{
    bool has_cells = false;
    bool names_puzzle = false;
    const char *key;
    const json_t *member;
    json_object_foreach (value, key, member) {
        if (type_with_key(key) && !is_empty(member))
            return true;
        has_cells = has_cells || json_is_object(json_array_get(json_array_get(member, 0), 0));
        names_puzzle = names_puzzle || nonet_names_puzzle((nonet_span){key, strlen(key)});
    }
    return has_cells && !names_puzzle &&
           (json_object_get(value, "size") || json_object_get(value, "grid"));
}

/* ---- The grid ---- */

/* Bit 0 stands for any item that is no digit of the grid. */
static nonet_set digits_in(const json_t *list, int size)
{
    nonet_set digits = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        int digit = number_in(json_array_get(list, i));
        digits |= nonet_bit(digit >= 1 && digit <= size ? digit : 0);
    }
    return digits;
}

static void refuse_member(reading *r, int cell, const json_t *object, const char *key,
                          const char *wanted)
{
    nonet_builder_fail(&r->builder, "\"%s\" at %s is %s, not %s", key,
                       nonet_cell_name(r->size, cell).text,
                       quoted(json_object_get(object, key)).text, wanted);
}

static void read_digits(reading *r, int cell, const json_t *object)
{
    const json_t *given = json_object_get(object, "given");
    int digit = number_in(json_object_get(object, "value"));
    bool is_digit = digit >= 1 && digit <= r->size;
    if (!is_empty(given) && !json_is_true(given))
        refuse_member(r, cell, object, "given", "true or false");
    else if (json_is_true(given) && !is_digit)
        refuse_member(r, cell, object, "value", "a digit of the grid");
    else if (is_digit)
        (json_is_true(given) ? r->builder.puzzle.givens.cells : r->entries)[cell] = (uint8_t)digit;

    nonet_set all = nonet_all_digits(r->size);
    const json_t *allowed = json_object_get(object, "givenPencilMarks");
    if (!is_empty(allowed)) {
        if (!json_is_array(allowed) || nonet_has(digits_in(allowed, r->size), 0))
            refuse_member(r, cell, object, "givenPencilMarks", "a list of the grid's digits");
        r->removed[cell] = all & ~digits_in(allowed, r->size);
        r->has_removed = true;
    }
    r->notes[cell] = all & (digits_in(json_object_get(object, "centerPencilMarks"), r->size) |
                            digits_in(json_object_get(object, "cornerPencilMarks"), r->size));
}

static void read_cell(reading *r, int cell, json_t *object)
{
    if (!json_is_object(object))
        nonet_builder_fail(&r->builder, "%s in \"grid\" is %s, not an object such as {}",
                           nonet_cell_name(r->size, cell).text, quoted(object).text);
    if (unknown_key(object, cell_keys))
        nonet_builder_fail(&r->builder, "%s has \"%.40s\", which Nonet does not know",
                           nonet_cell_name(r->size, cell).text, unknown_key(object, cell_keys));
    read_digits(r, cell, object);
    const json_t *region = json_object_get(object, nonet_jigsaw.key);
    r->regions.of[cell] = region ? number_in(region) : nonet_usual_region(r->size, cell);
    if (r->regions.of[cell] >= NONET_MAX_CELLS ||
        (r->regions.of[cell] < 0 && !json_is_null(region)))
        refuse_member(r, cell, object, nonet_jigsaw.key, "the number of a region");
}

/* The shape whose boxes the regions are; or else the usual one. */
static nonet_shape shape_of_regions(const reading *r)
{
    int size = r->size;
    int width = 1;
    while (width < size && r->regions.of[width] == r->regions.of[0])
        width++;
    nonet_shape shape = {size / width, width};
    bool fits = size % width == 0 && nonet_shape_is_valid(shape);
    for (int cell = 0; fits && cell < size * size; cell++) {
        int top = cell / size - cell / size % shape.box_rows;
        fits = r->regions.of[cell] == r->regions.of[top * size + cell % size - cell % width];
    }
    return fits ? shape : nonet_variant_shape(size);
}

/* Where some cells are in no region, the grid has no boxes and each region is an extra one. */
static void add_regions(reading *r)
{
    nonet_puzzle *puzzle = &r->builder.puzzle;
    int cell_count = r->size * r->size;
    uint16_t cells[NONET_MAX_CELLS];
    bool are_usual = true;
    for (int cell = 0; cell < cell_count; cell++)
        are_usual = are_usual && r->regions.of[cell] == nonet_usual_region(r->size, cell);
    if (are_usual)
        return;
    bool is_covered = nonet_group_cells(&r->regions, cell_count, -1, cells) == 0;
    nonet_grid givens = puzzle->givens;
    givens.shape = is_covered ? shape_of_regions(r) : (nonet_shape){1, r->size};
    nonet_puzzle_init(puzzle, &givens);
    if (is_covered) {
        nonet_builder_add_regions(&r->builder, &r->regions);
        return;
    }
    for (int label = 0; label < NONET_MAX_CELLS; label++) {
        int count = nonet_group_cells(&r->regions, cell_count, label, cells);
        if (count > 0)
            nonet_builder_add(&r->builder, (nonet_rule){&nonet_extra_region, 0, cells, count});
    }
}

static bool read_grid(reading *r, const json_t *rows)
{
    if ((int)json_array_size(rows) != r->size)
        return nonet_builder_fail(&r->builder, "\"grid\" has %zu rows, not %d",
                                  json_array_size(rows), r->size);
    for (int row = 0; row < r->size; row++) {
        const json_t *cells = json_array_get(rows, (size_t)row);
        if ((int)json_array_size(cells) != r->size)
            return nonet_builder_fail(&r->builder, "row %d of \"grid\" has %zu cells, not %d",
                                      row + 1, json_array_size(cells), r->size);
        for (int col = 0; col < r->size; col++)
            read_cell(r, row * r->size + col, json_array_get(cells, (size_t)col));
    }
    add_regions(r);
    return nonet_builder_is_sound(&r->builder);
}

/* ---- The rules ---- */

/* The cell with a name such as "R1C2"; or -1. */
static int cell_named(const json_t *name, int size)
{
    const char *text = json_is_string(name) ? json_string_value(name) : "";
    int place[2] = {0};
    for (int i = 0; i < 2 && (*text | ' ') == "rc"[i]; i++) {
        text++;
        place[i] = nonet_take_number(&text);
    }
    bool is_inside = place[0] >= 1 && place[0] <= size && place[1] >= 1 && place[1] <= size;
    return is_inside && !*text ? (place[0] - 1) * size + place[1] - 1 : -1;
}

/* Returns what is wrong with the item, or "". */
static nonet_phrase read_cell_list(reading *r, const nonet_rule_type *type, json_t *item)
{
    const json_t *names = json_object_get(item, "cells");
    const json_t *value = json_object_get(item, "value");
    uint16_t cells[NONET_MAX_CELLS];
    nonet_rule rule = {type, is_empty(value) ? 0 : number_in(value), cells};
    if (json_array_size(names) == 0 || json_array_size(names) > NONET_MAX_CELLS)
        return nonet_phrase_of("has %s \"cells\"", json_array_size(names) ? "too many" : "no");
    if (unknown_key(item, item_keys))
        return nonet_phrase_of("has \"%.40s\", which Nonet does not know",
                               unknown_key(item, item_keys));
    if (json_is_false(json_object_get(item, "unique")))
        return nonet_phrase_of("lets digits repeat, which is a rule that Nonet does not know");
    if (rule.value < 0)
        return nonet_phrase_of("has the value %s, which is not a whole number", quoted(value).text);
    for (size_t i = 0; i < json_array_size(names); i++) {
        int cell = cell_named(json_array_get(names, i), r->size);
        if (cell < 0)
            return nonet_phrase_of("has %s, which is not a cell from R1C1 to R%dC%d",
                                   quoted(json_array_get(names, i)).text, r->size, r->size);
        cells[rule.count++] = (uint16_t)cell;
    }
    nonet_builder_add(&r->builder, rule);
    return (nonet_phrase){""};
}

static void read_rules(reading *r, const nonet_rule_type *type, const json_t *value)
{
    bool is_flag = type->key_shape == NONET_AS_FLAG;
    if (is_flag ? !json_is_true(value) : !json_is_array(value))
        nonet_builder_fail(&r->builder, "\"%s\" is %s, not %s", type->key, quoted(value).text,
                           is_flag ? "true or false" : "a list");
    else if (is_flag)
        nonet_builder_add(&r->builder, (nonet_rule){type});
    for (size_t i = 0; i < json_array_size(value) && nonet_builder_is_sound(&r->builder); i++) {
        nonet_phrase fault = read_cell_list(r, type, json_array_get(value, i));
        if (fault.text[0])
            nonet_builder_fail(&r->builder, "item %zu of \"%s\" %s", i + 1, type->key, fault.text);
    }
}

/* A drawn cage may be no more than a place to keep the solution. */
static bool shows_something(const json_t *drawings)
{
    for (size_t i = 0; i < json_array_size(drawings); i++) {
        const char *label =
            json_string_value(json_object_get(json_array_get(drawings, i), "value"));
        if (!label || !nonet_names_solution((nonet_span){label, strlen(label)}))
            return true;
    }
    return false;
}

static void refuse_unknown_rules(reading *r, json_t *object)
{
    nonet_phrase names = {""};
    int count = 0;
    const char *key;
    const json_t *member;
    json_object_foreach (object, key, member) {
        if (is_among(key, drawing_keys))
            r->has_drawings = r->has_drawings || shows_something(member);
        else if (!is_empty(member) && !is_among(key, keys_of_no_rule) && !type_with_key(key) &&
                 count++ < 8)
            nonet_phrase_add(&names, "%s\"%.30s\"", count > 1 ? ", " : "", key);
    }
    if (count > 0)
        nonet_builder_fail(&r->builder, "the puzzle has %s that Nonet does not know: %s",
                           count == 1 ? "a rule" : "rules", names.text);
}

/* ---- Rules that only a person can read ---- */

static bool differs_from_stated(const nonet_grid *solution, const json_t *stated)
{
    int cell_count = nonet_shape_cells(solution->shape);
    for (int cell = 0; cell < cell_count && (int)json_array_size(stated) == cell_count; cell++) {
        int digit = number_in(json_array_get(stated, (size_t)cell));
        if (digit > 0 && digit != solution->cells[cell])
            return true;
    }
    return false;
}

/* Text and drawings mostly repeat what the keys say. If the keys alone do not make a sound puzzle,
 * they probably say more, and to call the puzzle broken would be a false verdict. */
static void refuse_unread_rules(reading *r, const json_t *object, nonet_budget budget)
{
    nonet_position position = nonet_position_of(&r->builder.puzzle);
    memcpy(position.removed, r->removed, sizeof r->removed);
    nonet_grid solution;
    int64_t count = nonet_find_solutions(
        &position, &(nonet_solver_options){.limit = 2, .solutions = &solution, .keep = 1}, budget);
    const char *place = !r->has_drawings      ? "text"
                        : r->caption.rules[0] ? "text or drawings"
                                              : "drawings";
    if (count == NONET_UNDECIDED)
        nonet_builder_fail(&r->builder,
                           "time ran out before it was known whether the puzzle "
                           "needs a rule that is only in its %s",
                           place);
    else if (count != 1 || differs_from_stated(&solution, json_object_get(object, "solution")))
        nonet_builder_fail(&r->builder,
                           "the puzzle seems to have a rule that Nonet cannot read, in its %s: "
                           "without it there %s",
                           place,
                           count == 0   ? "is no solution"
                           : count == 1 ? "is another solution than the one stated"
                                        : "are several solutions");
}

/* Keeps as many whole characters as fit. Control characters become spaces. */
static void copy_text(char *out, size_t room, const json_t *value, bool keeps_lines)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    text += strspn(text, " \t\r\n");
    size_t length = 0;
    for (const char *start = text; *text; start = text) {
        int32_t character = nonet_utf8_next(&text);
        bool is_kept = nonet_is_printable(character) || (keeps_lines && character == '\n');
        size_t width = is_kept ? (size_t)(text - start) : 1;
        if (length + width >= room)
            break;
        memcpy(out + length, is_kept ? start : " ", width);
        length += width;
    }
    out[length] = '\0';
}

static void read_puzzle(reading *r, const nonet_input *input, json_t *object)
{
    const json_t *size = json_object_get(object, "size");
    r->size = number_in(size);
    if (r->size < 0)
        nonet_builder_fail(&r->builder, "\"size\" is %s, not a whole number", quoted(size).text);
    if (r->size < 0 || !nonet_builder_start(&r->builder, input, nonet_variant_shape(r->size)))
        return;
    refuse_unknown_rules(r, object);
    if (!read_grid(r, json_object_get(object, "grid")))
        return;
    const nonet_rule_type *type;
    for (int i = 0; (type = nonet_rule_type_at(i)); i++) {
        if (type_with_key(type->key) && !is_empty(json_object_get(object, type->key)))
            read_rules(r, type, json_object_get(object, type->key));
    }
    nonet_caption *caption = &r->caption;
    copy_text(caption->title, sizeof caption->title, json_object_get(object, "title"), false);
    copy_text(caption->author, sizeof caption->author, json_object_get(object, "author"), false);
    copy_text(caption->rules, sizeof caption->rules, json_object_get(object, "ruleset"), true);
    if (nonet_builder_is_sound(&r->builder) && (caption->rules[0] || r->has_drawings))
        refuse_unread_rules(r, object, input->options.rules_budget);
}

void io_read_fpuzzles(nonet_input *input, json_t *object, int64_t line)
{
    reading r = {0};
    read_puzzle(&r, input, object);
    nonet_entry entry = nonet_builder_entry(&r.builder, line);
    if (!entry.fault) {
        entry.removed = r.has_removed ? r.removed : NULL;
        entry.needs_removed = r.has_removed;
        if (r.caption.title[0] || r.caption.author[0] || r.caption.rules[0])
            entry.caption = &r.caption;
    }
    nonet_emit(input, entry);
    if (!entry.fault)
        nonet_emit(input, (nonet_entry){.line = line,
                                        .shape = entry.shape,
                                        .cells = r.entries,
                                        .is_work = true,
                                        .notes = r.notes});
}

void io_read_fpuzzles_text(nonet_input *input, const char *json, int64_t line)
{
    json_error_t error;
    json_t *value = json_loads(json, JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &error);
    if (!value)
        nonet_emit_fault(input, line, true, "the f-puzzles JSON is broken at character %d: %s",
                         error.position, error.text);
    else if (!io_is_fpuzzles(value))
        nonet_emit_fault(input, line, true, "this JSON is not a puzzle of f-puzzles'");
    else
        io_read_fpuzzles(input, value, line);
    json_decref(value);
}
