/*
 * The XZ line of Lopez and Dahab: x = X/Z, and infinity is (1 : 0). See line.h for the contracts.
 *
 *   double:  ((X + delta Z)^4 : (XZ)^2)                                            1M + 3S + 1D
 *   add:     (x (U + V)^2 + UV : (U + V)^2), U = X1 Z2, V = X2 Z1, difference x    4M + 1S
 */
#ifndef CARRYLESS_WEIERSTRASS_H
#define CARRYLESS_WEIERSTRASS_H

#include "../field/quad.h"

INLINE quad weierstrass_step(quad delta, work by_delta, quad points, mask swap, quad x) {
    quad zero = quad_zero();
    /* The sum is symmetric, so only the doubling waits for the swap. */
    quad chosen = quad_swap_pick(points, swap, 0, 0, 0, 1);
    quad left = quad_mix(points, chosen, 2, 3, 6, 7);
    quad right = quad_mix(quad_mix(points, chosen, 1, 0, 7, 7), delta, 0, 1, 2, 7);
    /* U, V, XZ, delta Z */
    quad a = quad_mul(left, right, PRODUCT, PRODUCT, PRODUCT, by_delta);
    /* (U + V)^2, (X + delta Z)^2 */
    quad b = quad_add(quad_pick(a, 0, 3, 0, 3), quad_mix(a, chosen, 1, 4, 1, 4));
    b = quad_sqr(b, SQUARE, SQUARE, UNUSED, UNUSED);
    /* x (U + V)^2, UV, (XZ)^2, (X + delta Z)^4 */
    left = quad_mix(a, b, 4, 1, 2, LANES == 4 ? 7 : 5);
    right = quad_mix(quad_mix(x, a, 0, 4, 2, 3), left, 0, 1, 6, 7);
    quad c = quad_mul(left, right, PRODUCT, PRODUCT, SQUARE, SQUARE);
    return quad_add(quad_mix(c, b, 3, 2, 0, 4), quad_mix(c, zero, 4, 5, 1, 7));
}

INLINE quad weierstrass_two_sums(quad delta, work by_delta, quad p, quad q, quad x, quad *twice) {
    quad zero = quad_zero();
    /* U, V, U', V' */
    quad a = quad_mul(p, quad_pick(q, 1, 0, 3, 2), PRODUCT, PRODUCT, PRODUCT, PRODUCT);
    /* UV, U'V', XZ, delta Z */
    quad right = quad_mix(quad_mix(a, *twice, 1, 3, 4, 4), delta, 0, 1, 2, 7);
    quad b = quad_mul(quad_mix(a, *twice, 0, 2, 5, 5), right, PRODUCT, PRODUCT, PRODUCT, by_delta);
    /* (U + V)^2, (U' + V')^2, (XZ)^2, (X + delta Z)^2 */
    quad c = quad_add(quad_mix(a, b, 0, 2, 6, 7),
                      quad_mix(quad_mix(a, *twice, 1, 3, 4, 4), zero, 0, 1, 6, 3));
    c = quad_sqr(c, SQUARE, SQUARE, SQUARE, SQUARE);
    /* x (U + V)^2, x' (U' + V')^2, _, (X + delta Z)^4 */
    quad d = quad_mul(c, quad_mix(x, c, 0, 1, 6, 7), PRODUCT, PRODUCT, UNUSED, SQUARE);
    *twice = quad_mix(d, c, 3, 6, 3, 6);
    return quad_mix(quad_add(d, b), c, 0, 4, 1, 5);
}

#endif
