/*
 * Products and squares in GF(2)[z]/f, for f = z^FIELD_BITS + z^FIELD_MIDDLE + FIELD_LOW.
 *
 * FIELD_LOW is a polynomial of small degree. A pentanomial has all its lower terms there, and
 * defines FIELD_MIDDLE as 0 to say that there is no middle term. Reduction is partial: operands
 * and results are any polynomials of WORDS words.
 */
#ifndef CARRYLESS_PRODUCT_H
#define CARRYLESS_PRODUCT_H

#include "element.h"

/* The unused bits of the last word. z^(64 WORDS) is z^SLACK (z^FIELD_MIDDLE + FIELD_LOW). */
#define SLACK (64 * WORDS - FIELD_BITS)

/* An unreduced product: the sum of at[i] z^(64 i), whose terms overlap by one word. */
typedef struct {
    vec at[4 * LIMBS];
} columns;

INLINE columns columns_zero(void) {
    columns c;
    UNROLL
    for (int i = 0; i < 4 * LIMBS; i++)
        c.at[i] = vec_zero();
    return c;
}

typedef enum { LOWS, HIGHS, ACROSS } halves;

INLINE vec clmul(halves h, vec a, vec b) {
    return h == LOWS    ? vec_clmul_lows(a, b)
           : h == HIGHS ? vec_clmul_highs(a, b)
                        : vec_clmul_across(a, b);
}

/* One of the three polynomials in z^128 that a product is made of, while it is being summed. */
typedef struct {
    vec diagonal[LIMBS]; /* a[i] b[i] */
    vec run;             /* the sum of those that the current coefficient needs */
} karatsuba;

/*
 * Coefficient k of a * b, whose own n coefficients are the given halves of limbs, by Karatsuba's
 * identity on every pair. Call it for k from 2n - 2 down to 0.
 */
INLINE vec karatsuba_next(karatsuba *s, int k, const vec *a, const vec *b, int n, halves h) {
    if (k > 2 * n - 2 || k < 0)
        return vec_zero();
    if (k >= n - 1)
        s->run ^= s->diagonal[k - n + 1] = clmul(h, a[k - n + 1], b[k - n + 1]);
    else
        s->run = k == 0 ? s->diagonal[0] : s->run ^ s->diagonal[k + 1];
    vec sum = s->run;
    UNROLL
    for (int i = 0; i < LIMBS; i++)
        if (i < k - i && k - i < n)
            sum ^= clmul(h, a[i] ^ a[k - i], b[i] ^ b[k - i]);
    return sum;
}

/*
 * One more level of Karatsuba, between the low and the high words of the limbs. For 3, 4, 5, 7 and
 * 9 words that makes 6, 9, 14, 25 and 39 carry-less products. The top comes first, as in reduction.
 */
INLINE columns columns_of_product(fe a, fe b) {
    vec folded[LIMBS];
    UNROLL
    for (int i = 0; i < LIMBS; i++) {
        folded[i] = vec_lows(a.limb[i], b.limb[i]);
        if (i < WORDS / 2)
            folded[i] ^= vec_highs(a.limb[i], b.limb[i]);
    }
    karatsuba lows, highs, sums;
    lows.run = highs.run = sums.run = vec_zero();
    columns c = columns_zero();
    UNROLL
    for (int k = 2 * LIMBS - 2; k >= 0; k--) {
        vec high = karatsuba_next(&highs, k, a.limb, b.limb, WORDS / 2, HIGHS);
        vec low = karatsuba_next(&lows, k, a.limb, b.limb, LIMBS, LOWS);
        c.at[2 * k + 2] ^= high;
        c.at[2 * k] = low;
        if (k == WORDS - 1) /* A last limb of one word is its own sum. */
            sums.run = sums.diagonal[LIMBS - 1] = low;
        else
            c.at[2 * k + 1] = karatsuba_next(&sums, k, folded, folded, LIMBS, ACROSS) ^ low ^ high;
    }
    return c;
}

/* The square of word i. A pentanomial's reduction leaves the multiplier no time for it. */
INLINE vec word_square(fe a, int i) {
#ifdef HAS_VEC_SPREAD
    if (!FIELD_MIDDLE && i / 2 < WORDS / 2)
        return vec_spread(a.limb[i / 2], i % 2);
#endif
    return clmul(i % 2 ? HIGHS : LOWS, a.limb[i / 2], a.limb[i / 2]);
}

INLINE columns columns_of_square(fe a) {
    columns c = columns_zero();
    UNROLL
    for (int i = 0; i < WORDS; i++)
        c.at[2 * i] = word_square(a, i);
    return c;
}

/* Words i and i + 1 of the sum, for even i. The odd columns from odd_end on are known to be 0. */
INLINE vec columns_limb(const columns *c, int i, int odd_end) {
    if (i - 1 >= odd_end)
        return c->at[i];
    return c->at[i] ^ vec_straddle(i == 0 ? vec_zero() : c->at[i - 1], c->at[i + 1]);
}

/* Adds limb * z^bit. */
INLINE void columns_add_shifted(columns *c, vec limb, int bit) {
    c->at[bit / 64] ^= limb << bit % 64;
    c->at[bit / 64 + 1] ^= limb >> (64 - bit % 64);
}

/* Folds the upper half down, a limb at a time: by shifts for a trinomial, else by products. */
INLINE fe columns_reduce(columns c, bool square) {
    const vec tail = vec_splat((word)FIELD_LOW << SLACK);
    const int odd_end = square ? WORDS + (FIELD_MIDDLE ? 2 * (WORDS % 2) : -1) : 2 * WORDS - 1;
    fe r;
    UNROLL
    for (int i = 2 * WORDS - 2; i >= 0; i -= 2) {
        vec limb = columns_limb(&c, i, odd_end);
        int to = i - WORDS;
        if (to < 0)
            r.limb[i / 2] = limb;
        if (to < -1)
            continue;
        if (FIELD_MIDDLE) {
            if (to < 0)
                limb = vec_straddle(limb, vec_zero()), to = 0;
            columns_add_shifted(&c, limb, 64 * to + SLACK);
            columns_add_shifted(&c, limb, 64 * to + SLACK + FIELD_MIDDLE);
        } else {
            c.at[to + 1] ^= vec_clmul_highs(limb, tail);
            if (to >= 0)
                c.at[to] ^= vec_clmul_lows(limb, tail);
        }
    }
    return r;
}

INLINE fe fe_mul_inline(fe a, fe b) {
    return columns_reduce(columns_of_product(a, b), false);
}

INLINE fe fe_sqr_inline(fe a) {
    return columns_reduce(columns_of_square(a), true);
}

OUTLINE PURE fe fe_mul_outline(const fe *a, const fe *b) {
    return fe_mul_inline(*a, *b);
}

OUTLINE PURE fe fe_sqr_outline(const fe *a) {
    return fe_sqr_inline(*a);
}

INLINE fe fe_mul(fe a, fe b) {
    return fe_mul_outline(&a, &b);
}

INLINE fe fe_sqr(fe a) {
    return fe_sqr_outline(&a);
}

/* What the inner loops use. On one lane, the large fields have too many products to inline. */
INLINE fe fe_mul_hot(fe a, fe b) {
    return LIMBS <= 3 * LANES ? fe_mul_inline(a, b) : fe_mul(a, b);
}

INLINE fe fe_sqr_hot(fe a) {
    return fe_sqr_inline(a);
}

#endif
