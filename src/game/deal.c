#include "game/deal.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/format/writer.h"
#include "core/generate/generate.h"
#include "core/generate/isomorph.h"
#include "game/draft.h"
#include "game/text.h"

/* The files of assets/puzzles, one puzzle a line, which the build turns into arrays. */
#include "puzzles.inc"

static const struct {
    const char *lines;
    int length;
} banks[NONET_LEVEL_COUNT] = {
    [NONET_EASY] = {easy_txt, sizeof easy_txt},
    [NONET_MEDIUM] = {medium_txt, sizeof medium_txt},
    [NONET_HARD] = {hard_txt, sizeof hard_txt},
    [NONET_EXPERT] = {expert_txt, sizeof expert_txt},
    [NONET_MASTER] = {master_txt, sizeof master_txt},
    [NONET_EXTREME] = {extreme_txt, sizeof extreme_txt},
};

static int line_length(void)
{
    return nonet_shape_cells(NONET_9X9) + 1;
}

int game_bank_count(nonet_level level)
{
    return banks[level].length / line_length();
}

nonet_grid game_bank_at(nonet_level level, int index)
{
    nonet_grid puzzle = {.shape = NONET_9X9};
    int offset = index * line_length();
    nonet_grid_from_symbols(banks[level].lines + offset, NONET_9X9, &puzzle);
    return puzzle;
}

nonet_grid game_bank_pick(nonet_level level, uint64_t seed)
{
    nonet_rng rng = nonet_rng_seeded(seed, level);
    nonet_grid puzzle = game_bank_at(level, nonet_rng_below(&rng, game_bank_count(level)));
    return nonet_random_isomorph(&puzzle, &rng);
}

game_id game_id_of(uint64_t serial)
{
    game_id id = {""};
    snprintf(id.text, sizeof id.text, "%016" PRIx64, serial);
    return id;
}

static nonet_generator_options options_for(game_order order)
{
    return (nonet_generator_options){.shape = order.shape,
                                     .level = order.level,
                                     .symmetry = NONET_SYMMETRY_ROTATIONAL,
                                     .variants = order.variants};
}

nonet_phrase game_order_error(game_order order)
{
    nonet_generator_options options = options_for(order);
    return nonet_generator_error(&options);
}

bool game_deal(game_state *game, game_order order, uint64_t seed, uint64_t serial,
               nonet_budget budget)
{
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, &(nonet_grid){.shape = order.shape});
    nonet_generator_options options = options_for(order);
    if (!order.variants && nonet_is_classic_9x9(&puzzle))
        puzzle.givens = game_bank_pick(order.level, seed);
    else if (!nonet_generate_one(&options, seed, &puzzle, budget))
        return false;
    game_start(game, &puzzle, order.level);
    game->id = game_id_of(serial);
    return true;
}

void game_deal_own(game_state *game, const nonet_puzzle *puzzle, uint64_t serial)
{
    game_start(game, puzzle, NONET_UNGRADED);
    game->id = game_id_of(serial);
    game->own = true;
}

game_status game_import_work(game_state *game, const game_imported_cell *work, int count,
                             int puzzle)
{
    game_draft next = game_draft_of(game);
    for (int i = 0; i < count; i++) {
        const game_imported_cell *each = &work[i];
        if (each->puzzle != puzzle || game_is_given(game, each->cell))
            continue;
        game_cell *cell = &next.cells[each->cell];
        cell->digit = each->digit ? each->digit : cell->digit;
        cell->notes |= each->notes;
        game_rule_out(cell, each->removed);
    }
    /* What was ruled out shows as the notes that are left. */
    nonet_grid grid = game->puzzle.givens;
    const nonet_geometry *geometry = &game->puzzle.geometry;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        grid.cells[cell] = (uint8_t)(grid.cells[cell] | next.cells[cell].digit);
    for (game_cell *cell = next.cells; cell < next.cells + geometry->cell_count; cell++) {
        nonet_set open = nonet_all_digits(geometry->digit_count) &
                         ~nonet_digits_seen(&grid, geometry, (int)(cell - next.cells));
        if (cell->removed && !cell->notes && !cell->digit)
            cell->notes = open & ~cell->removed;
        cell->removed &= cell->digit ? 0 : open;
        game->view.prefers_notes_layout = game->view.prefers_notes_layout || cell->notes;
    }
    return game_commit(game, GAME_ENTER, -1, &next);
}

static uint64_t hash_with(uint64_t hash, int value)
{
    nonet_rng rng = nonet_rng_seeded(hash, (uint64_t)value);
    return nonet_rng_next(&rng);
}

static uint64_t hash_with_rule(uint64_t hash, const nonet_rule *rule)
{
    for (const char *letter = rule->type->id; *letter; letter++)
        hash = hash_with(hash, *letter);
    hash = hash_with(hash_with(hash, rule->value), rule->count);
    for (int i = 0; i < rule->count; i++)
        hash = hash_with(hash, rule->cells[i]);
    return hash;
}

game_id game_collection_id(const game_compact_puzzle *puzzle)
{
    const nonet_grid *givens = &puzzle->givens;
    uint64_t hash = puzzle->rule_count > 0 ? (uint64_t)givens->shape.box_rows : 0;
    for (int cell = 0; cell < nonet_shape_cells(givens->shape); cell++)
        hash = hash_with(hash, givens->cells[cell]);
    for (int i = 0; i < puzzle->rule_count; i++)
        hash = hash_with_rule(hash, &puzzle->rules[i]);
    game_id id = {""};
    snprintf(id.text, sizeof id.text, "own-%016" PRIx64, hash);
    return id;
}

game_id game_daily_id(int day)
{
    game_id id = {""};
    snprintf(id.text, sizeof id.text, "daily-%.10s", game_day_text(day).text);
    return id;
}

void game_deal_daily(game_state *game, int day)
{
    /* As in a newspaper, the week starts gently. Day 0 was a Thursday. */
    static const nonet_level from_monday[] = {NONET_EASY, NONET_EASY, NONET_MEDIUM, NONET_MEDIUM,
                                              NONET_HARD, NONET_HARD, NONET_EXPERT};
    nonet_level level = from_monday[(day + 3) % COUNT_OF(from_monday)];
    nonet_grid givens = game_bank_pick(level, (uint64_t)day);
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, &givens);
    game_start(game, &puzzle, level);
    game->id = game_daily_id(day);
    game->daily = day;
}

nonet_shape game_next_shape(nonet_shape shape, int direction)
{
    static const int sizes[] = {4, 6, 9, 12, 16};
    int index = 0;
    while (index + 1 < COUNT_OF(sizes) && sizes[index] < nonet_shape_size(shape))
        index++;
    return nonet_shape_for(sizes[(index + direction + COUNT_OF(sizes)) % COUNT_OF(sizes)]);
}
