/* What a puzzle's rules look like, as data. The screen and the PDF each draw it in their own way.
 */
#ifndef NONET_CORE_PUZZLE_DRAWING_H
#define NONET_CORE_PUZZLE_DRAWING_H

#include "core/puzzle/geometry.h"

enum {
    NONET_MAX_AREAS = 1024,
    NONET_TINTS = 6,
};

typedef enum {
    NONET_OUTLINED,
    NONET_SHADED,
    NONET_AREA_KINDS,
} nonet_area_kind;

typedef struct {
    nonet_area_kind kind;
    const uint16_t *cells; /* borrowed */
    int count;
    int label; /* 0 for none */
} nonet_area;

typedef struct {
    bool has_falling_line, has_rising_line; /* from corner to corner */

    /* The rest is set by nonet_drawing_finish. A piece is the cells of an area that are joined side
     * to side, with no edge of another area of that kind between them. */
    uint16_t pieces[NONET_AREA_KINDS]; /* the same number in all the cells of one; 0 for none */
    uint8_t tint;                      /* of an outlined area, from 1: those that touch differ */
    char label[12];                    /* small, at the top left */
} nonet_cell_drawing;

typedef struct {
    int area_count;
    nonet_area areas[NONET_MAX_AREAS];
    int letter_count; /* of the areas that are in several pieces */
    nonet_cell_drawing cells[NONET_MAX_CELLS];
} nonet_drawing;

void nonet_draw_area(nonet_drawing *drawing, nonet_area area);

/* Divides the areas into pieces, and tints and labels those. An area in several pieces, because it
 * is joined only at corners or is overlapped, has the same letter in the label of each. */
void nonet_drawing_finish(nonet_drawing *drawing, int size);

/* Whether both cells are in one piece. Either may be -1, for beyond the grid. */
static inline bool nonet_in_one_piece(const nonet_drawing *drawing, nonet_area_kind kind, int cell,
                                      int other)
{
    return cell >= 0 && other >= 0 && drawing->cells[cell].pieces[kind] != 0 &&
           drawing->cells[cell].pieces[kind] == drawing->cells[other].pieces[kind];
}

/* A heavy line parts neighbours that differ in this. Boxes that merely repeat the rows have none.
 */
static inline int nonet_region_drawn(const nonet_geometry *geometry, int cell)
{
    bool has_boxes = geometry->is_jigsaw || nonet_shape_is_valid(geometry->shape);
    return has_boxes ? nonet_house_of(geometry, cell, NONET_BOX) : 0;
}

/* The cell at that place, or -1 beyond the grid. */
static inline int nonet_cell_at(int size, int row, int column)
{
    return row < 0 || row >= size || column < 0 || column >= size ? -1 : row * size + column;
}

#endif
