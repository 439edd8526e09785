/*
 * Complete addition and repeated doubling on the subgroup, after Pornin, "Faster Complete Formulas
 * for the GLS254 Binary Curve" (2023). These are the formulas of group/point.h, but a2 = s and a
 * delta of one word call for another scaling and another order of products.
 *
 * A point is the quad (S, R, X, Z), with x = X/Z and y + x^2 + (s + 1) x = S/Z^2. R = S + T is the
 * S of its negative, where T = XZ. Infinity is (1, 1, 1, 0). With
 *
 *   U = S1 S2 + (s + 1) T1 T2      I = (delta^2 Z1 Z2)^2
 *   V = R1 R2 + (s + 1) T1 T2      J = (X1 X2)^2
 *
 * the sum is X = I + J, Z = U + V, S = J U + I V. An addend is (S, R, _, _) of a point with X = 1.
 * All of this is on the curve that short_move leads to.
 */
#ifndef CARRYLESS_GLS_POINT_H
#define CARRYLESS_GLS_POINT_H

#include "curve.h"

#include "../field/quad.h"

/* Shifts for a delta of two terms, known when compiling, and else four carry-less products. */
INLINE fe times_delta(word delta, fe a) {
    if (!__builtin_constant_p(delta) || __builtin_popcountll(delta) != 2)
        return fe_mul_word(a, vec_splat(delta));
    return fe_add(fe_shift(a, __builtin_ctzll(delta)), fe_shift(a, 63 - __builtin_clzll(delta)));
}

INLINE fe times_s_plus_one(fe a) {
    return fe_add(fe_times_s(a), a);
}

INLINE fe point_t(quad p) {
    return quad_get(quad_add(p, quad_pick(p, 1, 0, 3, 2)), 0);
}

/* (a, b, _, _) */
INLINE quad pair_of(fe a, fe b) {
    return quad_mix(quad_splat(a), quad_splat(b), 0, 5, 2, 7);
}

INLINE quad pair_mul(quad a, quad b) {
    return quad_mul(a, b, PRODUCT, PRODUCT, UNUSED, UNUSED);
}

INLINE quad pair_sqr(quad a) {
    return quad_sqr(a, SQUARE, SQUARE, UNUSED, UNUSED);
}

INLINE quad point_of(fe s, fe t, fe x, fe z) {
    return quad_mix(pair_of(s, fe_add(s, t)), pair_of(x, z), 0, 1, 4, 5);
}

INLINE quad point_infinity(void) {
    return point_of(fe_of_word(1), fe_of_word(0), fe_of_word(1), fe_of_word(0));
}

/* Cost: 8M + 2S + 2D. */
INLINE quad point_add(word delta, quad p, quad q) {
    quad xz = pair_mul(quad_pick(p, 2, 3, 2, 3), quad_pick(q, 2, 3, 2, 3)), uv = pair_mul(p, q);
    fe xx = quad_get(xz, 0), zz = quad_get(xz, 1);
    quad ji = pair_sqr(pair_of(xx, times_delta(delta, times_delta(delta, zz))));
    fe x = point_t(ji), z = point_t(uv);
    quad wt = pair_mul(pair_of(times_s_plus_one(xx), x), pair_of(zz, z));
    quad s = pair_mul(ji, quad_add(uv, quad_splat(quad_get(wt, 0))));
    return point_of(point_t(s), quad_get(wt, 1), x, z);
}

/* The same for two addends, where T = Z and J = 1. Cost: 5M + 1S + 2D. */
INLINE quad addend_add(word delta, quad p, quad q) {
    fe zz = fe_mul_hot(point_t(p), point_t(q));
    quad uv = quad_add(pair_mul(p, q), quad_splat(times_s_plus_one(zz)));
    fe i = fe_sqr_hot(times_delta(delta, times_delta(delta, zz)));
    fe x = fe_add(i, fe_of_word(1)), z = point_t(uv);
    quad ts = pair_mul(pair_of(x, i), quad_mix(quad_splat(z), uv, 0, 5, 2, 3));
    return point_of(fe_add(quad_get(uv, 0), quad_get(ts, 1)), quad_get(ts, 0), x, z);
}

INLINE quad addend_psi(quad p) {
    p = pair_of(fe_conjugate(quad_get(p, 0)), fe_conjugate(quad_get(p, 1)));
    return quad_add(p, quad_splat(times_s_plus_one(point_t(p))));
}

/*
 * 2^n p, for n > 0. With G = S + X^2 and U = (X + delta Z)^2, a doubling is
 *
 *   X' = U^2,  Z' = T^2,  T' = X' Z',
 *   G' = ((G + (s + 1) T)(G + U + s T) + (s + delta^2) Z')^2                   2M + 4S + 2D
 *
 * Z' is squared beside G, a turn early, so that one square and one product are all that a turn
 * waits for.
 */
INLINE quad point_double(word delta, quad p, int n) {
    fe t = point_t(p), x = quad_get(p, 2), z, root;
    fe w = times_delta(delta, quad_get(p, 3));
    quad zg = quad_add(pair_sqr(pair_of(t, x)), quad_mix(quad_zero(), p, 0, 4, 2, 3));
    for (;;) {
        fe u = fe_sqr_hot(fe_add(x, w)), st = fe_times_s(t);
        x = fe_sqr_hot(u), z = quad_get(zg, 0), w = times_delta(delta, z);
        quad left = quad_mix(quad_splat(x), quad_add(zg, quad_splat(fe_add(st, t))), 0, 5, 2, 3);
        quad right = quad_add(zg, pair_of(fe_of_word(0), fe_add(u, st)));
        fe tail = fe_add(fe_times_s(z), times_delta(delta, w));
        quad ta = quad_add(pair_mul(left, right), pair_of(fe_of_word(0), tail));
        t = quad_get(ta, 0), root = quad_get(ta, 1);
        if (--n == 0)
            break;
        zg = pair_sqr(ta);
    }
    return point_of(fe_sqr_hot(fe_add(root, x)), t, x, z);
}

/* The delta of the curve that short_move leads to. */
INLINE word point_delta(const curve *c) {
    return curve_delta(c, c->short_move).limb[0][0];
}

OUTLINE void point_add_outline(word delta, quad *sum, const quad *p, const quad *q) {
    *sum = point_add(delta, *p, *q);
}

/* For any point but infinity. */
OUTLINE quad point_enter(const curve *c, const affine *from) {
    affine p = affine_move(*from, c->short_move);
    return point_of(fe_add(fe_add(p.y, fe_sqr(p.x)), times_s_plus_one(p.x)), p.x, p.x,
                    fe_of_word(1));
}

/* Infinity comes out as (0, 0). */
OUTLINE affine point_leave(const curve *c, const quad *p) {
    fe inverse = fe_invert(quad_get(*p, 3)), x = fe_mul(quad_get(*p, 2), inverse);
    fe y = fe_add(fe_mul(quad_get(*p, 0), fe_sqr(inverse)), fe_add(fe_sqr(x), times_s_plus_one(x)));
    return affine_move((affine){x, y}, -c->short_move);
}

#endif
