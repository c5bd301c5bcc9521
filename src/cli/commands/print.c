#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/collection.h"
#include "game/deal.h"
#include "game/summary.h"
#include "io/complain.h"
#include "io/file.h"
#include "io/pdf.h"

enum {
    MAX_PRINTED = 10000
};

static io_pdf_puzzle describe(const nonet_grid *givens)
{
    io_pdf_puzzle puzzle = {.givens = givens, .solution = *givens};
    puzzle.verdict = nonet_solve(givens, &puzzle.solution);
    snprintf(puzzle.caption, sizeof puzzle.caption, "%.31s",
             game_puzzle_title(puzzle.verdict, game_grade(givens)).text);
    return puzzle;
}

static bool write_out(const char *path, const nonet_buffer *pdf)
{
    if (strcmp(path, "-") == 0)
        return fwrite(pdf->bytes, 1, (size_t)pdf->length, stdout) > 0;
    if (io_write_users_file(path, pdf->bytes, (size_t)pdf->length))
        return true;
    io_complain("%s", io_failure(path).text);
    return false;
}

static cli_status print_all(const cli_request *request, const cli_collection *all)
{
    const cli_option *per_page = &cli_options[CLI_PER_PAGE];
    io_pdf_options options = {.per_page =
                                  *per_page->choice((int)request->values[CLI_PER_PAGE]) - '0',
                              .letter = request->values[CLI_PAPER] != 0,
                              .solutions = cli_given(request, CLI_SOLUTIONS)};
    cli_status status = all->status;
    io_pdf_puzzle *puzzles = calloc((size_t)all->count, sizeof *puzzles);
    for (int i = 0; puzzles && i < all->count; i++) {
        puzzles[i] = describe(&all->puzzles[i]);
        if (puzzles[i].verdict != NONET_UNIQUE) {
            io_complain("puzzle %d has %s", i + 1,
                        puzzles[i].verdict == NONET_NONE ? "no solution" : "several solutions");
            status = cli_worse(status, CLI_NOT_UNIQUE);
        }
    }
    nonet_buffer pdf = {0};
    bool made = puzzles && io_make_pdf(puzzles, all->count, &options, &pdf);
    if (!made)
        io_complain("out of memory");
    if (!made || !write_out(request->texts[CLI_OUTPUT], &pdf))
        status = CLI_BAD_INPUT;
    nonet_buffer_free(&pdf);
    free(puzzles);
    return status;
}

static const char *objection_to(const cli_request *request)
{
    if (!io_can_make_pdf())
        return "print needs libharu, which this build lacks; install libhpdf-dev and build again";
    if (!cli_given(request, CLI_OUTPUT) || !request->texts[CLI_OUTPUT][0])
        return "print needs -o FILE.pdf";
    if (strcmp(request->texts[CLI_OUTPUT], "-") == 0 && isatty(STDOUT_FILENO))
        return "a PDF is not for a terminal; give -o FILE.pdf";
    for (int i = 0; i < request->operand_count; i++) {
        if (io_is_same_file(request->operands[i], request->texts[CLI_OUTPUT]))
            return "the PDF would replace one of its inputs";
    }
    return NULL;
}

cli_status cli_print_pdf(const cli_request *request)
{
    const char *objection = objection_to(request);
    if (objection) {
        io_complain("%s", objection);
        return CLI_BAD_INPUT;
    }
    cli_collection all = cli_collect(request);
    if (all.count > MAX_PRINTED)
        io_complain("one PDF holds at most %d puzzles", MAX_PRINTED);
    cli_status status =
        all.count > 0 && all.count <= MAX_PRINTED ? print_all(request, &all) : CLI_BAD_INPUT;
    free(all.puzzles);
    return status;
}
