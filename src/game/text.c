#include "game/text.h"

#include <ctype.h>
#include <string.h>

#include "core/rules/variants.h"

enum {
    SECONDS_IN_DAY = 24 * 60 * 60
};

int game_day_of(const struct tm *date)
{
    struct tm midnight = {
        .tm_year = date->tm_year, .tm_mon = date->tm_mon, .tm_mday = date->tm_mday};
    return (int)(timegm(&midnight) / SECONDS_IN_DAY);
}

nonet_phrase game_day_text(int day)
{
    struct tm date;
    nonet_phrase said;
    strftime(said.text, sizeof said.text, "%Y-%m-%d",
             gmtime_r(&(time_t){(time_t)day * SECONDS_IN_DAY}, &date));
    return said;
}

bool game_day_parse(const char *text, int *day)
{
    struct tm date = {0};
    if (!strptime(text, "%Y-%m-%d", &date))
        return false;
    *day = game_day_of(&date);
    return *day >= 0 && strcmp(game_day_text(*day).text, text) == 0; /* 30 February parses too */
}

nonet_phrase game_duration_text(int64_t milliseconds)
{
    long long seconds = milliseconds / 1000;
    if (seconds < 3600)
        return nonet_phrase_of("%lld:%02lld", seconds / 60, seconds % 60);
    return nonet_phrase_of("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

nonet_phrase game_level_title(nonet_level level)
{
    const char *name = nonet_level_name(level);
    return nonet_phrase_of("%c%s", toupper((unsigned char)name[0]), name + 1);
}

nonet_phrase game_puzzle_title(nonet_verdict verdict, nonet_level level)
{
    if (verdict == NONET_NO_VERDICT)
        return nonet_phrase_of("Your puzzle");
    if (verdict != NONET_UNIQUE)
        return nonet_phrase_of(verdict == NONET_NONE ? "No solution" : "Several solutions");
    return game_level_title(level);
}

nonet_phrase game_kind_title(const nonet_puzzle *puzzle, nonet_verdict verdict, nonet_level level)
{
    nonet_phrase state = game_puzzle_title(verdict, level);
    nonet_set variants = nonet_variants_of(puzzle);
    if (!variants)
        return state;
    nonet_phrase title = nonet_variant_names(variants);
    if (puzzle->geometry.size != 9)
        nonet_phrase_add(&title, " %dx%d", puzzle->geometry.size, puzzle->geometry.size);
    if (verdict != NONET_NO_VERDICT)
        nonet_phrase_add(&title, ", %c%s", tolower((unsigned char)state.text[0]), state.text + 1);
    return title;
}

nonet_phrase game_title(const game_state *game)
{
    if (!nonet_is_classic(&game->puzzle))
        return game_kind_title(&game->puzzle, game->verdict, game->level);
    int size = game->puzzle.geometry.size;
    nonet_phrase title = game->daily ? nonet_phrase_of("Daily %s", nonet_level_name(game->level))
                                     : game_puzzle_title(game->verdict, game->level);
    if (size != 9)
        nonet_phrase_add(&title, " %dx%d", size, size);
    return title;
}

game_summary game_summary_of(const game_state *game)
{
    game_summary summary = {.id = game->id,
                            .title = game_title(game),
                            .givens = game->puzzle.givens,
                            .grid = game_grid(game),
                            .result = game->result,
                            .is_loaded = true,
                            .readable = true};
    int empty = game->puzzle.geometry.cell_count - nonet_grid_filled(&summary.grid);
    summary.detail = game_shows_solution(game) ? nonet_phrase_of("solution shown")
                                               : nonet_phrase_of("%d to go", empty);
    nonet_phrase_add(&summary.detail, ", %s", game_duration_text(game->clock_ms).text);
    if (game->daily)
        nonet_phrase_add(&summary.detail, ", %s", game_day_text(game->daily).text);
    return summary;
}

bool game_is_unfinished(const game_state *game)
{
    return !game_is_complete(game) || (game_shows_solution(game) && game->history.made > 1);
}

nonet_phrase game_progress_text(const game_summary *game)
{
    if (!game_is_win(game->result.outcome))
        return game->readable ? game->detail : (nonet_phrase){""};
    return nonet_phrase_of("solved in %s%s", game_duration_text(game->result.clock_ms).text,
                           game->result.outcome == GAME_WON ? "" : ", with help");
}

nonet_phrase game_capitalised(const char *text)
{
    nonet_phrase capitalised = nonet_phrase_of("%s", text);
    capitalised.text[0] = (char)toupper((unsigned char)text[0]);
    return capitalised;
}

nonet_phrase game_as_sentence(const char *clause)
{
    return nonet_phrase_of("%s.", game_capitalised(clause).text);
}

nonet_phrase game_spell_out_cells(const char *text)
{
    static const char digits[] = "0123456789";
    nonet_phrase spelt = {""};
    for (const char *at = text; *at;) {
        int row = *at == 'r' ? (int)strspn(at + 1, digits) : 0;
        int column = row > 0 && at[row + 1] == 'c' ? (int)strspn(at + row + 2, digits) : 0;
        bool starts_sentence = at == text || (at - text >= 2 && at[-2] == '.');
        if (column > 0)
            nonet_phrase_add(&spelt, "%s %.*s column %.*s", starts_sentence ? "Row" : "row", row,
                             at + 1, column, at + row + 2);
        else
            nonet_phrase_add(&spelt, "%c", *at);
        at += column > 0 ? row + column + 2 : 1;
    }
    return spelt;
}
