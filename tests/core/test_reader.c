#include <string.h>

#include "core/format/formats.h"
#include "core/format/reader.h"
#include "io/reading.h"
#include "support/grids.h"
#include "support/test.h"

#define ROWS_1_TO_3 "53..7....\n6..195...\n.98....6.\n"
#define ROWS_4_TO_9 "8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79\n"

static void describe(const nonet_entry *entry, void *context)
{
    if (entry->fault) {
        nonet_phrase_add(context, "%d: %s;", (int)entry->line, entry->fault);
    } else {
        nonet_grid grid = nonet_entry_grid(entry);
        nonet_phrase_add(context, "%s;", nonet_grid_to_symbols(&grid).text);
    }
}

/* The answer must not depend on how the input is cut into pieces. */
static void assert_reads(const char *text, const char *expected)
{
    for (size_t piece = 1; piece <= 4096; piece *= 8) {
        nonet_phrase seen = {""};
        nonet_reader *reader = nonet_reader_new(&(nonet_reader_options){
            describe, &seen, 0, {nonet_is_quickly_unique, NONET_UNLIMITED}});
        for (size_t at = 0, length = strlen(text); at < length; at += piece)
            nonet_reader_feed(reader, text + at, length - at < piece ? length - at : piece);
        nonet_reader_finish(reader);
        nonet_reader_free(reader);
        ck_assert_str_eq(seen.text, expected);
    }
}

TEST(lines_and_grids_can_be_mixed)
{
    assert_reads(CLASSIC, CLASSIC ";");
    assert_reads("# two\r\n" CLASSIC " 4.5\r\nGrid 02\n" ROWS_1_TO_3 "---+---\n" ROWS_4_TO_9,
                 CLASSIC ";" CLASSIC ";");
    assert_reads(ROWS_1_TO_3 ROWS_4_TO_9 ROWS_1_TO_3 "\n" ROWS_4_TO_9, CLASSIC ";" CLASSIC ";");
}

typedef struct {
    const nonet_grid *expected;
    int right, wrong;
} tally;

static void compare(const nonet_entry *entry, void *context)
{
    tally *t = context;
    nonet_grid grid = entry->fault || entry->rules ? (nonet_grid){0} : nonet_entry_grid(entry);
    ++*(nonet_grid_equal(&grid, t->expected) ? &t->right : &t->wrong);
}

static void assert_reads_back(const nonet_grid *grid, const nonet_format *format)
{
    nonet_buffer text = {0};
    nonet_format_input input = nonet_format_input_of(start_of(grid));
    for (int copy = 0; copy < 3; copy++) {
        format->write(&input, &text);
        nonet_buffer_put(&text, format->one_line ? "" : "\n");
    }
    tally t = {grid};
    nonet_reader_options options = io_reader_options(NONET_UNLIMITED);
    options.handle = compare;
    options.context = &t;
    nonet_reader *reader = nonet_reader_new(&options);
    nonet_reader_feed(reader, text.bytes, (size_t)text.length);
    nonet_reader_finish(reader);
    nonet_reader_free(reader);
    REQUIRE(t.right == 3 && t.wrong == 0, "%d right and %d wrong as %s:\n%.1500s", t.right, t.wrong,
            format->name, text.bytes);
    nonet_buffer_free(&text);
}

TEST(what_is_written_is_read_back)
{
    const nonet_shape shapes[] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}, {2, 5},
                                  {3, 4}, {4, 3}, {4, 4}, {4, 5}, {5, 5}};
    const int blank_percents[] = {0, 3, 30, 60, 80, 100};
    nonet_rng rng = nonet_rng_seeded(1, 0);
    for (int round = 0; round < trials(COUNT_OF(shapes) * COUNT_OF(blank_percents)); round++) {
        nonet_shape shape = shapes[round % COUNT_OF(shapes)];
        int blanks =
            nonet_shape_cells(shape) * blank_percents[round % COUNT_OF(blank_percents)] / 100;
        nonet_grid grid = patterned_puzzle(shape, &rng, blanks);
        for (int i = 0; nonet_format_at(i); i++) {
            if (!nonet_format_error(nonet_format_at(i), classic(&grid)))
                assert_reads_back(&grid, nonet_format_at(i));
        }
    }
}

TEST(a_fault_names_its_line_and_spares_its_neighbours)
{
    assert_reads(CLASSIC "\n" CLASSIC "1\n" CLASSIC,
                 CLASSIC ";2: the puzzle has 82 cells, not 81;" CLASSIC ";");
    assert_reads("53..7....\n6..195..\n.98....6.\n" ROWS_4_TO_9 CLASSIC,
                 "2: the row has 8 cells, not 9;" CLASSIC ";");
    assert_reads("53..7....\n6..l95...\n.98....6.\n" ROWS_4_TO_9,
                 "2: 'l' in cell 4 of the row is not a digit or a blank;");
    assert_reads(ROWS_4_TO_9, "6: the grid has 6 rows, not 9;");
    assert_reads(ROWS_1_TO_3 ROWS_4_TO_9 "12.......\n", "10: the grid has 10 rows, not 9;");
    assert_reads(ROWS_1_TO_3 "\n" ROWS_1_TO_3 ROWS_4_TO_9,
                 "3: the grid has 3 rows, not 9;" CLASSIC ";");
    assert_reads("", "0: no puzzle found;");
}

TEST(at_a_pause_only_a_puzzle_that_may_need_regions_waits_for_them)
{
    const char *const lines[][2] = {
        {CLASSIC "\n", CLASSIC ";"},
        {"......8.4.6.1..3..3.2.5........4..6.......5............97.....3......7.......215.\n", ""},
        {"111122333112222333111442353666422553676444555776484555766488999767889999777888899\n",
         "2: this is jigsaw Sudoku, which has other rules;"}};
    nonet_phrase seen;
    nonet_reader *reader = nonet_reader_new(
        &(nonet_reader_options){describe, &seen, 0, {nonet_is_quickly_unique, NONET_UNLIMITED}});
    for (int i = 0; i < COUNT_OF(lines); i++) {
        seen.text[0] = '\0';
        nonet_reader_feed(reader, lines[i][0], strlen(lines[i][0]));
        nonet_reader_flush(reader);
        ck_assert_str_eq(seen.text, lines[i][1]);
    }
    nonet_reader_free(reader);
}
