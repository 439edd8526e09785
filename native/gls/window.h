/*
 * Signed windows over both halves of the scalar, for any point and for a fixed one. Each window
 * looks up two addends in one row of multiples, applies psi to the second, and adds their sum.
 */
#ifndef CARRYLESS_GLS_WINDOW_H
#define CARRYLESS_GLS_WINDOW_H

#include "point.h"

#define WINDOW_WIDTH 4
#define FIXED_WIDTH 5

/* A row holds the addends of P, 2P, ..., 2^(width - 1) P. */
#define ADDEND_WORDS (2 * WORDS)
#define ADDEND_VECS (ADDEND_WORDS / (2 * LANES))
#define ROW_ENTRIES(width) (1 << ((width)-1))
#define ROW_WORDS(width) (ROW_ENTRIES(width) * ADDEND_WORDS)
#define DIGITS(width) ((HALF_BITS + 1) / (width) + 1)
#define FIXED_TABLE_WORDS (DIGITS(FIXED_WIDTH) * ROW_WORDS(FIXED_WIDTH))

_Static_assert(LANES <= 2, "an addend fills two lanes");

/* The inverses of four elements other than 0, by one inversion. */
INLINE quad quad_invert(quad a) {
    quad across = quad_pick(a, 2, 3, 0, 1), pairs = pair_mul(a, across);
    fe inverse = fe_invert(fe_mul(quad_get(pairs, 0), quad_get(pairs, 1)));
    pairs = pair_mul(quad_splat(inverse), quad_pick(pairs, 1, 0, 1, 0));
    return quad_mul(quad_pick(pairs, 0, 1, 0, 1), across, PRODUCT, PRODUCT, PRODUCT, PRODUCT);
}

OUTLINE void quad_mul_outline(quad *product, const quad *a, const quad *b) {
    *product = quad_mul(*a, *b, PRODUCT, PRODUCT, PRODUCT, PRODUCT);
}

/* Writes the addends of eight points, by one inversion. No point of the subgroup has X = 0. */
OUTLINE void row_store_eight(word *row, const quad points[8]) {
    quad xs[2], both;
    for (int i = 0; i < 2; i++) {
        const quad *p = points + 4 * i;
        xs[i] = quad_mix(quad_mix(p[0], p[1], 2, 6, 2, 6), quad_mix(p[2], p[3], 2, 6, 2, 6), 0, 1,
                         6, 7);
        xs[i] = quad_sqr(xs[i], SQUARE, SQUARE, SQUARE, SQUARE);
    }
    quad_mul_outline(&both, &xs[0], &xs[1]);
    both = quad_invert(both);
    for (int i = 0; i < 2; i++)
        quad_mul_outline(&xs[i], &xs[i], &both);
    for (int i = 0; i < 8; i += 2) {
        quad inverses = xs[1 - i / 4], two = quad_mix(points[i], points[i + 1], 0, 1, 4, 5);
        inverses = i % 4 ? quad_pick(inverses, 2, 2, 3, 3) : quad_pick(inverses, 0, 0, 1, 1);
        quad_mul_outline(&two, &two, &inverses);
        quad_store(row + i * ADDEND_WORDS, two);
    }
}

/* Fills the row of multiples[0], and leaves its points in multiples. */
OUTLINE void row_build(word delta, word *row, quad *multiples, int entries) {
    for (int j = 2; j <= entries; j++)
        point_add_outline(delta, &multiples[j - 1], &multiples[j / 2 - 1], &multiples[(j - 1) / 2]);
    for (int j = 0; j < entries; j += 8)
        row_store_eight(row + j * ADDEND_WORDS, multiples + j);
}

/* The addend of a secret digit, no larger than entries in magnitude. Reads the whole row. */
INLINE quad row_look_up(const word *row, int entries, int digit) {
    mask negative = mask_if_negative((word)(int64_t)digit);
    uint32_t size = (uint32_t)(((word)digit ^ negative) - negative);
    quad r = quad_select(mask_if_zero(size), quad_zero(), quad_splat(fe_of_word(1)));
    UNROLL
    for (int e = 0; e < entries; e++) {
        vec m = vec_mask_if_equal(e + 1, size);
        const loose_vec *entry = (const loose_vec *)(row + e * ADDEND_WORDS);
        UNROLL
        for (int i = 0; i < ADDEND_VECS; i++)
            r.part[i / LIMBS].limb[i % LIMBS] |= entry[i] & m;
    }
    return quad_select(negative, r, quad_pick(r, 1, 0, 3, 2));
}

/* Digits from -2^(width - 1) to 2^(width - 1) - 1, lowest first. */
INLINE void recode(int8_t *digits, half k, int width) {
    __int128 rest = (__int128)k;
    for (int i = 0; i < DIGITS(width); i++) {
        rest += ROW_ENTRIES(width);
        digits[i] = (int8_t)(((int)rest & (2 * ROW_ENTRIES(width) - 1)) - ROW_ENTRIES(width));
        rest >>= width;
    }
}

/* d1 P + d2 psi P */
INLINE quad row_combine(word delta, const word *row, int width, int d1, int d2) {
    return addend_add(delta, row_look_up(row, ROW_ENTRIES(width), d1),
                      addend_psi(row_look_up(row, ROW_ENTRIES(width), d2)));
}

/* k1 P + k2 psi P, from the row of P. */
INLINE quad window_multiply(word delta, const word *row, halves k) {
    int8_t d1[DIGITS(WINDOW_WIDTH)], d2[DIGITS(WINDOW_WIDTH)];
    recode(d1, k.k1, WINDOW_WIDTH), recode(d2, k.k2, WINDOW_WIDTH);
    quad sum = point_infinity();
    for (int i = DIGITS(WINDOW_WIDTH) - 1; i >= 0; i--) {
        quad term = row_combine(delta, row, WINDOW_WIDTH, d1[i], d2[i]);
        sum = i == DIGITS(WINDOW_WIDTH) - 1
                  ? term
                  : point_add(delta, point_double(delta, sum, WINDOW_WIDTH), term);
    }
    return sum;
}

/* Row i is that of 2^(FIXED_WIDTH i) P. */
INLINE void fixed_base_build(word delta, word table[FIXED_TABLE_WORDS], quad p) {
    quad multiples[ROW_ENTRIES(FIXED_WIDTH)], *last = &multiples[ROW_ENTRIES(FIXED_WIDTH) - 1];
    multiples[0] = p;
    for (int i = 0; i < DIGITS(FIXED_WIDTH); i++) {
        row_build(delta, table + i * ROW_WORDS(FIXED_WIDTH), multiples, ROW_ENTRIES(FIXED_WIDTH));
        point_add_outline(delta, &multiples[0], last, last);
    }
}

INLINE quad fixed_base_multiply(word delta, const word table[FIXED_TABLE_WORDS], halves k) {
    int8_t d1[DIGITS(FIXED_WIDTH)], d2[DIGITS(FIXED_WIDTH)];
    recode(d1, k.k1, FIXED_WIDTH), recode(d2, k.k2, FIXED_WIDTH);
    quad sum = point_infinity();
    for (int i = 0; i < DIGITS(FIXED_WIDTH); i++) {
        const word *row = table + i * ROW_WORDS(FIXED_WIDTH);
        sum = point_add(delta, sum, row_combine(delta, row, FIXED_WIDTH, d1[i], d2[i]));
    }
    return sum;
}

#endif
