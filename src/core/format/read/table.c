#include "core/format/read/table.h"

/* How well the lines of one kind fit a way and a width. */
static int support_for(const nonet_block_line *lines, int count, nonet_row_kind kind, nonet_way way,
                       int width)
{
    int support = 0;
    for (int i = 0; i < count; i++) {
        if (lines[i].row.kind == kind && lines[i].row.counts[way] == width)
            support += 3 + nonet_has(lines[i].row.clean, (int)way);
    }
    return support;
}

/* The way and width that most filled rows fit. */
static void choose_way(const nonet_input *input, const nonet_block_line *lines, int count,
                       bool is_final, nonet_table *table)
{
    int filled = 0;
    int others = 0;
    for (int i = 0; i < count; i++) {
        filled += lines[i].row.kind == NONET_FILLED;
        others += lines[i].row.kind == NONET_UNFILLED;
    }
    nonet_row_kind judges = filled > 0 ? NONET_FILLED : NONET_UNFILLED;
    int most = 1;
    for (nonet_way way = 0; way < NONET_WAYS; way++) {
        for (int i = 0, tried = 0; i < count; i++) {
            int width = lines[i].row.counts[way];
            int support =
                width > 0 && width != tried ? support_for(lines, count, judges, way, width) : 0;
            tried = width;
            bool may_be_square = is_final && filled <= width && width <= filled + others;
            /* A spreadsheet may be of any width, with its margins. */
            support = nonet_takes_size(input, width) || (way == NONET_BY_FIELD && width > 9)
                          ? 4 * support + may_be_square
                      : input->options.size && width != input->options.size + 1 ? 0
                                                                                : 2 * support;
            if (support > most) {
                most = support;
                table->way = way;
                table->width = width;
            }
        }
    }
}

static bool have_same_layout(const char *text, const char *other)
{
    while (*text && *other &&
           (*text == *other || (!nonet_is_one_of(*text, NONET_SEPARATORS) &&
                                !nonet_is_one_of(*other, NONET_SEPARATORS))))
        text++, other++;
    return !text[strspn(text, " ")] && !other[strspn(other, " ")];
}

/* A line of dashes is an empty row only among rows that use dashes for blanks and are laid out like
 * it. A line of separators is one only where blanks are not written. */
static bool is_empty_row(const nonet_block_line *lines, int count, const nonet_block_line *unfilled,
                         const nonet_table *table)
{
    char blank = unfilled->row.blank;
    bool fits = unfilled->row.counts[table->way] == table->width;
    bool any_filled = false;
    bool shares_blank = false;
    bool shares_layout = false;
    bool writes_blanks = false;
    bool leaves_blanks = false;

    for (const nonet_block_line *line = lines; line < lines + count; line++) {
        nonet_tokens tokens;
        if (line->row.kind != NONET_FILLED)
            continue;
        any_filled = true;
        shares_blank = shares_blank || line->row.blank == blank;
        shares_layout = shares_layout || have_same_layout(line->text, unfilled->text);
        if (blank || !nonet_cut(line->text, table->way, &tokens))
            continue;
        writes_blanks =
            writes_blanks || (tokens.written_blanks > 0 && (line->row.blank || table->width <= 9));
        for (int i = 2; i < tokens.count && i < NONET_MAX_CELLS; i++)
            leaves_blanks =
                leaves_blanks ||
                (tokens.cells[i].length && !tokens.cells[i - 1].length &&
                 tokens.cells[i - 1].text > line->text + strspn(line->text, NONET_SEPARATORS));
    }
    if (!any_filled || !blank)
        return fits && (leaves_blanks || !writes_blanks);
    return blank == '.' ? fits || shares_blank : fits && shares_blank && shares_layout;
}

static void find_rows(const nonet_block_line *lines, int count, nonet_table *table)
{
    int gap = 0;
    int longest_gap = 0;
    bool has_divider = false;
    for (const nonet_block_line *line = lines; line < lines + count && table->width > 0; line++) {
        nonet_row_kind kind = line->row.kind;
        bool is_row =
            kind == NONET_FILLED ||
            (kind == NONET_UNFILLED && is_empty_row(lines, count, line, table)) ||
            (table->way == NONET_BY_POSITION && line->row.counts[table->way] == table->width);
        gap = kind == NONET_GAP && !is_row ? gap + 1 : 0;
        longest_gap = gap > longest_gap ? gap : longest_gap;
        has_divider = has_divider || (!is_row && kind != NONET_GAP);
        if (!is_row)
            continue;
        table->rows[table->count].line = line;
        table->rows[table->count].gap_before = longest_gap;
        table->rows[table->count++].divider_before = has_divider;
        longest_gap = 0;
        has_divider = false;
    }
}

/* Labels count up from 0, 1 or A. `first` is set at index 0, and read after. */
static bool is_label(nonet_span token, int index, int *first)
{
    int value = nonet_token_value(token);
    if (index == 0)
        *first = value == NONET_ZERO                                ? 0
                 : value == 1 || (value == 10 && token.length == 1) ? value
                                                                    : -NONET_STRAY;
    return *first >= 0 && (value == NONET_ZERO ? 0 : value) == *first + index;
}

