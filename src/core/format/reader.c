#include "core/format/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format/read/arrays.h"
#include "core/format/read/block.h"
#include "core/format/read/decoder.h"
#include "core/format/read/notations.h"
#include "core/format/read/whole.h"

/* A table with a header, such as a CSV file, and a puzzle in each record. What a table's header has
 * said. Starts zeroed. */
typedef struct {
    char delimiter; /* 0 until there is a header */
    int column;
} nonet_table;

static bool names_puzzles(nonet_span field)
{
    static const char *const names[] = {"puzzle",  "puzzles",  "quiz",
                                        "quizzes", "question", "questions"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (nonet_is_word(field.text, field.length, names[i]))
            return true;
    }
    return false;
}

static void note_header(nonet_table *table, const char *text)
{
    const char *delimiter = strpbrk(text, ",;\t|");
    for (int column = 0; delimiter && *text; column++) {
        nonet_span field = nonet_field_at(text, *delimiter);
        if (names_puzzles(nonet_bare(field))) {
            *table = (nonet_table){*delimiter, column};
            return;
        }
        text += field.length + (text[field.length] != '\0');
    }
}

/* The text is a record of the table. A header is noted, and left to be passed over as text. */
static bool read_record(nonet_sink *sink, nonet_table *table, const char *text, int64_t line)
{
    if (!strpbrk(text, "[{"))
        note_header(table, text);
    if (!table->delimiter || !strchr(text, table->delimiter))
        return false;
    nonet_span field = nonet_field_at(text, table->delimiter);
    for (int column = 0; column < table->column; column++)
        field = nonet_field_at(field.text + field.length + (field.text[field.length] != '\0'),
                               table->delimiter);
    return nonet_read_field(sink, field, text, line);
}

struct nonet_reader {
    nonet_sink sink;
    nonet_decoder decoder;
    nonet_arrays arrays;
    nonet_block block;
    nonet_table table;
    bool has_sections; /* as an .sdk file has */
    bool in_other_section;
    bool gave_up;
};

static void take_piece(void *context, const char *text, int64_t line, bool may_end_grid)
{
    nonet_reader *reader = context;
    nonet_profile profile = nonet_profile_of(text);
    if (nonet_read_notation(&reader->sink, text, line) ||
        nonet_read_words(&reader->sink, text, line) ||
        nonet_read_spaced(&reader->sink, text, line, &profile))
        return;
    if (profile.kind != NONET_TEXT)
        nonet_block_add(&reader->block, text, line, &profile);
    else if (may_end_grid)
        nonet_block_close(&reader->block);
}

/* Entries keep their order: the rows so far are settled before anything that follows them. */
static void close_block(void *block)
{
    nonet_block_close(block);
}

static bool is_comment(const char *text)
{
    bool numbers_a_puzzle = text[0] == '#' && nonet_is_digit(text[1]);
    if (strspn(text, "#123456789") >= 9 && strpbrk(text, "123456789") &&
        !text[strspn(text, "#123456789")])
        return false; /* its blanks are hashes, which is a fault */
    return (text[0] == '#' && !numbers_a_puzzle) || text[0] == '%' ||
           (text[0] == '/' && text[1] == '/');
}

/* Of a file in sections only [Puzzle] is read: [State] and the like hold a player's work. */
static bool is_passed_over(nonet_reader *reader, const char *text)
{
    size_t length = text[0] == '[' ? strspn(text + 1, NONET_ASCII_LETTERS " ") : 0;
    if (length < 2 || text[1 + length] != ']')
        return reader->in_other_section;
    bool is_puzzle = nonet_is_word(text + 1, length, "puzzle");
    reader->has_sections = reader->has_sections || is_puzzle;
    reader->in_other_section =
        !is_puzzle && (reader->has_sections || nonet_is_word(text + 1, length, "state"));
    return reader->in_other_section;
}

static void give_up(nonet_reader *reader, int64_t line, const char *why)
{
    nonet_emit_fault(&reader->sink, line, true, "%s", why);
    reader->gave_up = true;
}

/* Blanks out a forum's markup for quotations and code. */
static void drop_markup(char *text)
{
    static const char *const tags[] = {"[code]", "[/code]", "[CODE]", "[/CODE]", "```"};
    size_t quoting = strspn(text, "> ");
    if (memchr(text, '>', quoting))
        memset(text, ' ', quoting);
    for (int i = 0; i < COUNT_OF(tags); i++) {
        for (char *tag = text; (tag = strstr(tag, tags[i]));)
            memset(tag, ' ', strlen(tags[i]));
    }
}

