#include "game/lesson.h"

#include <string.h>

#include "core/format/read/notations.h"
#include "core/generate/isomorph.h"
#include "core/hint/hint.h"
#include "core/hint/level.h"

/* assets/lessons.txt: paragraphs, indented under a line of the techniques that they belong to.
 * assets/practice.txt: lines of a technique and a position. */
#include "lessons.inc"

const char game_lesson_terms[] =
    "A house is a row, column or box. Two cells see each other if they share a house. A "
    "candidate is a digit that a cell could still take.";

static const char *next_line(const char *line)
{
    return line + strcspn(line, "\n") + (strchr(line, '\n') != NULL);
}

static bool is_about(const char *line, const nonet_technique *technique)
{
    for (size_t length; (length = strcspn(line, " \n")) > 0;
         line += length + (line[length] == ' ')) {
        if (length == strlen(technique->id) && strncmp(line, technique->id, length) == 0)
            return true;
    }
    return false;
}

/* The line with that index among those about the technique, or NULL. */
static const char *line_about(const char *text, const nonet_technique *technique, int index)
{
    for (const char *line = text; *line; line = next_line(line)) {
        if (is_about(line, technique) && index-- == 0)
            return line;
    }
    return NULL;
}

bool game_lesson_paragraph(const nonet_technique *technique, int index, nonet_phrase *paragraph)
{
    const char *line = line_about(lessons_txt, technique, index);
    paragraph->text[0] = '\0';
    while (line && *(line = next_line(line)) == ' ') {
        const char *words = line + strspn(line, " ");
        nonet_phrase_add(paragraph, "%s%.*s", paragraph->text[0] ? " " : "",
                         (int)strcspn(words, "\n"), words);
    }
    return line != NULL;
}

int game_example_count(const nonet_technique *technique)
{
    int count = 0;
    for (const char *line = practice_txt; *line; line = next_line(line))
        count += is_about(line, technique);
    return count;
}

void game_example_of(const nonet_technique *technique, uint64_t seed, game_example *example)
{
    nonet_rng rng = nonet_rng_seeded(seed, 0);
    int index = seed == 0 ? 0 : nonet_rng_below(&rng, game_example_count(technique));
    const char *line = line_about(practice_txt, technique, index) + strlen(technique->id);
    nonet_position position;
    nonet_read_hodoku_line(line, &example->puzzle, &position);
    /* An isomorph can tip the choice between techniques that tie; then another is tried. */
    for (int tries = 0; tries < 8; tries++) {
        if (seed != 0)
            nonet_shuffle_position(&example->puzzle, &position, &rng);
        nonet_board_init(&example->board, &position);
        example->board.unique = true;
        if (nonet_hint_find(&example->board, technique->level, &example->step) &&
            example->step.technique == technique)
            return;
    }
    nonet_hint_find_with(&example->board, technique, NULL, &example->step);
}

bool game_example_puzzle(const nonet_technique *technique, nonet_rng *rng, nonet_puzzle *puzzle)
{
    for (int tries = 0; tries < 50; tries++) {
        game_example example;
        game_example_of(technique, nonet_rng_next(rng), &example);
        *puzzle = example.puzzle;
        if (nonet_needs_technique(puzzle, technique))
            return true;
    }
    return false;
}

game_judgement game_judge(game_example *example, int cell, int digit)
{
    const nonet_board *board = &example->board;
    if (!nonet_has(board->candidates[cell], digit))
        return GAME_NO_CANDIDATE;
    nonet_grid solution;
    nonet_solve_puzzle(board->puzzle, &solution);
    bool places = game_example_is_placement(example);
    if ((solution.cells[cell] == digit) != places)
        return GAME_FALSE;
    nonet_highlight answer = {places ? NONET_PLACE : NONET_ELIMINATE, cell, nonet_bit(digit)};
    return nonet_hint_find_with(board, example->step.technique, &answer, &example->step)
               ? GAME_RIGHT
               : GAME_TRUE_OTHERWISE;
}
