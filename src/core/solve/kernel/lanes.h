/* A vector of NONET_LANES small numbers, and the few operations on it that C lacks.
 *
 * C's operators work on each lane alone, so the code reads as if for one number, and has no
 * branches. A mask is all ones, or -1, in the lanes where something holds, and zero in the others.
 *
 * Each function ends with its plain form. What comes before is the same for one instruction set,
 * where compilers do not find the best instruction themselves. */
#ifndef NONET_CORE_SOLVE_KERNEL_LANES_H
#define NONET_CORE_SOLVE_KERNEL_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#if NONET_LANES == 32
#define X86(name) _mm512_##name
typedef __m512i x86_vector;
#else
#define X86(name) _mm256_##name
typedef __m256i x86_vector;
#endif
#endif

typedef int16_t lanes __attribute__((vector_size(2 * NONET_LANES)));

/* Unrolled, a box's cells stay in registers. But code for all nine boxes is a third slower than a
 * loop, as it outgrows the processor's cache of decoded instructions. */
#define UNROLLED _Pragma("GCC unroll 16")
#define NOT_UNROLLED _Pragma("GCC unroll 1")
#define INLINE static inline __attribute__((always_inline))

INLINE lanes in_every_lane(int value)
{
    return (lanes){0} + (int16_t)value;
}

/* To write `vector[lane]`, Clang would load and store the whole vector. */
INLINE void set_lane(lanes *vector, int lane, int value)
{
    ((int16_t *)vector)[lane] = (int16_t)value;
}

/* No lane may be negative. */
INLINE lanes is_zero(lanes numbers)
{
#if defined __AVX512BW__ || (NONET_LANES > 8 && !defined __AVX2__)
    return (numbers - 1) >> 15; /* GCC compares lane by lane if a vector takes two registers */
#else
    return numbers == 0;
#endif
}

/* In each lane, `a & b ? if_common : if_not`. `a` may not be negative. */
INLINE lanes choose(lanes a, lanes b, lanes if_common, lanes if_not)
{
#ifdef __AVX512BW__
    return (lanes)X86(mask_mov_epi16)((x86_vector)if_common,
                                      X86(testn_epi16_mask)((x86_vector)a, (x86_vector)b),
                                      (x86_vector)if_not);
#elif defined __AVX2__
    return (lanes)X86(blendv_epi8)((x86_vector)if_common, (x86_vector)if_not,
                                   (x86_vector)is_zero(a & b));
#else
    lanes mask = is_zero(a & b);
    return (mask & if_not) | (~mask & if_common);
#endif
}

INLINE lanes lesser(lanes a, lanes b)
{
#ifdef __AVX2__
    return (lanes)X86(min_epi16)((x86_vector)a, (x86_vector)b);
#else
    for (int lane = 0; lane < NONET_LANES; lane++)
        a[lane] = (int16_t)(a[lane] < b[lane] ? a[lane] : b[lane]);
    return a;
#endif
}

INLINE lanes greater(lanes a, lanes b)
{
#ifdef __AVX2__
    return (lanes)X86(max_epi16)((x86_vector)a, (x86_vector)b);
#else
    for (int lane = 0; lane < NONET_LANES; lane++)
        a[lane] = (int16_t)(a[lane] > b[lane] ? a[lane] : b[lane]);
    return a;
#endif
}

/* `a - b`, or 0 if that is negative. Both lanes must have the same sign. */
INLINE lanes excess(lanes a, lanes b)
{
#ifdef __AVX2__
    return (lanes)X86(subs_epu16)((x86_vector)a, (x86_vector)b);
#else
    return a - lesser(a, b);
#endif
}

/* In each lane, `test ? value : 0`. `test` may not be negative. */
INLINE lanes if_any(lanes test, lanes value)
{
#if defined __AVX2__ && !defined __AVX512BW__
    return (lanes)X86(sign_epi16)((x86_vector)value, (x86_vector)test);
#else
    return choose(test, test, value, (lanes){0});
#endif
}

INLINE lanes without_lowest(lanes digits)
{
    return digits & (digits - 1);
}

/* Whether any lane is not zero. */
INLINE bool any_lane(lanes numbers)
{
#if defined __AVX2__ && NONET_LANES == 16
    return !_mm256_testz_si256((x86_vector)numbers, (x86_vector)numbers);
#else
    uint64_t words[NONET_LANES / 4];
    memcpy(words, &numbers, sizeof words);
    uint64_t all = 0;
    for (int i = 0; i < NONET_LANES / 4; i++)
        all |= words[i];
    return all != 0;
#endif
}

/* Bit n is set if lane n of the mask is. */
INLINE uint32_t lanes_in(lanes mask)
{
#ifdef __AVX512BW__
    return X86(movepi16_mask)((x86_vector)mask);
#elif defined __AVX2__
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(
        _mm256_castsi256_si128((x86_vector)mask), _mm256_extracti128_si256((x86_vector)mask, 1)));
#else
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
#endif
}

#endif