static void take_line(nonet_reader *reader)
{
    char *text = reader->decoder.line.bytes;
    int64_t line = reader->decoder.line_number;
    drop_markup(text);
    const char *start = text + strspn(text, " \t");
    if (is_passed_over(reader, start) || (is_comment(start) && reader->arrays.depth == 0))
        nonet_block_close(&reader->block);
    else if (!read_record(&reader->sink, &reader->table, text, line) &&
             !nonet_arrays_take(&reader->arrays, text, line))
        give_up(reader, line,
                nonet_phrase_of("brackets are nested more than %d deep", NONET_MAX_NESTING).text);
}

nonet_reader *nonet_reader_new(int size, nonet_uniqueness_test test, nonet_entry_handler *handle,
                               void *context)
{
    nonet_reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    reader->sink = (nonet_sink){handle,
                                context,
                                size,
                                .test = test,
                                .before = close_block,
                                .before_context = &reader->block};
    reader->block.sink = &reader->sink;
    reader->arrays.take = take_piece;
    reader->arrays.context = reader;
    return reader;
}

/* Nearly all of a large file is lines of 81 digits and dots, and those need none of the stages.
 * Returns the length of such a line, with its end, or 0. */
static size_t take_plain_line(nonet_reader *reader, const char *bytes, size_t length)
{
    enum {
        CELLS = 81
    };
    size_t used = length > CELLS + 1 && bytes[CELLS] == '\r' ? CELLS + 2 : CELLS + 1;
    if (length < used || bytes[used - 1] != '\n' ||
        !nonet_decoder_is_between_lines(&reader->decoder) || reader->block.count > 0 ||
        reader->arrays.depth > 0 || reader->in_other_section ||
        (reader->sink.size != 0 && reader->sink.size != 9))
        return 0;
    uint8_t cells[CELLS];
    uint8_t highest = 0;
    for (int i = 0; i < CELLS; i++) {
        /* With no branch, this becomes a few vector instructions. */
        cells[i] = (uint8_t)((bytes[i] - '0') & -(bytes[i] != '.'));
        highest = cells[i] > highest ? cells[i] : highest;
    }
    if (highest > 9)
        return 0;
    reader->sink.count++;
    reader->sink.handle(&(nonet_entry){.line = ++reader->decoder.line_number,
                                       .one_line = true,
                                       .shape = NONET_9X9,
                                       .cells = cells},
                        reader->sink.context);
    return used;
}

static void react(nonet_reader *reader, nonet_decoded decoded)
{
    if (decoded == NONET_LINE_READY)
        take_line(reader);
    else if (decoded == NONET_UNREADABLE)
        give_up(reader, reader->decoder.line_number, reader->decoder.problem);
}

bool nonet_reader_feed(nonet_reader *reader, const char *bytes, size_t length)
{
    const char *end = bytes + length;
    while (bytes < end && !reader->gave_up) {
        size_t used = take_plain_line(reader, bytes, (size_t)(end - bytes));
        bytes += used;
        if (used == 0)
            react(reader, nonet_decode(&reader->decoder, &bytes, end));
    }
    return !reader->gave_up;
}

bool nonet_reader_holds_puzzle(const nonet_reader *reader)
{
    return nonet_block_is_whole(&reader->block);
}

void nonet_reader_release(nonet_reader *reader)
{
    if (nonet_reader_holds_puzzle(reader))
        nonet_block_close(&reader->block);
}

void nonet_reader_finish(nonet_reader *reader)
{
    if (!reader->gave_up)
        react(reader, nonet_decode_end(&reader->decoder));
    nonet_arrays_end(&reader->arrays);
    nonet_block_close(&reader->block);
    if (reader->sink.count == 0)
        nonet_emit_fault(&reader->sink, 0, false, "no puzzle found");
}

void nonet_reader_free(nonet_reader *reader)
{
    if (reader)
        nonet_buffer_free(&reader->decoder.line);
    free(reader);
}

typedef struct {
    nonet_grid *grid;
    nonet_error *error;
    bool seen, whole;
} first_entry;

static void keep_first(const nonet_entry *entry, void *context)
{
    first_entry *first = context;
    if (first->seen)
        return;
    first->seen = true;
    first->whole = !entry->fault;
    if (first->whole) {
        *first->grid = nonet_entry_grid(entry);
    } else if (first->error) {
        first->error->line = entry->line;
        snprintf(first->error->message, sizeof first->error->message, "%s", entry->fault);
    }
}

bool nonet_read_one(const char *text, size_t length, int size, nonet_uniqueness_test test,
                    nonet_grid *grid, nonet_error *error)
{
    first_entry first = {grid, error};
    nonet_reader *reader = nonet_reader_new(size, test, keep_first, &first);
    if (reader) {
        for (size_t at = 0, piece = 4096; at < length && !first.seen; at += piece)
            nonet_reader_feed(reader, text + at, length - at < piece ? length - at : piece);
        nonet_reader_finish(reader);
    } else {
        keep_first(&(nonet_entry){.fault = "out of memory"}, &first);
    }
    nonet_reader_free(reader);
    return first.whole;
}
