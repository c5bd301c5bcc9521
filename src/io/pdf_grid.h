/* One grid on a page of a PDF, with its rules drawn. Only for a build that has libharu. */
#ifndef NONET_IO_PDF_GRID_H
#define NONET_IO_PDF_GRID_H

#include "core/puzzle/puzzle.h"

#ifdef NONET_HAS_LIBHARU

#include <hpdf.h>

typedef struct {
    HPDF_Page page;
    HPDF_Font plain, bold;
} io_pdf_sheet;

/* Lengths are in points, up from the bottom left corner. */
typedef struct {
    float x, y, side;
} io_pdf_square;

typedef struct {
    HPDF_Font font;
    float size;
    float grey;
} io_pdf_style;

/* `anchor` is the share of the text that lies left of `x`. */
void io_pdf_write(const io_pdf_sheet *sheet, io_pdf_style style, float x, float y, float anchor,
                  const char *text);

/* `grid` is the givens, or a solution. */
void io_pdf_draw_grid(const io_pdf_sheet *sheet, io_pdf_square at, const nonet_puzzle *puzzle,
                      const nonet_grid *grid);

#endif

#endif
