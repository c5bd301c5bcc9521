#include "ui/draw/picture.h"

void ui_picture_init(ui_picture *picture, const nonet_puzzle *puzzle, const nonet_grid *grid)
{
    *picture = (ui_picture){.geometry = &puzzle->geometry, .cursor = -1};
    for (int cell = 0; cell < picture->geometry->cell_count; cell++) {
        picture->cells[cell].digit = grid->cells[cell];
        picture->cells[cell].kind = puzzle->givens.cells[cell] ? UI_GIVEN_DIGIT : UI_ENTERED_DIGIT;
    }
}

void ui_picture_flag(ui_picture *picture, int cell, ui_flag flag)
{
    if (flag > picture->cells[cell].flag)
        picture->cells[cell].flag = flag;
}

void ui_picture_flag_clashes(ui_picture *picture)
{
    const nonet_geometry *geometry = picture->geometry;
    nonet_grid grid = {.shape = geometry->shape};
    for (int cell = 0; cell < geometry->cell_count; cell++)
        grid.cells[cell] = (uint8_t)picture->cells[cell].digit;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (nonet_has(nonet_digits_seen(&grid, geometry, cell), grid.cells[cell]))
            ui_picture_flag(picture, cell, UI_CLASHES);
    }
}

void ui_picture_flag_matches(ui_picture *picture, int digit)
{
    for (int cell = 0; cell < picture->geometry->cell_count && digit != 0; cell++) {
        if (picture->cells[cell].digit == digit && cell != picture->cursor)
            ui_picture_flag(picture, cell, UI_MATCHES);
    }
}

void ui_picture_light(ui_picture *picture, const nonet_board *board, const nonet_step *step)
{
    picture->outlined = step->base;
    for (int i = 0; i < step->highlight_count; i++) {
        const nonet_highlight *highlight = &step->highlights[i];
        ui_cell_picture *cell = &picture->cells[highlight->cell];
        if (cell->digit) {
            ui_picture_flag(picture, highlight->cell, UI_SUPPORTS);
        } else {
            cell->notes = board->candidates[highlight->cell];
            cell->lit[highlight->role] |= highlight->digits;
        }
    }
}
