/* The kernel's data: NONET_LANES puzzles side by side, each in its own lane of every vector.
 *
 *                   lane 0      lane 1            last lane
 *     cells[0]    | 000010000 | 101000110 | ... | 111111111 |    r1c1: bit d-1 is set
 *     cells[1]    | 000000100 | 000000001 | ... | 011001000 |    r1c2  while the cell may be d
 *       ...
 *     cells[80]   | 110000001 | 000101000 | ... | 000000010 |    r9c9
 *
 * No operation crosses lanes, so the code reads as if for one puzzle, and has no branches. A
 * comparison gives a mask: all ones in the lanes where it holds, and zero in the others.
 *
 * A triad is the three cells where a box meets a line. Each box keeps what its six can hold:
 *
 *                      a b c     across[0] = a | b | c
 *                      d e f     across[1] = d | e | f
 *                      g h i     across[2] = g | h | i
 *        down[0] = a | d | g, and so on */
#ifndef NONET_CORE_SOLVE_KERNEL_LANES_H
#define NONET_CORE_SOLVE_KERNEL_LANES_H

#include <stdint.h>
#include <string.h>

typedef int16_t lanes __attribute__((vector_size(2 * NONET_LANES)));

enum {
    CELLS = 81,
    DIGIT_BITS = 9,
    ANY_DIGIT = (1 << DIGIT_BITS) - 1,
};

typedef struct {
    lanes across[3], down[3];
} triads;

typedef struct {
    lanes cells[CELLS];
    triads boxes[3][3]; /* by band, then stack */
} boards;

/* Unrolled, a box's cells stay in registers. */
#define UNROLLED _Pragma("GCC unroll 9")
#define INLINE static inline __attribute__((always_inline))

INLINE int cell_in_box(int band, int stack, int slot)
{
    return 27 * band + 3 * stack + 9 * (slot / 3) + slot % 3;
}

INLINE lanes choose(lanes mask, lanes if_set, lanes if_clear)
{
    return (mask & if_set) | (~mask & if_clear);
}

/* Compilers make one instruction of each of these two loops. */
INLINE lanes lesser(lanes a, lanes b)
{
    lanes result;
    for (int lane = 0; lane < NONET_LANES; lane++)
        result[lane] = (int16_t)(a[lane] < b[lane] ? a[lane] : b[lane]);
    return result;
}

INLINE lanes greater(lanes a, lanes b)
{
    lanes result;
    for (int lane = 0; lane < NONET_LANES; lane++)
        result[lane] = (int16_t)(a[lane] > b[lane] ? a[lane] : b[lane]);
    return result;
}

INLINE lanes without_lowest(lanes digits)
{
    return digits & (digits - 1);
}

/* Bit n is set if lane n of the mask is. */
INLINE uint32_t lanes_in(lanes mask)
{
    uint64_t words[NONET_LANES / 4];
    memcpy(words, &mask, sizeof words);
    uint32_t set = 0;
    UNROLLED
    for (int i = 0; i < NONET_LANES / 4; i++) {
        /* Each of four lanes keeps a different bit, and the product adds them up at the top. */
        uint64_t bits =
            words[i] &
            (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0x0008000400020001U : 0x0001000200040008U);
        set |= (uint32_t)((bits * 0x0001000100010001U) >> 48) << (4 * i);
    }
    return set;
}

#endif
