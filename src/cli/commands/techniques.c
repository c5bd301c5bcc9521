#include <stdio.h>
#include <string.h>

#include "cli/spelling.h"
#include "cli/tutor.h"
#include "core/text/writer.h"
#include "game/lesson.h"
#include "io/complain.h"

enum {
    WIDTH = 79
};

static void print_paragraph(const char *text)
{
    putchar('\n');
    while (*text) {
        size_t length = strlen(text);
        if (length > WIDTH) {
            for (length = WIDTH; text[length] != ' '; length--)
                continue;
        }
        printf("%.*s\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void print_lesson(const nonet_technique *technique)
{
    printf("%s (%s)\n", technique->name, nonet_level_name(technique->level));
    nonet_phrase paragraph;
    for (int i = 0; game_lesson_paragraph(technique, i, &paragraph); i++)
        print_paragraph(paragraph.text);
    print_paragraph(game_lesson_terms);

    game_example example;
    game_example_of(technique, 0, &example);
    nonet_position position = nonet_board_position(&example.board);
    nonet_buffer text = {0};
    nonet_format_named("marks")->write(&(nonet_sheet){position.grid.shape,
                                                      .cells = position.grid.cells,
                                                      .removed = position.removed},
                                       &text);
    nonet_buffer_put(&text, "\n");
    cli_write_step(&example.board, &example.step, &text);
    printf("\n%s", nonet_buffer_text(&text));
    nonet_buffer_free(&text);
}

static void print_json(const nonet_technique *technique)
{
    json_t *lesson = json_array();
    nonet_phrase paragraph;
    for (int i = 0; game_lesson_paragraph(technique, i, &paragraph); i++)
        json_array_append_new(lesson, json_string(paragraph.text));
    json_t *json =
        json_pack("{s:s, s:s, s:s, s:o}", "technique", technique->id, "name", technique->name,
                  "level", nonet_level_name(technique->level), "lesson", lesson);
    json_dumpf(json, stdout, 0);
    putchar('\n');
    json_decref(json);
}

static void print_row(const nonet_technique *technique)
{
    printf("%-32s %-8s %s\n", technique->id, nonet_level_name(technique->level), technique->name);
}

cli_status cli_techniques(const cli_request *request)
{
    bool as_json = cli_given(request, CLI_JSON);
    if (request->operand_count == 0) {
        for (int i = 0; nonet_technique_at(i); i++)
            (as_json ? print_json : print_row)(nonet_technique_at(i));
        return CLI_OK;
    }
    const cli_option *ids = &cli_options[CLI_TECHNIQUE];
    const char *id = request->operands[0];
    int index = cli_choice_named(ids->choice, id);
    if (index < 0) {
        io_complain("no technique is called '%s'; %s", id,
                    cli_suggestion(ids->choice, id, "", "nonet techniques").text);
        return CLI_BAD_INPUT;
    }
    const nonet_technique *technique = nonet_technique_at(index);
    (as_json ? print_json : print_lesson)(technique);
    return CLI_OK;
}
