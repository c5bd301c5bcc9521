/* Comments. A puzzle that is commented out stays so, unless the input has no other. In a block
 * comment a star is the margin. */
#include "core/format/parsers/parsers.h"

enum {
    MOST_HELD = 1 << 16
};

typedef struct {
    bool in_block;
    int64_t last_held; /* line */
} comments;

static bool claims(const nonet_parser *parser, const char *text)
{
    return ((const comments *)parser->state)->in_block || nonet_is_comment(text) ||
           strncmp(nonet_skip_spaces(text), "/*", 2) == 0;
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    bool *in_block = &((comments *)parser->state)->in_block;
    char *start = line.text + strspn(line.text, " \t");
    if (!nonet_is_comment(start)) {
        bool has_margin = *in_block && start[0] == '*' && (start[1] == ' ' || !start[1]);
        *in_block = (has_margin || start[0] == '/') && !strstr(start, "*/");
        *start = (char)(has_margin ? ' ' : *start);
        nonet_offer(parser + 1, line);
        return;
    }
    nonet_end_grid(parser->input);
    memset(start, ' ', strspn(start, "#%/"));
    char none[] = "";
    int64_t *last_held = &((comments *)parser->state)->last_held;
    while (parser->input->count == 0 && !parser->input->is_stopped &&
           parser->held.length < MOST_HELD && *last_held < line.number) {
        *last_held = parser->held.length == 0 ? line.number : *last_held + 1;
        nonet_hold(parser, (nonet_line){*last_held == line.number ? line.text : none, *last_held});
    }
}

static void end(nonet_parser *parser)
{
    for (nonet_parser *later = parser + 1; later <= parser->input->grid; later++) {
        if (later->type->end)
            later->type->end(later);
    }
    nonet_release(parser, parser->input->count == 0 ? parser + 1 : NULL);
}

const nonet_parser_type nonet_comment_parser = {NONET_CONTAINER, claims, read_line, end,
                                                sizeof(comments)};
