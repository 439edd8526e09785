/* Checking and decompressing public points. */
#ifndef CARRYLESS_VALIDATE_H
#define CARRYLESS_VALIDATE_H

#include "../core.h"
#include "curve.h"

/*
 * The subgroup is the set of doubles if a2 = 1, and of doubles of doubles if a2 = 0. A point is a
 * double when Tr(x) = Tr(a2), and so are its halves when Tr(y + x H(x)) = 0, H being the half
 * trace. Since Tr(x x^(2^i)) = Tr(x x^(2^(m-i))), half of the squarings in H are enough:
 * Tr(x H(x)) = Tr(x (x + x^2 + x^4 + ... + x^(2^((m-1)/2)))).
 */
OUTLINE verdict subgroup_check_vartime(const curve *c, affine p) {
    if (fe_trace(p.x) != c->a2)
        return NOT_IN_SUBGROUP;
    if (c->a2)
        return VALID;
    fe power = p.x, sum = p.x;
    for (int i = 0; i < FIELD_BITS / 2; i++) {
        power = fe_sqr_hot(power);
        sum = fe_add(sum, power);
    }
    return fe_trace(fe_add(p.y, fe_mul(p.x, sum))) ? NOT_IN_SUBGROUP : VALID;
}

INLINE verdict point_check_vartime(const curve *c, affine p) {
    fe left = fe_mul(p.y, fe_add(p.y, p.x));
    fe right = fe_add(fe_mul(fe_sqr(p.x), fe_add(p.x, fe_of_word(c->a2))), curve_a6(c));
    return fe_is_zero(fe_add(left, right)) ? subgroup_check_vartime(c, p) : NOT_ON_CURVE;
}

/* SEC 1, section 2.3.4: t = y/x is the root of t^2 + t = x + a2 + a6/x^2 that ends in sign. */
INLINE verdict point_decompress_vartime(const curve *c, affine *p, fe x, bool sign) {
    if (fe_is_zero(x))
        return NOT_IN_SUBGROUP;
    fe right = fe_add(fe_add(x, fe_of_word(c->a2)), fe_mul(curve_a6(c), fe_sqr(fe_invert(x))));
    if (fe_trace(right))
        return NOT_ON_CURVE;
    word t[WORDS];
    fe_store(t, fe_half_trace(right));
    t[0] = (t[0] & ~(word)1) | sign;
    *p = (affine){x, fe_mul(x, fe_load(t))};
    return subgroup_check_vartime(c, *p);
}

#endif
