/*
 * A binary field of odd degree, beyond its products: full reduction and traces.
 * The includer defines what product.h asks for, and FIELD_TRACE, the i with Tr(z^i) = 1.
 */
#ifndef CARRYLESS_FIELD_H
#define CARRYLESS_FIELD_H

#define WORDS (FIELD_BITS / 64 + 1)

#include "product.h"

/* The first lane, fully reduced. */
OUTLINE void fe_store(word out[WORDS], fe a) {
    fe_store_unreduced(out, a);
    word excess = out[WORDS - 1] >> (64 - SLACK);
    out[WORDS - 1] &= ~(word)0 >> SLACK;
    UNROLL
    for (int i = 0; i < 16; i++)
        if (FIELD_LOW >> i & 1)
            out[0] ^= excess << i;
    if (FIELD_MIDDLE)
        out[FIELD_MIDDLE / 64] ^= excess << FIELD_MIDDLE % 64;
}

INLINE mask fe_is_zero(fe a) {
    word words[WORDS], any = 0;
    fe_store(words, a);
    for (int i = 0; i < WORDS; i++)
        any |= words[i];
    return mask_if_zero(any);
}

INLINE word fe_trace(fe a) {
    static const int ones[] = {FIELD_TRACE};
    word words[WORDS], trace = 0;
    fe_store(words, a);
    for (size_t i = 0; i < sizeof ones / sizeof *ones; i++)
        trace ^= bit_at(words, ones[i]);
    return trace;
}

/* The sum of a^(4^i) for 2i < m. If Tr(a) = 0, this is a root of t^2 + t = a. */
OUTLINE fe fe_half_trace(fe a) {
    fe sum = a;
    for (int i = 0; i < FIELD_BITS / 2; i++) {
        a = fe_sqr_hot(fe_sqr_hot(a));
        sum = fe_add(sum, a);
    }
    return sum;
}

#endif
