#include "core/text/reader.h"

#include <string.h>

#include "core/text/line.h"

void nonet_reader_start(nonet_reader *reader, nonet_entry_handler *handle, void *context)
{
    *reader = (nonet_reader){.handle = handle, .context = context, .shape = NONET_CLASSIC};
}

static void emit(nonet_reader *reader, nonet_entry entry)
{
    reader->entry_count++;
    reader->handle(&entry, reader->context);
}

/* A grid stands for one entry, so only its first fault is reported. */
static void damage_grid(nonet_reader *reader, int64_t line, const char *fault)
{
    if (!reader->damaged)
        emit(reader, (nonet_entry){.fault = fault, .line = line});
    reader->damaged = true;
}

static void close_grid(nonet_reader *reader)
{
    int size = nonet_shape_size(reader->shape);
    if (reader->rows == 0)
        return;
    if (reader->rows != size)
        damage_grid(reader, reader->last_row_line,
                    nonet_phrase_of("the grid has %d row%s, not %d", reader->rows,
                                    reader->rows == 1 ? "" : "s", size)
                        .text);
    reader->position.givens = reader->position.grid;
    if (!reader->damaged)
        emit(reader, (nonet_entry){.position = &reader->position, .line = reader->first_row_line});
    reader->rows = 0;
    reader->damaged = false;
}

static void add_row(nonet_reader *reader, const nonet_line *line)
{
    int size = nonet_shape_size(reader->shape);
    if (reader->rows == 0) {
        reader->position = (nonet_position){.grid.shape = reader->shape};
        reader->first_row_line = reader->line_number;
    }
    reader->last_row_line = reader->line_number;
    if (line->fault.text[0])
        damage_grid(reader, reader->line_number, line->fault.text);

    for (int col = 0; col < size && !reader->damaged; col++) {
        int cell = reader->rows * size + col;
        if (nonet_is_single(line->row[col]))
            reader->position.grid.cells[cell] = (uint8_t)nonet_lowest(line->row[col]);
        else if (line->row[col])
            reader->position.removed[cell] = nonet_all_digits(size) & ~line->row[col];
    }
    if (++reader->rows == size)
        close_grid(reader);
}

/* A gap may part the bands of a grid. Anywhere else it ends one: rows are never borrowed from the
 * next grid. Rules may stand between any two rows. */
static bool ends_grid(const nonet_reader *reader, const nonet_line *line, const char *text)
{
    if (line->kind != NONET_LINE_FILLER)
        return line->kind != NONET_LINE_ROW;
    return text[strspn(text, " \t")] == '\0' && reader->rows > 1 &&
           reader->rows % reader->shape.box_rows != 0 && !reader->double_spaced;
}

static void take_line(nonet_reader *reader)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    reader->line_number++;
    reader->text[reader->length] = '\0';
    const char *text = reader->text;
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);

    nonet_line line;
    nonet_line_parse(text, reader->shape, &line);
    if (reader->too_long) {
        line.kind = NONET_LINE_PUZZLE;
        line.fault = nonet_phrase_of("the line is longer than %d bytes", NONET_MAX_LINE);
    }
    if (reader->rows == 1 && line.kind == NONET_LINE_ROW)
        reader->double_spaced = reader->line_number > reader->last_row_line + 1;
    if (ends_grid(reader, &line, text))
        close_grid(reader);

    if (line.kind == NONET_LINE_ROW)
        add_row(reader, &line);
    else if (line.kind == NONET_LINE_PUZZLE)
        emit(reader, (nonet_entry){.position = line.fault.text[0] ? NULL : &line.position,
                                   .fault = line.fault.text,
                                   .line = reader->line_number,
                                   .one_line = true});
    reader->length = 0;
    reader->too_long = false;
}

void nonet_reader_feed(nonet_reader *reader, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length && !reader->binary; i++) {
        char byte = bytes[i];
        if (byte == '\0') {
            reader->binary = true;
            reader->rows = 0;
            emit(reader, (nonet_entry){.fault = "this is not plain text in ASCII or UTF-8"});
        } else if (byte == '\r' || byte == '\n') {
            if (byte == '\r' || !reader->after_return)
                take_line(reader);
        } else if (reader->length == NONET_MAX_LINE) {
            reader->too_long = true;
        } else {
            reader->text[reader->length++] = byte;
        }
        reader->after_return = byte == '\r';
    }
}

void nonet_reader_finish(nonet_reader *reader)
{
    if (reader->length > 0 && !reader->binary)
        take_line(reader);
    close_grid(reader);
    if (reader->entry_count == 0)
        emit(reader, (nonet_entry){.fault = "no puzzle found"});
}

typedef struct {
    nonet_position *position;
    nonet_phrase *fault;
    int64_t seen;
    bool whole;
} first_entry;

static void keep_first(const nonet_entry *entry, void *context)
{
    first_entry *first = context;
    if (first->seen++ > 0)
        return;
    first->whole = entry->position != NULL;
    if (entry->position)
        *first->position = *entry->position;
    else if (entry->line > 0)
        *first->fault = nonet_phrase_of("line %lld: %s", (long long)entry->line, entry->fault);
    else
        *first->fault = nonet_phrase_of("%s", entry->fault);
}

bool nonet_read_one(const char *text, nonet_position *position, nonet_phrase *fault)
{
    first_entry first = {.position = position, .fault = fault};
    nonet_reader reader;
    nonet_reader_start(&reader, keep_first, &first);
    nonet_reader_feed(&reader, text, strlen(text));
    nonet_reader_finish(&reader);
    return first.whole;
}
