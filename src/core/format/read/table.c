#include "core/format/read/table.h"

#include "core/format/read/whole.h"

static bool names_puzzles(nonet_span field)
{
    static const char *const names[] = {"puzzle",  "puzzles",  "quiz",
                                        "quizzes", "question", "questions"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (nonet_is_word(field.text, field.length, names[i]))
            return true;
    }
    return false;
}

static void note_header(nonet_table *table, const char *text)
{
    const char *delimiter = strpbrk(text, ",;\t|");
    for (int column = 0; delimiter && *text; column++) {
        nonet_span field = nonet_field_at(text, *delimiter);
        if (names_puzzles(nonet_bare(field))) {
            *table = (nonet_table){*delimiter, column};
            return;
        }
        text += field.length + (text[field.length] != '\0');
    }
}

bool nonet_read_record(nonet_sink *sink, nonet_table *table, const char *text, int64_t line)
{
    if (!strpbrk(text, "[{"))
        note_header(table, text);
    if (!table->delimiter || !strchr(text, table->delimiter))
        return false;
    nonet_span field = nonet_field_at(text, table->delimiter);
    for (int column = 0; column < table->column; column++)
        field = nonet_field_at(field.text + field.length + (field.text[field.length] != '\0'),
                               table->delimiter);
    return nonet_read_field(sink, field, text, line);
}
