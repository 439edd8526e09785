/*
 * Complete addition on the subgroup, in the (x, s) coordinates of Pornin, "Efficient and Complete
 * Formulas for Binary Curves" (2022).
 *
 * A point is the quad (S, R, X, Z), with x = Z/X and s = y + x^2 + (a2 + 1) x = delta S/X^2.
 * R = S + T is the S of its negative, where T = XZ/delta. Infinity has X = 0. With
 *
 *   U = S1 S2 + a2 T1 T2      I = delta (X1 X2)^2
 *   V = R1 R2 + a2 T1 T2      J = (Z1 Z2)^2 / delta^3
 *
 * the sum is X = U + V, S = J X + V (I + J), R = J X + U (I + J), Z = delta (I + J). It has no
 * exception: the operands may be equal, opposite or infinity.
 */
#ifndef CARRYLESS_POINT_H
#define CARRYLESS_POINT_H

#include "curve.h"

#include "../field/quad.h"

INLINE quad point_infinity(const curve *c) {
    fe delta = fe_load(c->delta);
    return quad_of(delta, delta, fe_of_word(0), delta);
}

INLINE quad point_negate(quad p) {
    return quad_pick(p, 1, 0, 2, 3);
}

/* The sum, from (U, V, _, _) and (_, _, I, J). Cost: 3M + 1D. */
INLINE quad point_finish_sum(const curve *c, quad delta, quad uv, quad ij) {
    quad zero = quad_zero();
    quad vux = quad_add(quad_pick(uv, 1, 0, 1, 1), quad_mix(uv, zero, 4, 5, 0, 7));
    quad sum = quad_add(quad_pick(ij, 3, 3, 3, 3), quad_mix(ij, zero, 2, 2, 6, 2));
    quad r = quad_mul(sum, quad_mix(vux, delta, 0, 1, 2, 7), PRODUCT, PRODUCT, PRODUCT,
                      c->koblitz ? BY_ONE : PRODUCT);
    return quad_add(quad_mix(r, vux, 0, 1, 6, 3), quad_mix(r, zero, 2, 2, 6, 7));
}

/* p + q on a Koblitz curve, where delta = 1. Cost: 7M + 2S, and 1M more if a2 = 1. */
INLINE quad point_add_koblitz(const curve *c, quad p, quad q) {
    quad uv = quad_mul(p, q, PRODUCT, PRODUCT, PRODUCT, PRODUCT);
    quad ij = quad_sqr(uv, UNUSED, UNUSED, SQUARE, SQUARE);
    if (c->a2) {
        quad w = quad_mul(quad_pick(uv, 2, 2, 2, 2), quad_pick(uv, 3, 3, 3, 3), PRODUCT, UNUSED,
                          UNUSED, UNUSED);
        uv = quad_add(uv, quad_pick(w, 0, 0, 0, 0));
    }
    return point_finish_sum(c, quad_splat(fe_of_word(1)), uv, ij);
}

/*
 * An affine point other than infinity as an addend (S, R, _, _). It is scaled to delta X^2 = 1, so
 * that I = X1^2 and J = (Z1 T2)^2.
 */
OUTLINE quad addend_of(const curve *c, affine p) {
    fe scale = fe_sqr(fe_load(c->gamma));
    fe s = fe_add(fe_add(p.y, fe_sqr(p.x)), c->a2 ? fe_of_word(0) : p.x);
    fe r = fe_mul(fe_add(s, p.x), scale);
    s = fe_mul(s, scale);
    return quad_of(s, r, s, r);
}

/* p + q for an addend q. Cost: 6M + 2S + 1D, and 1M more if a2 = 1. */
INLINE quad point_add_mixed(const curve *c, quad delta, quad p, quad q) {
    quad zero = quad_zero();
    quad left = quad_add(quad_pick(p, 0, 1, 0, 3), quad_mix(p, zero, 4, 5, 1, 7));
    quad right = quad_add(quad_pick(q, 0, 1, 0, 0), quad_mix(q, zero, 4, 5, 1, 1));
    quad uv = quad_mul(left, right, PRODUCT, PRODUCT, c->a2 ? PRODUCT : UNUSED, PRODUCT);
    quad ij = quad_sqr(quad_mix(uv, p, 0, 1, 6, 3), UNUSED, UNUSED, SQUARE, SQUARE);
    if (c->a2)
        uv = quad_add(uv, quad_pick(uv, 2, 2, 2, 2));
    return point_finish_sum(c, delta, uv, ij);
}

/* p + q, where q may be infinity. */
OUTLINE quad point_add_affine(const curve *c, const quad *p, const affine *q) {
    quad sum = point_add_mixed(c, quad_splat(fe_load(c->delta)), *p, addend_of(c, *q));
    return quad_select(fe_is_zero(q->x), sum, *p);
}

/* The affine point, given 1/X. Infinity, with 0 for that, comes out as (0, 0). */
OUTLINE affine point_scale(const curve *c, const quad *p, fe inverse) {
    fe x = fe_mul(quad_get(*p, 3), inverse);
    fe s = fe_mul(fe_mul(quad_get(*p, 0), fe_load(c->delta)), fe_sqr(inverse));
    return (affine){x, fe_add(fe_add(s, fe_sqr(x)), c->a2 ? fe_of_word(0) : x)};
}

INLINE affine point_to_affine(const curve *c, quad p) {
    return point_scale(c, &p, fe_invert(quad_get(p, 2)));
}

INLINE affine affine_add(const curve *c, affine p, affine q) {
    quad sum = point_infinity(c);
    sum = point_add_affine(c, &sum, &p);
    return point_to_affine(c, point_add_affine(c, &sum, &q));
}

#endif
