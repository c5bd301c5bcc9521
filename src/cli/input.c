#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/prompt.h"
#include "io/complain.h"

typedef struct {
    cli_puzzle puzzle;
    cli_answerer *answer;
    cli_status worst;
} walk;

void cli_remark(const cli_puzzle *puzzle, const char *message)
{
    if (puzzle->entry->line > 0)
        io_complain("%s:%" PRId64 ": %s", puzzle->source, puzzle->entry->line, message);
    else
        io_complain("%s: %s", puzzle->source, message);
}

static void handle(const nonet_entry *entry, void *context)
{
    walk *w = context;
    w->puzzle.entry = entry;
    if (!entry->position) {
        cli_remark(&w->puzzle, entry->fault);
        w->worst = CLI_BAD_INPUT;
    }
    cli_status status = w->answer(&w->puzzle);
    if (status > w->worst)
        w->worst = status;
    w->puzzle.index++;
}

static void cannot_read(walk *w, const char *name)
{
    io_complain("%s: %s", name, strerror(errno));
    w->worst = CLI_BAD_INPUT;
}

static void read_descriptor(walk *w, int descriptor, const char *name)
{
    w->puzzle.source = name;
    nonet_reader reader;
    nonet_reader_start(&reader, handle, w);

    char bytes[1 << 16];
    ssize_t length;
    while ((length = read(descriptor, bytes, sizeof bytes)) > 0) {
        nonet_reader_feed(&reader, bytes, (size_t)length);
        /* The writer of a pipe may be waiting for these answers before it sends more. */
        if (fflush(stdout) != 0 || reader.binary)
            return;
    }
    if (length < 0)
        cannot_read(w, name);
    else
        nonet_reader_finish(&reader);
}

static void read_text(walk *w, const char *text, const char *name)
{
    w->puzzle.source = name;
    nonet_reader reader;
    nonet_reader_start(&reader, handle, w);
    nonet_reader_feed(&reader, text, strlen(text));
    nonet_reader_finish(&reader);
}

static void read_standard_input(walk *w)
{
    if (isatty(STDIN_FILENO))
        read_text(w, cli_prompt_for_puzzle().text, "<stdin>");
    else
        read_descriptor(w, STDIN_FILENO, "<stdin>");
}

/* Tells a puzzle, even a mistyped one, from the name of a file that is not there. */
static bool looks_like_puzzle(const char *text)
{
    size_t cells = 0;
    for (const char *c = text; *c; c++)
        cells += strchr("0123456789._*-|, \n", *c) != NULL;
    return cells >= 16 && cells * 4 >= strlen(text) * 3;
}

static void read_operand(walk *w, const char *operand)
{
    if (strcmp(operand, "-") == 0) {
        read_standard_input(w);
        return;
    }
    int descriptor = open(operand, O_RDONLY);
    if (descriptor >= 0) {
        read_descriptor(w, descriptor, operand);
        close(descriptor);
    } else if (looks_like_puzzle(operand)) {
        read_text(w, operand, "<argument>");
    } else {
        cannot_read(w, operand);
    }
}

cli_status cli_answer_each(const cli_request *request, cli_answerer *answer, void *context)
{
    walk w = {.puzzle = {.request = request, .context = context}, .answer = answer};
    if (request->operand_count == 0)
        read_standard_input(&w);
    for (int i = 0; i < request->operand_count; i++)
        read_operand(&w, request->operands[i]);
    return w.worst;
}
