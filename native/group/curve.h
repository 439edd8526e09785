/* A curve y^2 + xy = x^3 + a2 x^2 + a6 over the includer's field, and its affine points. */
#ifndef CARRYLESS_CURVE_H
#define CARRYLESS_CURVE_H

#include "../field/invert.h"

/* The words of a signed integer of half the field's length, with a few bits to spare. */
#define HALF_WORDS ((FIELD_BITS / 2 + 6) / 64 + 1)

typedef struct {
    bool a2;
    bool koblitz;      /* a6 = 1 */
    word delta[WORDS]; /* the fourth root of a6 */
    word gamma[WORDS]; /* 1/delta */
    word order[WORDS]; /* n, the order of the subgroup */
    int order_bits;
    word tau_m[2][HALF_WORDS]; /* tau^m on a Koblitz curve: see tau_digits.h */
} curve;

/* Infinity is (0, 0), which is on no curve. */
typedef struct {
    fe x, y;
} affine;

INLINE affine affine_load(const word p[2 * WORDS]) {
    return (affine){fe_load(p), fe_load(p + WORDS)};
}

INLINE void affine_store(word out[2 * WORDS], affine p) {
    fe_store(out, p.x);
    fe_store(out + WORDS, p.y);
}

INLINE fe curve_a6(const curve *c) {
    return fe_sqr(fe_sqr(fe_load(c->delta)));
}

#endif
