#include "core/puzzle/exact_cover.h"

#include <stdlib.h>

/* Gives each constraint its share of `room`, and returns what is left. */
static uint16_t *start_constraints(nonet_exact_cover *cover, uint16_t *room)
{
    const nonet_board *board = cover->board;
    const nonet_geometry *geometry = board->geometry;
    nonet_constraint *next = cover->constraints;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        *next++ = (nonet_constraint){.members = room, .is_met = board->grid.cells[cell] != 0};
        room += nonet_count(board->candidates[cell]);
    }
    for (int house = 0; house < geometry->house_count; house++) {
        nonet_set placed = 0;
        for (int slot = 0; slot < geometry->digit_count; slot++)
            placed |= nonet_bit(board->grid.cells[geometry->cells_of[house][slot]]);
        for (int digit = 1; digit <= geometry->digit_count; digit++) {
            *next++ = (nonet_constraint){.members = room, .is_met = nonet_has(placed, digit)};
            room += nonet_count(board->places[house][digit]);
        }
    }
    return room;
}

static void list_candidates(nonet_exact_cover *cover, uint16_t *room)
{
    const nonet_geometry *geometry = cover->board->geometry;
    int candidate = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        FOR_EACH_BIT (digit, cover->board->candidates[cell]) {
            uint8_t count = 0;
            room[count++] = (uint16_t)cell;
            FOR_EACH_HOUSE_OF (house, geometry, cell)
                room[count++] = (uint16_t)nonet_house_constraint(geometry, house, digit);
            cover->candidates[candidate] =
                (nonet_candidate){(uint16_t)cell, (uint8_t)digit, count, room};
            for (; count > 0; count--) {
                nonet_constraint *constraint = &cover->constraints[*room++];
                // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): each constraint has its room
                constraint->members[constraint->count++] = (uint16_t)candidate;
            }
            candidate++;
        }
    }
}

bool nonet_exact_cover_init(nonet_exact_cover *cover, const nonet_board *board)
{
    const nonet_geometry *geometry = board->geometry;
    *cover = (nonet_exact_cover){.board = board,
                                 .constraint_count =
                                     nonet_house_constraint(geometry, geometry->house_count, 1)};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int count = nonet_count(board->candidates[cell]);
        cover->candidate_count += count;
        cover->member_count += count * (1 + geometry->house_count_of[cell]);
    }

    /* One block holds the constraints, the candidates, and the lists that join them both ways. */
    cover->constraints = calloc(1, (size_t)cover->constraint_count * sizeof(nonet_constraint) +
                                       (size_t)cover->candidate_count * sizeof(nonet_candidate) +
                                       2 * (size_t)cover->member_count * sizeof(uint16_t));
    if (!cover->constraints)
        return false;
    cover->candidates = (nonet_candidate *)(cover->constraints + cover->constraint_count);
    uint16_t *lists = (uint16_t *)(cover->candidates + cover->candidate_count);
    list_candidates(cover, start_constraints(cover, lists));
    return true;
}

void nonet_exact_cover_free(nonet_exact_cover *cover)
{
    free(cover->constraints);
}