/* Whether the line numbers `size` columns, with `margin` empty ones to their right. */
static bool is_header(const nonet_block_line *line, nonet_way way, int size, int margin)
{
    nonet_tokens tokens;
    if (!nonet_cut(line->text, way, &tokens) || tokens.count < size + margin ||
        tokens.count > NONET_MAX_CELLS)
        return false;
    bool counts_up = true;
    for (int i = 0, first = 0; i < size; i++)
        counts_up =
            is_label(tokens.cells[tokens.count - margin - size + i], i, &first) && counts_up;
    return counts_up;
}

/* Which columns hold anything, and how many rows from `first` on count up in the label column. */
typedef struct {
    uint64_t columns;
    int cells, highest, labels;
} usage;

static usage usage_of(const nonet_table *table, int first, int label_column)
{
    usage used = {0};
    for (int i = first, first_label = 0; i < table->count; i++) {
        nonet_tokens tokens;
        if (!nonet_cut(table->rows[i].line->text, table->way, &tokens) ||
            tokens.count != table->width)
            continue;
        bool is_labelled = used.labels == i - first &&
                           is_label(tokens.cells[label_column], i - first, &first_label);
        used.labels += is_labelled;
        for (int column = 0; column < tokens.count && column < 64; column++) {
            nonet_span token = tokens.cells[column];
            int value = nonet_token_value(token);
            used.columns |= (uint64_t)(token.length > 0) << column;
            used.cells += token.length > 0;
            if (value > used.highest && value < NONET_ZERO && (*token.text | ' ') != 'x' &&
                !(column == label_column && is_labelled) &&
                (table->way != NONET_BY_WORD || value <= table->width))
                used.highest = value;
        }
    }
    return used;
}

static int value_at(const nonet_table *table, int row, int column)
{
    nonet_tokens tokens;
    nonet_cut(table->rows[row].line->text, table->way, &tokens);
    return column < tokens.count ? nonet_token_value(tokens.cells[column]) : NONET_STRAY;
}

/* Whether the columns from `left` to before `right` are a column of labels and a grid. */
static bool find_labels(const nonet_input *input, nonet_table *table, int left, int right)
{
    int size = right - left - 1;
    if (size < 3 || !nonet_takes_size(input, size) ||
        value_at(table, 3, left) != value_at(table, 2, left) + 1)
        return false;
    /* A line above the first label is the header, even if it is damaged. */
    bool has_header = is_header(table->rows[0].line, table->way, size, table->width - right) ||
                      usage_of(table, 0, left).labels < size;
    usage used = usage_of(table, has_header, left);
    if (used.labels < size || used.highest > size)
        return false;
    table->size = size;
    table->margin = table->least_margin = left + 1;
    table->has_header = has_header;
    return true;
}

static void find_columns(const nonet_input *input, nonet_table *table)
{
    int width = table->width;
    usage used = usage_of(table, 0, 0);
    int first = used.columns ? nonet_lowest(used.columns) : 0;
    int end = first;
    while (end < 64 && used.columns >> end)
        end++;
    if (find_labels(input, table, 0, width) ||
        (end - first < width && find_labels(input, table, first, end)))
        return;
    table->has_header = table->count >= width &&
                        table->rows[0].line->row.counts[table->way] <= width + 1 &&
                        is_header(table->rows[0].line, table->way, width, 0);
    if (width > 9 && used.highest <= 9 && used.cells >= 12 && used.columns >> first < 1 << 9 &&
        nonet_takes_size(input, 9)) {
        table->size = 9; /* a spreadsheet's margins are empty */
        table->margin = first < width - 9 ? first : width - 9;
        while (used.columns >> (table->least_margin + 9))
            table->least_margin++;
        return;
    }
    /* Grids side by side have too few digits for their width. Rows of sixteen may be whole 4x4s. */
    int size = used.highest > 6 ? 9 : used.highest > 4 ? 6 : 4;
    int gap = width > size && !(used.columns >> size & 1);
    if (used.highest > 2 && used.highest <= 9 && width != 16 && (width + gap) % (size + gap) == 0 &&
        (size == 9 || table->count == size) && nonet_takes_size(input, size)) {
        table->size = size;
        table->stride = size + gap;
    }
}

void nonet_make_table(const nonet_input *input, const nonet_block_line *lines, int count,
                      bool is_final, nonet_table *table)
{
    memset(table, 0, offsetof(nonet_table, rows));
    table->way = NONET_BY_CHARACTER;
    table->width = input->options.size;
    choose_way(input, lines, count, is_final, table);
    find_rows(lines, count, table);
    table->size = table->stride = table->width;
    if (table->count >= 4 && table->width > 3)
        find_columns(input, table);
}

int nonet_gather_rows(const nonet_table *table, int first, int column, nonet_tokens *tokens)
{
    int count = 0;
    for (tokens->count = 0; count < table->size && first + count < table->count; count++) {
        nonet_tokens row;
        if (!nonet_cut(table->rows[first + count].line->text, table->way, &row) ||
            row.count != table->width)
            break;
        memcpy(tokens->cells + tokens->count, row.cells + column,
               (size_t)table->size * sizeof *row.cells);
        tokens->count += table->size;
    }
    return count;
}
