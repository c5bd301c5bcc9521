#include "core/format/read/arrays.h"

#include "core/base/bits.h"
#include "core/format/read/ascii.h"

static void end_grid(nonet_arrays *a, int64_t line)
{
    a->take(a->context, "end", line, true);
}

static bool is_nothing(const char *word, size_t length)
{
    return nonet_is_word(word, length, "null") || nonet_is_word(word, length, "none") ||
           nonet_is_word(word, length, "nil");
}

/* Whether each item is short enough to be one cell, such as 12, '.' or 5.0. */
static bool is_list(const char *text)
{
    for (size_t length; *(text += strspn(text, " \t,;\"'")); text += length) {
        length = strcspn(text, " \t,;\"'");
        if (*text == ':' || (length > 2 && !is_nothing(text, length) &&
                             (length > 4 || strncmp(text + length - 2, ".0", 2) != 0)))
            return false;
    }
    return true;
}

static void add_to_list(nonet_arrays *a, const char *text, int64_t line)
{
    if (a->list_length == 0)
        a->list_line = line;
    for (size_t length; *(text += strspn(text, " \t")); text += length) {
        size_t letters = strspn(text, NONET_ASCII_LETTERS);
        bool nothing = is_nothing(text, letters);
        length = nothing ? letters : 1;
        if (a->list_length + 3 > COUNT_OF(a->list))
            return; /* far too long for a puzzle already, and refused as that */
        a->list[a->list_length++] = (char)(nothing ? '.' : *text);
        if (nonet_is_one_of(text[length], " \t") || !text[length])
            a->list[a->list_length++] = ' ';
    }
}

void nonet_arrays_end(nonet_arrays *a)
{
    a->list[a->list_length] = '\0';
    a->list_length = 0;
    /* Some languages write a matrix as one list, with a semicolon after each row. */
    for (char *row = a->list, *end; *row; row = end) {
        end = row + strcspn(row, ";");
        bool is_row = strcspn(row, ", ") + 2 < (size_t)(end - row) || *row == ',';
        if (*end)
            *end++ = '\0';
        if (is_row)
            a->take(a->context, row, a->list_line, false);
        a->gave_row = a->gave_row || is_row;
    }
}

static bool names_solution(nonet_span key)
{
    static const char *const starts[] = {"solution", "solved", "answer", "state"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (key.length >= strlen(starts[i]) &&
            nonet_is_word(key.text, strlen(starts[i]), starts[i]))
            return true;
    }
    return false;
}

/* A string may hold a whole grid, with its line ends escaped. */
static void take_string(nonet_arrays *a, char *text, int64_t line)
{
    for (char *end; (end = strstr(text, "\\n")); text = end + 2) {
        *end = '\0';
        a->take(a->context, text, line, false);
    }
    if (*text)
        a->take(a->context, text, line, false);
}

static void take_item(nonet_arrays *a, char *item, int64_t line)
{
    item += strspn(item, " \t");
    size_t key_length = nonet_field_at(item, ':').length;
    bool has_key = item[key_length] == ':';
    nonet_span value = {has_key ? item + key_length + 1 : item};
    value = nonet_bare((nonet_span){value.text, strlen(value.text)});
    if (has_key) {
        bool solution = names_solution(nonet_bare((nonet_span){item, key_length}));
        a->skips_next = solution && value.length == 0;
        if (solution)
            return;
    }
    char *start = item + (value.text - item);
    start[value.length] = '\0';
    take_string(a, start, line);
    if (has_key && value.length > 0)
        end_grid(a, line);
}

/* Takes the text between two brackets, or between one and an end of the line. */
static void take_stretch(nonet_arrays *a, char *text, int64_t line)
{
    if (a->skipped_depth > 0 || !text[strspn(text, " \t,;")]) {
        if (a->list_length > 0)
            add_to_list(a, text, line);
    } else if (a->depth == 0) {
        a->take(a->context, text, line, false);
    } else if (a->innermost && is_list(text)) {
        add_to_list(a, text, line);
    } else {
        for (char *end; *text; text = end) {
            end = text + nonet_field_at(text, ',').length;
            if (*end)
                *end++ = '\0';
            take_item(a, text, line);
        }
    }
}

