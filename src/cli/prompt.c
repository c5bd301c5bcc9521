#include "cli/prompt.h"

#include <stdio.h>
#include <string.h>

#include "core/text/line.h"
#include "core/text/writer.h"
#include "io/complain.h"

static void add_row(nonet_phrase *rows, const nonet_line *line, int size)
{
    for (int col = 0; col < size; col++) {
        nonet_set digits = line->row[col];
        nonet_phrase_add(rows, "%c",
                         nonet_symbol(nonet_is_single(digits) ? nonet_lowest(digits) : 0));
    }
    nonet_phrase_add(rows, "\n");
}

nonet_phrase cli_prompt_for_puzzle(void)
{
    int size = nonet_shape_size(NONET_CLASSIC);
    nonet_phrase rows = {""};
    fputs("Type the puzzle row by row, with . or 0 for a blank.\n", stderr);

    for (int row = 0; row < size;) {
        fprintf(stderr, "Row %d: ", row + 1);
        char typed[4096];
        if (!fgets(typed, sizeof typed, stdin)) {
            fputc('\n', stderr);
            break;
        }
        typed[strcspn(typed, "\r\n")] = '\0';
        nonet_line line;
        nonet_line_parse(typed, NONET_CLASSIC, &line);
        if (line.fault.text[0]) {
            io_complain("%s; type it again", line.fault.text);
        } else if (line.kind == NONET_LINE_PUZZLE && row == 0) {
            return nonet_phrase_of("%s", nonet_write(&line.position.grid, NONET_FORMAT_LINE).text);
        } else if (line.kind == NONET_LINE_ROW) {
            add_row(&rows, &line, size);
            row++;
        } else if (line.kind != NONET_LINE_FILLER) {
            io_complain("a row is %d digits and blanks; type it again", size);
        }
    }
    return rows;
}
