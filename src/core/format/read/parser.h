/* A parser reads one format. Each line goes to the first parser that claims it, which then owns its
 * errors. A container, such as JSON, passes on the pieces that would be lines of a plain file. */
#ifndef NONET_CORE_FORMAT_READ_PARSER_H
#define NONET_CORE_FORMAT_READ_PARSER_H

#include "core/base/buffer.h"
#include "core/format/entry.h"
#include "core/format/read/ascii.h"
#include "core/format/read/region_map.h"

typedef struct {
    char *text; /* ASCII; a parser may overwrite it */
    int64_t number;
    bool is_aside; /* as text, it does not end a grid: it may stand between the rows of an array */
    char *json;    /* as the decoder has it; or NULL */
} nonet_line;

/* The order in which parsers are asked. */
typedef enum {
    NONET_HOLDER,   /* holds lines until it knows that they are its own, and else passes them on */
    NONET_VERBATIM, /* a notation with brackets that a container would cut at; it takes pieces too
                     */
    NONET_CONTAINER,
    NONET_NOTATION, /* the first kind that is offered pieces */
    NONET_GENERAL,
} nonet_parser_rank;

typedef struct nonet_parser nonet_parser;

typedef struct nonet_parser_type {
    nonet_parser_rank rank;
    bool (*claims)(const nonet_parser *parser, const char *text); /* NULL: it claims all */
    void (*read)(nonet_parser *parser, nonet_line line);
    void (*end)(nonet_parser *parser); /* of the input; or NULL */
    size_t state_size;
} nonet_parser_type;

/* What the parsers of one input share. */
typedef struct nonet_input {
    nonet_reader_options options;
    nonet_parser *pieces, *grid; /* the first parser of pieces, and the last of all */
    int64_t count;               /* of entries */
    bool is_stopped;             /* the rest is not worth reading */
    bool is_nested;              /* within an array of source code */
    bool is_quiet;               /* what is being read need not be a puzzle, so it has no faults */
    bool reads_work;             /* grids are the player's, and not puzzles */
    nonet_waiting_puzzle waiting;
} nonet_input;

/* An input's parsers stand in an array, in the order of asking. */
struct nonet_parser {
    const nonet_parser_type *type;
    nonet_input *input;
    void *state;    /* starts zeroed */
    bool is_forced; /* the user named its format */
    nonet_buffer held;
    nonet_buffer held_json; /* the same lines as JSON has them, if that differs */
    int64_t held_from;
};

/* Offers the line to `first`, and to those after it. */
void nonet_offer(nonet_parser *first, nonet_line line);

static inline void nonet_pass_piece(const nonet_parser *parser, char *text, int64_t number,
                                    bool is_aside)
{
    nonet_offer(parser->input->pieces, (nonet_line){text, number, is_aside});
}

/* Adds the line, and its end, to those held. They must follow each other. */
void nonet_hold(nonet_parser *parser, nonet_line line);

/* Lets go of the held lines, offering each to `first` unless that is NULL. */
void nonet_release(nonet_parser *parser, nonet_parser *first);

/* Settles the rows so far. Emitting does so first, so that entries keep their order. */
void nonet_end_grid(nonet_input *input);

void nonet_emit(nonet_input *input, nonet_entry entry);
void nonet_emit_fault(nonet_input *input, int64_t line, bool one_line, const char *format, ...)
    NONET_FORMAT(4);

/* Emits a fault, and returns true, if a puzzle of that size cannot be read. */
bool nonet_refuse_size(nonet_input *input, int64_t line, bool one_line, int size);

static inline bool nonet_takes_size(const nonet_input *input, int size)
{
    return input->options.size
               ? size == input->options.size
               : size <= NONET_MAX_SIZE && nonet_shape_is_valid(nonet_shape_for(size));
}

/* A 9x9 with a player's work on it. Starts zeroed. */
typedef struct {
    uint8_t givens[81], entries[81];
    nonet_set notes[81], removed[81];
} nonet_played;

/* Emits the givens, unless they came before, and then the work. */
void nonet_emit_played(nonet_input *input, const nonet_played *game, int64_t line, bool has_givens);

bool nonet_is_comment(const char *text);
bool nonet_names_puzzle(nonet_span word);
bool nonet_names_solution(nonet_span word);

#endif
