/*
 * The curves y^2 + xy = x^3 + s x^2 + b of Aranha, Azarderakhsh and Karabina, "Efficient software
 * implementation of laddering algorithms over binary elliptic curves", and their affine points.
 *
 * Applying fe_frobenius to both coordinates moves a point to the curve with b^2, and respects the
 * group law and psi. Every method moves to the curve whose constant suits it, and back at the end.
 */
#ifndef CARRYLESS_GLS_CURVE_H
#define CARRYLESS_GLS_CURVE_H

#include "../core.h"
#include "field.h"
#include "split.h"

typedef struct {
    word delta[2];  /* the fourth root of b */
    int short_move; /* after so many moves, delta fits one word */
    lattice_side sides[2];
} curve;

/* E1, E2 and E3, with b = 0x54045144410401544101540540515101, z^85 + z^21 and z^27 + 1. */
static const curve curves[3] = {
    {
        .delta = {0xdb938da88c46593d, 0x00000000db938da8},
        .short_move = 1,
        .sides =
            {{{0x4666abd3460dfbb9, 0x4000000000000000},
              {0x5631d7a1df8563fc, 0x651d86d8b004c9f7, 0x8ccd57a68c1bf773, 0x8000000000000000}},
             {{0xb999542cb9f20446, 0x3fffffffffffffff},
              {0x448774fe7ab6255e, 0x651d86d8b004c9f4, 0x7332a85973e4088d, 0x7fffffffffffffff}}},
    },
    {
        .delta = {0x0020000000200000, 0x0000000000000000},
        .short_move = 0,
        .sides =
            {{{0x14135762b41eebdf, 0x4000000000000000},
              {0xcd6f5e852cb693ba, 0xf367c713eb019095, 0x2826aec5683dd7bf, 0x8000000000000000}},
             {{0xebeca89d4be11420, 0x3fffffffffffffff},
              {0x9420a8b3f7e7ea46, 0xf367c713eb019094, 0xd7d9513a97c22841, 0x7fffffffffffffff}}},
    },
    {
        .delta = {0x0040000000000001, 0x0000004000400040},
        .short_move = 2,
        .sides =
            {{{0x9c668c30c05a9969, 0x4000000000000000},
              {0xa433c4dee605b28f, 0x0396e0848f978948, 0x38cd186180b532d1, 0x8000000000000001}},
             {{0x639973cf3fa56696, 0x3fffffffffffffff},
              {0x75dd1f397825e5d1, 0x0396e0848f97894d, 0xc732e79e7f4acd2b, 0x7ffffffffffffffe}}},
    },
};

INLINE const curve *curve_of(curve_id id) {
    return &curves[id - GLS254_E1];
}

/* The delta of the curve so many moves away. Two moves give b. */
INLINE fe curve_delta(const curve *c, int moves) {
    return fe_frobenius_power(fe_of(sub_load(c->delta), vec_zero()), moves);
}

/* Infinity is (0, 0), which is on no curve. */
typedef struct {
    fe x, y;
} affine;

INLINE affine affine_read(const word p[2 * WORDS]) {
    return (affine){fe_read(p), fe_read(p + WORDS)};
}

INLINE void affine_write(word out[2 * WORDS], affine p) {
    fe_write(out, p.x);
    fe_write(out + WORDS, p.y);
}

INLINE affine affine_move(affine p, int moves) {
    return (affine){fe_frobenius_power(p.x, moves), fe_frobenius_power(p.y, moves)};
}

INLINE affine affine_negate_if(mask m, affine p) {
    return (affine){p.x, fe_select(m, p.y, fe_add(p.x, p.y))};
}

/* The endomorphism, whose square is -1. */
INLINE affine affine_psi(affine p) {
    return (affine){fe_conjugate(p.x), fe_add(fe_conjugate(p.y), fe_conjugate_times_s(p.x))};
}

#endif
