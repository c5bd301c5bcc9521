#include "core/format/writers/fpuzzles_rules.h"

#include <string.h>

#include "core/rules/rules.h"
#include "core/rules/shared/ray.h"

void nonet_separate_json(nonet_buffer *out)
{
    if (out->length > 0 && !strchr("[{", out->bytes[out->length - 1]))
        nonet_buffer_put(out, ",");
}

static void write_place(int row, int column, nonet_buffer *out)
{
    nonet_buffer_print(out, "\"R%dC%d\"", row + 1, column + 1);
}

static void write_cells(const uint16_t *cells, int count, int size, nonet_buffer *out)
{
    for (int i = 0; i < count; i++) {
        nonet_separate_json(out);
        write_place(cells[i] / size, cells[i] % size, out);
    }
}

static void write_cell_list(const uint16_t *cells, int count, int size, nonet_buffer *out)
{
    nonet_buffer_put(out, "\"cells\":[");
    write_cells(cells, count, size, out);
    nonet_buffer_put(out, "]");
}

static void write_line(const nonet_rule *rule, int size, nonet_buffer *out)
{
    int bulb_size = rule->type->key_shape == NONET_AS_ARROWS ? rule->value : 0;
    nonet_buffer_put(out, "\"lines\":[[");
    if (bulb_size > 0)
        write_cells(&(uint16_t){(uint16_t)nonet_arrow_start(rule, size)}, 1, size, out);
    write_cells(rule->cells + bulb_size, rule->count - bulb_size, size, out);
    nonet_buffer_put(out, "]]");
    if (bulb_size > 0) {
        nonet_buffer_put(out, ",");
        write_cell_list(rule->cells, bulb_size, size, out);
    }
}

static void write_ray(const nonet_rule *rule, int size, nonet_buffer *out)
{
    nonet_ray ray = nonet_ray_of(rule, size);
    nonet_buffer_put(out, "\"cell\":");
    write_place(ray.row, ray.column, out);
    if (rule->type->key_shape == NONET_AS_DIAGONAL_CLUES) {
        nonet_buffer_print(out, ",\"direction\":\"%c%c\",", ray.row_step > 0 ? 'D' : 'U',
                           ray.column_step > 0 ? 'R' : 'L');
        write_cell_list(rule->cells, rule->count, size, out);
    }
}

static void write_value(const nonet_rule *rule, int size, nonet_buffer *out)
{
    nonet_value_kind kind = rule->type->value_kind;
    if (kind == NONET_ROMAN_NUMERAL) {
        nonet_buffer_print(out, ",\"value\":\"%c\"", rule->value == 10 ? 'X' : 'V');
    } else if (kind == NONET_DIGIT_LIST) {
        int digits[NONET_MAX_LISTED_DIGITS];
        int count = nonet_unpack_digits(rule->value, digits);
        nonet_buffer_put(out, ",\"values\":[");
        for (int i = 0; i < count; i++)
            nonet_buffer_print(out, "%s%d", i > 0 ? "," : "", digits[i]);
        nonet_buffer_put(out, "]");
    } else if (kind == NONET_REQUIRED_NUMBER ||
               (kind == NONET_OPTIONAL_NUMBER &&
                rule->value != nonet_usual_value(rule->type, size))) {
        nonet_buffer_print(out, ",\"value\":\"%d\"", rule->value);
    }
}

static void write_item(const nonet_rule *rule, int size, nonet_buffer *out)
{
    nonet_key_shape shape = rule->type->key_shape;
    nonet_separate_json(out);
    nonet_buffer_put(out, "{");
    if (shape == NONET_AS_SINGLE_CELLS) {
        nonet_buffer_put(out, "\"cell\":");
        write_place(rule->cells[0] / size, rule->cells[0] % size, out);
    } else if (shape == NONET_AS_CELL_LISTS) {
        write_cell_list(rule->cells, rule->count, size, out);
    } else if (shape == NONET_AS_LINES || shape == NONET_AS_ARROWS) {
        write_line(rule, size, out);
    } else {
        write_ray(rule, size, out);
    }
    write_value(rule, size, out);
    nonet_buffer_put(out, "}");
}

/* Writes the rules of every type that has the key. */
static void write_member(const nonet_rule_list *rules, const char *key, int size, nonet_buffer *out)
{
    int count = 0;
    for (int i = 0; i < rules->count; i++) {
        nonet_rule rule = nonet_rule_at(rules, i);
        if (strcmp(rule.type->key, key) != 0)
            continue;
        if (rule.type->key_shape == NONET_AS_FLAG) {
            nonet_buffer_print(out, ",\"%s\":true", key);
            return;
        }
        if (count++ == 0)
            nonet_buffer_print(out, ",\"%s\":[", key);
        if (rule.type->key_shape == NONET_AS_LISTED_FLAG)
            nonet_buffer_print(out, "%s\"%s\"", count > 1 ? "," : "", rule.type->key_item);
        else
            write_item(&rule, size, out);
    }
    nonet_buffer_put(out, count > 0 ? "]" : "");
}

static bool is_first_with_key(const nonet_rule_type *type)
{
    int index = 0;
    while (strcmp(nonet_rule_type_at(index)->key, type->key) != 0)
        index++;
    return nonet_rule_type_at(index) == type;
}

static void write_drawn_lines(const nonet_rule_list *rules, int size, nonet_buffer *out)
{
    int count = 0;
    for (int i = 0; i < rules->count; i++) {
        nonet_rule rule = nonet_rule_at(rules, i);
        if (!rule.type->line_colour)
            continue;
        nonet_buffer_put(out, count++ == 0 ? ",\"line\":[{" : ",{");
        write_line(&rule, size, out);
        nonet_buffer_print(out, ",\"outlineC\":\"%s\",\"width\":0.25}", rule.type->line_colour);
    }
    nonet_buffer_put(out, count > 0 ? "]" : "");
}

void nonet_write_fpuzzles_rules(const nonet_rule_list *rules, int size, nonet_buffer *out)
{
    const nonet_rule_type *type;
    for (int i = 0; (type = nonet_rule_type_at(i)); i++) {
        if (!nonet_is_kept_in_grid(type) && is_first_with_key(type))
            write_member(rules, type->key, size, out);
    }
    write_drawn_lines(rules, size, out);
}
