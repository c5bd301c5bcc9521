/* f-puzzles JSON, on one line. Each type of rule says under which key it goes, and in what shape.
 */
#include "core/format/lz_string.h"
#include "core/format/read/ascii.h"
#include "core/format/read/decoder.h"
#include "core/format/read/groups.h"
#include "core/format/writer.h"
#include "core/format/writers/fpuzzles_rules.h"
#include "core/rules/rules.h"

/* In ASCII alone, so that it reads the same in any encoding. */
static void write_text(const char *key, const char *text, nonet_buffer *out)
{
    if (!*text)
        return;
    nonet_buffer_print(out, ",\"%s\":\"", key);
    while (*text) {
        int32_t character = nonet_utf8_next(&text);
        if (character == '"' || character == '\\' || character == '\n')
            nonet_buffer_print(out, "\\%c", character == '\n' ? 'n' : character);
        else if (character >= ' ' && character <= '~')
            nonet_buffer_repeat(out, (char)character, 1);
        else if (nonet_is_printable(character))
            nonet_add_as_escape(out, character);
    }
    nonet_buffer_put(out, "\"");
}

/* What the cell's given candidates allow. */
static nonet_set allowed_at(const nonet_format_input *input, int cell)
{
    nonet_set allowed = nonet_all_digits(input->geometry->size);
    for (int i = 0; input->rules && i < input->rules->count; i++) {
        nonet_rule rule = nonet_rule_at(input->rules, i);
        if (rule.type->key_shape == NONET_AS_CELL_DIGITS && rule.cells[0] == cell)
            allowed &= (nonet_set)rule.value;
    }
    return allowed;
}

static void write_cell(const nonet_format_input *input, const nonet_grid *grid, int cell,
                       nonet_buffer *out)
{
    const nonet_geometry *geometry = input->geometry;
    int size = geometry->size;
    nonet_separate_json(out);
    nonet_buffer_put(out, "{");
    if (grid->cells[cell])
        nonet_buffer_print(out, "\"value\":%d,\"given\":true", grid->cells[cell]);

    int region = nonet_house_of(geometry, cell, NONET_BOX) - nonet_house_at(geometry, NONET_BOX, 0);
    if (region != nonet_usual_region(size, cell)) {
        nonet_separate_json(out);
        nonet_buffer_print(out, "\"%s\":%d", nonet_jigsaw.key, region);
    }
    nonet_set removed = input->removed && !grid->cells[cell] ? input->removed[cell] : 0;
    nonet_set allowed = allowed_at(input, cell);
    if (removed & ~nonet_digits_seen(grid, geometry, cell))
        allowed &= ~removed;
    if (allowed != nonet_all_digits(size)) {
        /* An empty list would allow every digit, so a digit that no grid has stands for none. */
        allowed = allowed ? allowed : nonet_bit(0);
        nonet_separate_json(out);
        nonet_buffer_print(out, "\"%s\":[", nonet_given_candidates.key);
        FOR_EACH_BIT (digit, allowed) {
            nonet_separate_json(out);
            nonet_buffer_print(out, "%d", digit);
        }
        nonet_buffer_put(out, "]");
    }
    nonet_buffer_put(out, "}");
}

void nonet_write_fpuzzles(const nonet_format_input *input, nonet_buffer *out)
{
    int size = input->geometry->size;
    nonet_grid grid = {.shape = input->geometry->shape};
    memcpy(grid.cells, input->cells, (size_t)input->geometry->cell_count);
    nonet_buffer_print(out, "{\"size\":%d", size);
    if (input->caption) {
        write_text("title", input->caption->title, out);
        write_text("author", input->caption->author, out);
        write_text("ruleset", input->caption->rules, out);
    }
    nonet_buffer_put(out, ",\"grid\":[");
    for (int row = 0; row < size; row++) {
        nonet_separate_json(out);
        nonet_buffer_put(out, "[");
        for (int col = 0; col < size; col++)
            write_cell(input, &grid, row * size + col, out);
        nonet_buffer_put(out, "]");
    }
    nonet_buffer_put(out, "]");
    if (input->rules)
        nonet_write_fpuzzles_rules(input->rules, size, out);
    nonet_buffer_put(out, "}\n");
}

void nonet_write_sudokupad_link(const nonet_format_input *input, nonet_buffer *out)
{
    nonet_format_input puzzle = *input;
    puzzle.removed = NULL;
    nonet_buffer json = {0};
    nonet_write_fpuzzles(&puzzle, &json);
    out->failed = out->failed || json.failed;
    if (!json.failed) {
        json.bytes[json.length - 1] = '\0'; /* the line's end */
        nonet_buffer_put(out, "https://sudokupad.app/fpuzzles");
        nonet_lz_compress(json.bytes, out);
        nonet_buffer_put(out, "\n");
    }
    nonet_buffer_free(&json);
}
