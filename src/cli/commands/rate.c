#include "cli/solving.h"
#include "core/hint/level.h"
#include "io/rating_json.h"

static nonet_symbols spelling_of(const nonet_entry *entry)
{
    nonet_symbols symbols = {""};
    for (int cell = 0; cell < nonet_shape_cells(entry->shape); cell++)
        symbols.text[cell] = nonet_symbols_of(entry->alphabet)[entry->cells[cell]];
    return symbols;
}

static void say_verdict(const cli_puzzle *puzzle, const char *verdict)
{
    const nonet_entry *entry = puzzle->entry;
    if (cli_given(puzzle->request, CLI_JSON))
        cli_say_json(puzzle, json_pack("{s:s?, s:s, s:n}", "puzzle",
                                       entry->fault ? NULL : spelling_of(entry).text, "verdict",
                                       verdict, "rating"));
    else if (entry->fault)
        cli_say(puzzle, verdict);
    else
        nonet_buffer_print(&puzzle->output->text, "%s %s - -\n", spelling_of(entry).text, verdict);
}

static void say_rating(const cli_puzzle *puzzle, nonet_explainer_rating rating, nonet_level level)
{
    nonet_symbols symbols = spelling_of(puzzle->entry);
    if (cli_given(puzzle->request, CLI_JSON)) {
        json_t *answer = json_pack("{s:s, s:s}", "puzzle", symbols.text, "verdict", "unique");
        rating.out_of_memory |= json_object_update_new(answer, io_rating_json(rating, level)) != 0;
        cli_say_json(puzzle, answer);
    } else {
        nonet_buffer_print(&puzzle->output->text, "%s %s %s %s\n", symbols.text,
                           nonet_rating_text(rating).text, nonet_level_name(level),
                           rating.hardest ? rating.hardest : "-");
    }
    puzzle->output->text.failed |= rating.out_of_memory;
}

static cli_status answer(const cli_puzzle *puzzle)
{
    if (puzzle->entry->fault) {
        say_verdict(puzzle, "error");
        return CLI_BAD_INPUT;
    }
    int64_t count = cli_find_solutions(puzzle, 2, NULL, 0);
    nonet_position position = nonet_entry_position(puzzle->entry);
    if (count == 1)
        say_rating(puzzle, nonet_rate_position(&position, NONET_FULL_WORK, puzzle->deadline),
                   nonet_grade_position(&position, NONET_EXTREME));
    else
        say_verdict(puzzle, cli_outcome_name(count));
    return cli_status_of(count);
}

cli_status cli_rate(const cli_request *request)
{
    return cli_answer_each(request, &(cli_answerer){answer, 2, .cost = 256});
}
