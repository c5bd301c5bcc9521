#include "io/pdf.h"

#ifdef NONET_HAS_LIBHARU

#include <hpdf.h>

/* Lengths are in points, up from the bottom left corner. */
static const float margin = 44;
static const float gutter = 30;
static const float heading_height = 34;
static const float digit_height = 0.70F; /* of Helvetica, for a size of 1 */

typedef struct {
    HPDF_Doc document;
    HPDF_Font plain, bold;
    HPDF_Page page;
    int page_count;
    bool letter;
    HPDF_STATUS failure; /* the first, or HPDF_OK */
} booklet;

typedef struct {
    float x, y, side;
} square;

typedef struct {
    HPDF_Font font;
    float size;
    float grey;
} text_style;

static void record_failure(HPDF_STATUS error, HPDF_STATUS detail, void *context)
{
    (void)detail;
    booklet *b = context;
    b->failure = b->failure ? b->failure : error;
}

/* `anchor` is the share of the text that lies left of `x`. */
static void write_text(const booklet *b, text_style style, float x, float y, float anchor,
                       const char *text)
{
    HPDF_Page_SetGrayFill(b->page, style.grey);
    HPDF_Page_BeginText(b->page);
    HPDF_Page_SetFontAndSize(b->page, style.font, style.size);
    HPDF_Page_TextOut(b->page, x - anchor * HPDF_Page_TextWidth(b->page, text), y, text);
    HPDF_Page_EndText(b->page);
}

static void draw_lines(const booklet *b, square at, int across, int down, float width, float grey)
{
    HPDF_Page_SetLineWidth(b->page, width);
    HPDF_Page_SetGrayStroke(b->page, grey);
    for (int i = 1; i < across; i++) {
        HPDF_Page_MoveTo(b->page, at.x + at.side * (float)i / (float)across, at.y);
        HPDF_Page_LineTo(b->page, at.x + at.side * (float)i / (float)across, at.y + at.side);
    }
    for (int i = 1; i < down; i++) {
        HPDF_Page_MoveTo(b->page, at.x, at.y + at.side * (float)i / (float)down);
        HPDF_Page_LineTo(b->page, at.x + at.side, at.y + at.side * (float)i / (float)down);
    }
    HPDF_Page_Rectangle(b->page, at.x, at.y, at.side, at.side);
    HPDF_Page_Stroke(b->page);
}

static void draw_grid(const booklet *b, square at, const nonet_grid *givens, const nonet_grid *grid)
{
    int size = nonet_shape_size(grid->shape);
    float cell = at.side / (float)size;
    draw_lines(b, at, size, size, 0.4F, 0.55F);
    draw_lines(b, at, grid->shape.box_rows, grid->shape.box_cols, 0.8F + at.side / 300, 0);
    for (int i = 0; i < size * size; i++) {
        int row = i / size;
        text_style style = givens->cells[i] ? (text_style){b->bold, 0.58F * cell, 0}
                                            : (text_style){b->plain, 0.58F * cell, 0.35F};
        if (grid->cells[i])
            write_text(b, style, at.x + cell * ((float)(i % size) + 0.5F),
                       at.y + at.side - cell * ((float)row + 0.5F) - style.size * digit_height / 2,
                       0.5F, (const char[]){nonet_symbol(grid->cells[i]), '\0'});
    }
}

static void start_page(booklet *b, const char *heading)
{
    b->page = HPDF_AddPage(b->document);
    if (b->failure)
        return;
    HPDF_Page_SetSize(b->page, b->letter ? HPDF_PAGE_SIZE_LETTER : HPDF_PAGE_SIZE_A4,
                      HPDF_PAGE_PORTRAIT);
    float middle = HPDF_Page_GetWidth(b->page) / 2;
    write_text(b, (text_style){b->bold, 17}, middle, HPDF_Page_GetHeight(b->page) - margin - 12,
               0.5F, heading);
    write_text(b, (text_style){b->plain, 8, 0.45F}, middle, margin - 16, 0.5F,
               nonet_phrase_of("%d", ++b->page_count).text);
}

