#include "core/format/read/decoder.h"

#include "core/format/read/ascii.h"

enum {
    ELLIPSIS = 0x2026
};

/* The first range that holds a character decides. Those that become 0 are dropped. */
static const struct {
    int32_t first, last;
    char ascii;
} look_alikes[] = {
    /* spaces */
    {0x0B, 0x0C, ' '},
    {0x1A, 0x1A, ' '},
    {0xA0, 0xA0, ' '},
    {0x2000, 0x200A, ' '},
    {0x202F, 0x202F, ' '},
    {0x3000, 0x3000, ' '},
    /* the invisible, the byte order mark among them */
    {0xAD, 0xAD, 0},
    {0x200B, 0x200F, 0},
    {0x2060, 0x2060, 0},
    {0xFEFF, 0xFEFF, 0},
    /* dots, bullets and empty squares; from 0x91 as Windows has them */
    {0x95, 0x95, '.'},
    {0xB7, 0xB7, '.'},
    {0x2022, 0x2022, '.'},
    {0x2219, 0x2219, '.'},
    {0x22C5, 0x22C5, '.'},
    {0x25A1, 0x25A1, '.'},
    {0x30FB, 0x30FB, '.'},
    /* dashes and quotes */
    {0x96, 0x97, '-'},
    {0x2010, 0x2015, '-'},
    {0x2212, 0x2212, '-'},
    {0x91, 0x94, '"'},
    {0x2018, 0x201D, '"'},
    /* box drawing: the upright lines, then all else */
    {0xA6, 0xA6, '|'},
    {0x2502, 0x2503, '|'},
    {0x2506, 0x2507, '|'},
    {0x250A, 0x250B, '|'},
    {0x254E, 0x254F, '|'},
    {0x2551, 0x2551, '|'},
    {0x2500, 0x257F, '='},
};

static char ascii_for(int32_t character)
{
    enum {
        FULL_WIDTH = 0xFEE0
    };
    if (character > FULL_WIDTH + ' ' && character <= FULL_WIDTH + '~')
        character -= FULL_WIDTH;
    if (character == '\t' || (character >= ' ' && character <= '~'))
        return (char)character;
    for (int i = 0; i < COUNT_OF(look_alikes); i++) {
        if (character >= look_alikes[i].first && character <= look_alikes[i].last)
            return look_alikes[i].ascii;
    }
    return NONET_FOREIGN;
}

static nonet_decoded refuse(nonet_decoder *decoder, int64_t line, const char *problem)
{
    decoder->line_number = line;
    decoder->problem = problem;
    return NONET_UNREADABLE;
}

static void add(nonet_decoder *decoder, const char *bytes, size_t length)
{
    if (!decoder->in_line)
        nonet_buffer_clear(&decoder->line);
    decoder->in_line = true;
    nonet_buffer_add(&decoder->line, bytes, length);
}

static nonet_decoded check_room(nonet_decoder *decoder)
{
    _Static_assert(NONET_MAX_LINE_MB == 32, "the message gives the limit");
    if (decoder->line.length > NONET_MAX_LINE_MB << 20)
        return refuse(decoder, decoder->line_number + 1, "the line is longer than 32 MB");
    return decoder->line.failed ? refuse(decoder, decoder->line_number + 1, "out of memory")
                                : NONET_NEEDS_MORE;
}

static nonet_decoded end_line(nonet_decoder *decoder)
{
    add(decoder, "", 0);
    if (check_room(decoder) == NONET_UNREADABLE)
        return NONET_UNREADABLE;
    char *kept = decoder->line.bytes;
    for (const char *next = kept; *next;) {
        unsigned char byte = (unsigned char)*next;
        int32_t character = nonet_utf8_next(&next);
        if (character == ELLIPSIS) { /* autocorrected from three dots, and as long as they are */
            kept = (char *)memset(kept, '.', 3) + 3;
            continue;
        }
        *kept = ascii_for(character == NONET_BAD_UTF8 ? byte : character);
        kept += *kept != 0;
    }
    *kept = '\0';
    decoder->in_line = false;
    decoder->line_number++;
    return NONET_LINE_READY;
}

/* Takes a byte, or a unit of UTF-16. */
static nonet_decoded take_unit(nonet_decoder *decoder, int32_t unit)
{
    bool ends_pair = decoder->after_return && unit == '\n';
    decoder->after_return = unit == '\r';
    if (unit == 0)
        return refuse(decoder, 0, "this is not text; UTF-16 needs its byte order mark");
    if (unit == '\r' || unit == '\n')
        return ends_pair ? NONET_NEEDS_MORE : end_line(decoder);
    char byte = (char)(decoder->encoding == NONET_BYTES ? unit : ascii_for(unit));
    add(decoder, &byte, byte != 0);
    return check_room(decoder);
}

static nonet_decoded take_byte(nonet_decoder *decoder, unsigned char byte)
{
    unsigned char first = decoder->first_byte;
    decoder->first_byte = byte;
    if (decoder->encoding == NONET_NOT_SNIFFED) {
        decoder->encoding = byte >= 0xFE ? NONET_HALF_SNIFFED : NONET_BYTES;
    } else if (decoder->encoding == NONET_HALF_SNIFFED) {
        decoder->encoding = first + byte != 0xFE + 0xFF ? NONET_BYTES
                            : first == 0xFF             ? NONET_UTF16_LITTLE
                                                        : NONET_UTF16_BIG;
    } else if (decoder->encoding != NONET_BYTES) {
        decoder->has_first_byte = !decoder->has_first_byte;
        if (!decoder->has_first_byte)
            return take_unit(decoder, decoder->encoding == NONET_UTF16_BIG ? first << 8 | byte
                                                                           : byte << 8 | first);
    }
    return decoder->encoding == NONET_BYTES ? take_unit(decoder, byte) : NONET_NEEDS_MORE;
}

nonet_decoded nonet_decode(nonet_decoder *decoder, const char **bytes, const char *end)
{
    const char *start = *bytes;
    while (decoder->encoding == NONET_BYTES && *bytes < end && (unsigned char)**bytes > '\r')
        ++*bytes;
    if (*bytes == start)
        return take_byte(decoder, (unsigned char)*(*bytes)++);
    decoder->after_return = false;
    add(decoder, start, (size_t)(*bytes - start));
    return check_room(decoder);
}

nonet_decoded nonet_decode_end(nonet_decoder *decoder)
{
    return decoder->in_line ? end_line(decoder) : NONET_NEEDS_MORE;
}
