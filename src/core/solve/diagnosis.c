#include "core/solve/diagnosis.h"

static bool house_holds(const nonet_board *board, int house, int digit)
{
    for (int slot = 0; slot < board->geometry.size; slot++) {
        if (board->grid.cells[board->geometry.cells_of[house][slot]] == digit)
            return true;
    }
    return false;
}

static nonet_phrase why_none(const nonet_position *position)
{
    nonet_clash clash;
    if (nonet_grid_find_clash(&position->grid, &clash))
        return nonet_clash_phrase(position->grid.shape, &clash);

    nonet_board board;
    nonet_board_init(&board, position);
    int size = board.geometry.size;
    for (int cell = 0; cell < board.geometry.cell_count; cell++) {
        if (board.grid.cells[cell] == 0 && board.candidates[cell] == 0)
            return nonet_phrase_of("no digit fits %s", nonet_cell_name(size, cell).text);
    }
    for (int house = 0; house < board.geometry.house_count; house++) {
        for (int digit = 1; digit <= size; digit++) {
            if (board.places[house][digit] == 0 && !house_holds(&board, house, digit))
                return nonet_phrase_of("%c has no place in %s", nonet_symbol(digit),
                                       nonet_house_name(size, house).text);
        }
    }
    return nonet_phrase_of("no digits clash, but every way to fill the grid fails");
}

static nonet_phrase why_multiple(const nonet_grid solutions[2])
{
    int cell = 0;
    while (solutions[0].cells[cell] == solutions[1].cells[cell])
        cell++;
    nonet_set both = nonet_bit(solutions[0].cells[cell]) | nonet_bit(solutions[1].cells[cell]);
    return nonet_phrase_of("%s can be %s",
                           nonet_cell_name(nonet_shape_size(solutions[0].shape), cell).text,
                           nonet_digit_list(both, "or").text);
}

nonet_diagnosis nonet_diagnose(const nonet_position *position)
{
    nonet_grid solutions[2] = {position->grid};
    nonet_search_options options = {
        .limit = 2, .removed = position->removed, .solutions = solutions, .keep = 2};
    int64_t count = nonet_search(&position->grid, &options);
    if (count == 0)
        return (nonet_diagnosis){NONET_NONE, why_none(position), solutions[0]};
    if (count > 1)
        return (nonet_diagnosis){NONET_MULTIPLE, why_multiple(solutions), solutions[0]};
    return (nonet_diagnosis){
        NONET_UNIQUE,
        nonet_phrase_of("%d givens fix every cell", nonet_grid_filled(&position->grid)),
        solutions[0]};
}