/* In prose a round bracket is common, so it counts only before something that a list holds. */
static bool opens(const char *text)
{
    return *text == '[' || *text == '{' ||
           (*text == '(' && (nonet_is_digit(text[1]) || nonet_is_one_of(text[1], "([\"'-")));
}

static void take_bracket(nonet_arrays *a, bool opening, int64_t line)
{
    nonet_arrays_end(a);
    if (opening && a->skips_next && a->skipped_depth == 0)
        a->skipped_depth = a->depth + 1;
    if (!opening && a->depth == a->skipped_depth)
        a->skipped_depth = 0;
    if (!opening && !a->innermost)
        end_grid(a, line);
    a->depth += opening ? 1 : -1;
    a->innermost = opening;
    a->skips_next = false;
}

static void drop_comments(char *text)
{
    bool may_close = true; /* one failed search for a comment's end is enough */
    for (char quote = 0; *text; text++) {
        bool opens_comment = may_close && !quote && text[0] == '/' && text[1] == '*';
        char *end = opens_comment ? strstr(text + 2, "*/") : NULL;
        may_close = may_close && (end || !opens_comment);
        if (quote && text[0] == '\\' && text[1])
            text++;
        else if (quote ? *text == quote : nonet_is_one_of(*text, "\"'"))
            quote = (char)(quote ? 0 : *text);
        else if (end)
            memset(text, ' ', (size_t)(end + 2 - text));
        else if (!quote && (strncmp(text, "# ", 2) == 0 || strncmp(text, "// ", 3) == 0 ||
                            strncmp(text, "<- ", 3) == 0))
            text[0] = text[1] = '\0';
    }
}

static bool take_brackets(nonet_arrays *a, char *text, int64_t line)
{
    bool was_open = a->depth > 0;
    a->gave_row = false;
    for (char *at = text; *at; at++) {
        bool opening = opens(at);
        if (!opening && !(a->depth > 0 && nonet_is_one_of(*at, "]})")))
            continue;
        *at = '\0';
        take_stretch(a, text, line);
        take_bracket(a, opening, line);
        if (a->depth > NONET_MAX_NESTING)
            return false;
        text = at + 1;
    }
    take_stretch(a, text, line);
    if (!was_open && !a->gave_row && a->depth == 0)
        end_grid(a, line); /* it was a title after all */
    return true;
}

static void take_tags(nonet_arrays *a, char *text, int64_t line)
{
    for (char *end; *text; text = end) {
        end = text + strcspn(text, "<");
        bool is_solution =
            *end && end[1] == '/' && names_solution((nonet_span){end + 2, strcspn(end + 2, "<>")});
        if (*end)
            *end++ = '\0';
        if (!is_solution && text[strspn(text, " \t")])
            a->take(a->context, text, line, true);
    }
}

static bool has_brackets(const char *text)
{
    while (*text && !opens(text))
        text++;
    return *text;
}

/* A bracket left open in prose must not swallow the grid that follows. */
static bool goes_on(const nonet_arrays *a, const char *text)
{
    const char *start = text + strspn(text, " \t");
    return a->depth > 0 && (!*start || nonet_is_one_of(*start, "#/") || strpbrk(text, ",]})\"'") ||
                            ((a->list_length > 0 || a->skipped_depth > 0) && is_list(text)));
}

bool nonet_arrays_take(nonet_arrays *a, char *text, int64_t line)
{
    if (text[strspn(text, " \t")] == '<') {
        take_tags(a, text, line);
        return true;
    }
    drop_comments(text);
    if (has_brackets(text) || goes_on(a, text))
        return take_brackets(a, text, line);
    nonet_arrays_end(a);
    a->depth = a->skipped_depth = 0;
    a->take(a->context, text, line, true);
    return true;
}
