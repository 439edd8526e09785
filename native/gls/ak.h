/*
 * The chain of Azarderakhsh and Karabina for dU + eV. It shrinks (d, e) as a binary gcd does, with
 * W = U - V and the sum fixed, so its length follows the scalars. They are shorter than any pair
 * that gives infinity, so no difference is infinity.
 */
#ifndef CARRYLESS_GLS_AK_H
#define CARRYLESS_GLS_AK_H

#include "line.h"

/* k R, in places 0 and 1 as R is. */
OUTLINE quad ak_ladder_vartime(const line *l, const quad *r, half k) {
    quad points = quad_mix(line_enter(l, fe_of_word(0)), *r, 0, 1, 4, 5);
    int bits = 0;
    while (k >> bits)
        bits++;
    while (bits--) {
        mask swap = mask_of((word)(k >> bits));
        points = line_projective_step(l, quad_swap_pick(points, swap, 0, 1, 2, 3), *r);
        points = quad_swap_pick(points, swap, 0, 1, 2, 3);
    }
    return points;
}

/* (X : Z) of k1 P + k2 psi P in places 0 and 1, from x(P) and x(P + psi P). */
OUTLINE quad ak_vartime(const line *l, fe x, fe diagonal, halves k) {
    half d = half_magnitude(k.k1), e = half_magnitude(k.k2);
    fe delta = quad_get(l->delta, 0);
    x = line_difference(l, x), diagonal = line_difference(l, diagonal);
    diagonal = fe_select(half_is_negative(k.k1 ^ k.k2), fe_conjugate(diagonal), diagonal);
    quad uv = quad_of(x, delta, fe_conjugate(x), delta);
    quad w = quad_of(diagonal, delta, diagonal, delta);
    if (d == 0)
        uv = quad_pick(uv, 2, 3, 0, 1), d = e, e = 0;
    /* Masks are faster than branches that cannot be predicted. */
    while (e) {
        bool last = d == e;
        mask unlike = mask_of((word)(d ^ e));
        mask flip = (unlike & mask_of((word)d)) | (~unlike & half_is_negative(d - e));
        half flipped = (d ^ e) & ((half)flip << 64 | flip);
        d ^= flipped, e ^= flipped;
        uv = quad_swap_pick(uv, flip, 0, 1, 2, 3);
        quad v = quad_pick(uv, 2, 3, 2, 3), kept = quad_select(unlike, w, v);
        uv = line_projective_step(l, quad_mix(uv, quad_select(unlike, v, w), 0, 1, 6, 7), kept);
        quad sum = quad_pick(uv, 2, 3, 2, 3);
        if (last) {
            uv = sum;
            break;
        }
        w = quad_select(unlike, kept, sum);
        uv = quad_mix(uv, quad_select(unlike, sum, kept), 0, 1, 6, 7);
        d = (d - (e & ~((half)unlike << 64 | unlike))) >> 1;
    }
    uv = ak_ladder_vartime(l, &uv, d);
    fe unscaled = fe_mul_sub(quad_get(uv, 0), delta);
    return quad_mix(quad_splat(unscaled), uv, 0, 5, 2, 5);
}

#endif
