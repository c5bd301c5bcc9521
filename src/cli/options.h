/* The option table, and arguments parsed by it. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/cli.h"
#include "core/hint/technique.h"

typedef enum {
    CLI_NUMBER,
    CLI_LEVEL,
    CLI_TECHNIQUE,
    CLI_SYMMETRY,
    CLI_SEED,
    CLI_DAILY,
    CLI_FORMAT,
    CLI_FIRST,
    CLI_LIMIT,
    CLI_ALL,
    CLI_JSON,
    CLI_HELP,
    CLI_VERSION,
    CLI_OPTION_COUNT,
} cli_option_id;

/* An option is a switch, a choice among names, or else a whole number. */
typedef struct {
    const char *name;
    const char *argument; /* as help shows it; NULL for a switch */
    const char *summary;
    const char *(*choice)(int index); /* NULL past the last */
    uint64_t least, most, preset;
    char letter;
} cli_option;

extern const cli_option cli_options[CLI_OPTION_COUNT];

typedef struct {
    nonet_set given;                   /* of cli_option_id */
    uint64_t values[CLI_OPTION_COUNT]; /* a number, or the index of a choice */
    char **operands;
    int operand_count;
    cli_player *play;
} cli_request;

static inline bool cli_given(const cli_request *request, cli_option_id option)
{
    return nonet_has(request->given, (int)option);
}

/* That of --technique, or NULL. */
static inline const nonet_technique *cli_technique(const cli_request *request)
{
    return cli_given(request, CLI_TECHNIQUE)
               ? nonet_technique_at((int)request->values[CLI_TECHNIQUE])
               : NULL;
}

/* Fills in all of `request` but `play`. Complains and returns false if an argument is wrong. */
bool cli_parse(int argc, char **argv, cli_request *request);

/* "easy, medium or hard". */
nonet_phrase cli_choices(const cli_option *option);

#endif