/* The place of one of `per_page` grids, with room above it for a caption. */
static square place_of(const booklet *b, int index, int per_page, float caption_height)
{
    int columns = per_page > 6 ? 3 : per_page > 2 ? 2 : 1;
    int rows = per_page / columns;
    int row = index / columns;
    float page_width = HPDF_Page_GetWidth(b->page);
    float top = HPDF_Page_GetHeight(b->page) - margin - heading_height;
    float width = (page_width - 2 * margin + gutter) / (float)columns - gutter;
    float height = (top - margin) / (float)rows;
    float side = height - 2 * caption_height < width ? height - 2 * caption_height : width;
    float left = (page_width - (float)columns * (side + gutter) + gutter) / 2;
    return (square){left + (float)(index % columns) * (side + gutter),
                    top - height * (float)(row + 1) + (height - side - caption_height) / 2, side};
}

static void draw_section(booklet *b, const io_pdf_puzzle *puzzles, int count, int per_page,
                         bool solved)
{
    float caption_size = per_page > 6 ? 9.0F : per_page > 1 ? 11.0F : 14.0F;
    for (int i = 0; i < count && !b->failure; i++) {
        if (i % per_page == 0)
            start_page(b, solved ? "Solutions" : "Sudoku");
        if (b->failure)
            return;
        square at = place_of(b, i % per_page, per_page, 1.6F * caption_size);
        float caption_y = at.y + at.side + 0.6F * caption_size;
        write_text(b, (text_style){b->bold, caption_size}, at.x, caption_y, 0,
                   nonet_phrase_of("No. %d", i + 1).text);
        write_text(b, (text_style){b->plain, caption_size, 0.3F}, at.x + at.side, caption_y, 1,
                   puzzles[i].caption);
        draw_grid(b, at, puzzles[i].givens, solved ? &puzzles[i].solution : puzzles[i].givens);
    }
}

static void copy_out(booklet *b, nonet_buffer *pdf)
{
    HPDF_SaveToStream(b->document);
    HPDF_ResetStream(b->document);
    HPDF_UINT32 length = HPDF_GetStreamSize(b->document);
    char *bytes = b->failure ? NULL : nonet_buffer_extend(pdf, length);
    if (bytes)
        HPDF_ReadFromStream(b->document, (HPDF_BYTE *)bytes, &length);
}

bool io_make_pdf(const io_pdf_puzzle *puzzles, int count, const io_pdf_options *options,
                 nonet_buffer *pdf, nonet_phrase *problem)
{
    booklet b = {.letter = options->letter};
    b.document = HPDF_New(record_failure, &b);
    *problem = nonet_phrase_of("out of memory");
    if (!b.document)
        return false;
    HPDF_SetCompressionMode(b.document, HPDF_COMP_ALL);
    HPDF_SetInfoAttr(b.document, HPDF_INFO_TITLE, "Sudoku");
    HPDF_SetInfoAttr(b.document, HPDF_INFO_CREATOR, "Nonet");
    b.plain = HPDF_GetFont(b.document, "Helvetica", NULL);
    b.bold = HPDF_GetFont(b.document, "Helvetica-Bold", NULL);

    bool has_large = false;
    for (int i = 0; i < count; i++)
        has_large = has_large || nonet_shape_size(puzzles[i].givens->shape) > 9;
    draw_section(&b, puzzles, count, options->per_page, false);
    if (options->solutions)
        draw_section(&b, puzzles, count, has_large ? 6 : 12, true);
    if (!b.failure)
        copy_out(&b, pdf);
    HPDF_Free(b.document);
    if (b.failure && b.failure != HPDF_FAILD_TO_ALLOC_MEM)
        *problem = nonet_phrase_of("libharu failed with error 0x%04lX", (unsigned long)b.failure);
    return !b.failure && !pdf->failed;
}

#else

bool io_make_pdf(const io_pdf_puzzle *puzzles, int count, const io_pdf_options *options,
                 nonet_buffer *pdf, nonet_phrase *problem)
{
    (void)puzzles, (void)count, (void)options, (void)pdf;
    *problem = nonet_phrase_of("this build lacks libharu");
    return false;
}

#endif
