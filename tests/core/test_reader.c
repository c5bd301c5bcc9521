#include <string.h>

#include "core/text/reader.h"
#include "core/text/writer.h"
#include "support/test.h"

#define ROWS_1_TO_3 "53..7....\n6..195...\n.98....6.\n"
#define ROWS_4_TO_9 "8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79\n"

static void note(const nonet_entry *entry, void *context)
{
    if (entry->position)
        nonet_phrase_add(context, "%s;", nonet_symbols_for(&entry->position->grid).text);
    else
        nonet_phrase_add(context, "%d: %s;", (int)entry->line, entry->fault);
}

/* The answer must not depend on how the input is cut into pieces. */
static void assert_reads(const char *text, const char *expected)
{
    for (size_t piece = 1; piece <= 4096; piece *= 8) {
        nonet_phrase seen = {""};
        nonet_reader reader;
        nonet_reader_start(&reader, note, &seen);
        for (size_t at = 0, length = strlen(text); at < length; at += piece)
            nonet_reader_feed(&reader, text + at, length - at < piece ? length - at : piece);
        nonet_reader_finish(&reader);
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

TEST(what_is_written_is_read_back)
{
    nonet_grid grid = grid_of(CLASSIC);
    for (nonet_format format = 0; format < NONET_FORMAT_COUNT; format++)
        assert_reads(nonet_write(&grid, format).text, CLASSIC ";");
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
    assert_reads("", "0: no puzzle found;");
}
