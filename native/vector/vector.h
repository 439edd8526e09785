/*
 * The vector layer: all that differs between instruction sets.
 *
 * A vec is LANES lanes of 128 bits, each a low and a high word. The operators ^, &, |, << and >>
 * act on every word. Each instruction set adds these, which act on every lane:
 *
 *   vec_clmul_lows(a, b)     the carry-less product a.low * b.low
 *   vec_clmul_highs(a, b)    a.high * b.high
 *   vec_clmul_across(a, b)   a.high * b.low
 *   vec_lows(a, b)           (a.low, b.low)
 *   vec_highs(a, b)          (a.high, b.high)
 *   vec_straddle(a, b)       (a.high, b.low)
 *   vec_of(low, high)        (low, high)
 *   vec_hide(a)              a, hidden from the optimiser
 *
 * and one that crosses lanes:
 *
 *   vec_gather(from, index)  lane i is lane index[i] of the eight lanes in the array from;
 *                            the indices are known when compiling
 */
#ifndef CARRYLESS_VECTOR_H
#define CARRYLESS_VECTOR_H

#include "../base.h"

#if defined(SET_AVX512)
#define LANES 4
#elif defined(SET_VPCLMUL)
#define LANES 2
#else
#define LANES 1
#endif

typedef word vec __attribute__((vector_size(16 * LANES)));

#if defined(SET_AVX512)
#include "avx512.h"
#elif defined(SET_VPCLMUL)
#include "vpclmul.h"
#elif defined(SET_PCLMUL)
#include "pclmul.h"
#elif defined(SET_PMULL)
#include "pmull.h"
#else
#error "no instruction set named: see flags.mk"
#endif

/* A vec in memory that is only aligned as words are. */
typedef word loose_vec __attribute__((vector_size(16 * LANES), aligned(8), may_alias));

INLINE vec vec_zero(void) {
    return (vec){0};
}

/* The same word everywhere. */
INLINE vec vec_splat(word a) {
    return vec_zero() + a;
}

/* a where the mask is 0, b where it is all ones. */
INLINE vec vec_select(vec m, vec a, vec b) {
    return a ^ ((a ^ b) & m);
}

/* All ones if a = b, else 0, for secret a and b below 2^32. */
INLINE vec vec_mask_if_equal(uint32_t a, uint32_t b) {
    typedef uint32_t halves __attribute__((vector_size(16 * LANES)));
    return vec_hide((vec)((halves){0} + a == (halves){0} + b));
}

#endif
