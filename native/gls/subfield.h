/*
 * F = GF(2)[z]/(z^127 + z^63 + 1), for the few operations that GLS254 does outside its loops.
 *
 * An element is any 128 bits, the same in every lane. Reduction is partial, by
 * z^128 = z^64 + z. Timing ignores the operands.
 */
#ifndef CARRYLESS_GLS_SUBFIELD_H
#define CARRYLESS_GLS_SUBFIELD_H

#include "../vector/vector.h"
#include "matrices.h"

typedef vec sub;

INLINE sub sub_load(const word a[2]) {
    return vec_of(a[0], a[1]);
}

/* Fully reduced. */
INLINE void sub_store(word out[2], sub a) {
    word excess = a[1] >> 63;
    out[0] = a[0] ^ excess ^ excess << 63;
    out[1] = a[1] ^ excess << 63;
}

/* Of the powers of z below 128, only 1 and z^127 have trace 1. */
INLINE word sub_trace(sub a) {
    return (a[0] ^ a[1] >> 63) & 1;
}

INLINE sub sub_mul(sub a, sub b) {
    vec low = vec_clmul_lows(a, b), high = vec_clmul_highs(a, b);
    vec middle = vec_clmul_across(a, b) ^ vec_clmul_across(b, a);
    vec folded = high ^ vec_highs(high ^ middle, vec_zero());
    vec carried = vec_lows(vec_zero(), folded ^ middle ^ folded >> 63);
    return low ^ (folded + folded) ^ carried;
}

INLINE sub sub_sqr(sub a) {
    vec high = vec_clmul_highs(a, a), low = vec_clmul_lows(a, a);
    vec folded = high ^ vec_highs(high, vec_zero());
    return low ^ (folded + folded) ^ vec_lows(vec_zero(), folded);
}

/* The image of a under a linear map, whose rows are the images of z^0 to z^127. */
OUTLINE PURE sub sub_map(const word rows[128][2], sub a) {
    typedef uint32_t quarters __attribute__((vector_size(16 * LANES)));
    typedef int32_t signed_quarters __attribute__((vector_size(16 * LANES)));
    /* Lane j serves the rows j mod LANES, and has the bit for its next row on top. */
    quarters bits[4];
    vec sums[4];
    UNROLL
    for (int q = 0; q < 4; q++) {
        bits[q] = (quarters){0} + ((quarters)a)[q];
        UNROLL
        for (int i = 0; i < 4 * LANES; i++)
            bits[q][i] <<= LANES - 1 - i / 4;
        sums[q] = vec_zero();
    }
    for (int i = 32 - LANES; i >= 0; i -= LANES) {
        UNROLL
        for (int q = 0; q < 4; q++) {
            sums[q] ^= *(const loose_vec *)rows[32 * q + i] & (vec)((signed_quarters)bits[q] >> 31);
            bits[q] <<= LANES;
        }
    }
    vec sum = sums[0] ^ sums[1] ^ sums[2] ^ sums[3];
    if (LANES == 4)
        sum ^= vec_mix(sum, sum, 2, 3, 0, 1);
    return LANES == 1 ? sum : sum ^ vec_mix(sum, sum, 1, 0, 3, 2);
}

/* A root of t^2 + t = a, if Tr(a) = 0. */
INLINE sub sub_half_trace(sub a) {
    return sub_map(half_trace_rows, a);
}

/* a^(2^n) b */
INLINE sub sub_raise_times(sub a, int n, sub b) {
    if (n == 14 || n == 42)
        return sub_mul(sub_map(n == 14 ? squared_14_times_rows : squared_42_times_rows, a), b);
    for (int i = 0; i < n; i++)
        a = sub_sqr(a);
    return sub_mul(a, b);
}

/* 1/a, or 0 for 0, after Itoh and Tsujii: an is a^(2^n - 1). */
OUTLINE PURE sub sub_invert(sub a1) {
    sub a2 = sub_raise_times(a1, 1, a1), a3 = sub_raise_times(a2, 1, a1);
    sub a4 = sub_raise_times(a2, 2, a2), a7 = sub_raise_times(a4, 3, a3);
    sub a14 = sub_raise_times(a7, 7, a7);
    sub a42 = sub_raise_times(sub_raise_times(a14, 14, a14), 14, a14);
    return sub_sqr(sub_raise_times(sub_raise_times(a42, 42, a42), 42, a42));
}

#endif
