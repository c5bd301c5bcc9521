#include "cli/prompt.h"

#include <stdio.h>
#include <string.h>

#include "core/format/reader.h"
#include "io/complain.h"

typedef struct {
    nonet_phrase fault;
    int64_t line;
    int size;
} finding;

static void keep_first(const nonet_entry *entry, void *context)
{
    finding *found = context;
    if (!found->fault.text[0] && !found->size)
        *found = entry->fault ? (finding){nonet_phrase_of("%s", entry->fault), entry->line}
                              : (finding){.size = nonet_shape_size(entry->shape)};
}

static finding read_copies(const char *line, int copies, int size)
{
    finding found = {0};
    nonet_reader *reader = nonet_reader_new(size, keep_first, &found);
    for (int i = 0; reader && i < copies; i++)
        nonet_reader_feed(reader, line, strlen(line));
    if (reader)
        nonet_reader_finish(reader);
    nonet_reader_free(reader);
    return found;
}

size_t cli_prompt_for_puzzle(int size, char *text, size_t capacity)
{
    int rows = size ? size : nonet_shape_size(NONET_9X9);
    size_t length = 0;
    fputs("Type the puzzle row by row, with . or 0 for a blank.\n", stderr);
    for (int row = 0; row < rows;) {
        fprintf(stderr, "Row %d: ", row + 1);
        char *line = text + length;
        if (!fgets(line, (int)(capacity / (size_t)rows), stdin)) {
            fputc('\n', stderr);
            break;
        }
        if (row == 0 && read_copies(line, 1, size).size)
            return strlen(line);
        if (!line[strspn(line, " \t\r\n-+=|")]) /* a pasted grid may have rules */
            continue;
        /* A row is sound if a grid made of nothing else could be read. */
        finding found = read_copies(line, rows, rows);
        if (found.size) {
            length += strlen(line);
            row++;
        } else {
            io_complain("%s; type the row again",
                        found.line > 0
                            ? found.fault.text
                            : nonet_phrase_of("a row is %d digits and blanks", rows).text);
        }
    }
    return length;
}
