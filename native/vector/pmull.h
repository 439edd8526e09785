/*
 * AArch64 with PMULL: one lane. See vector.h.
 * The extension is named in place, since compilers do not agree on a flag for it.
 */

#define DEFINE(function, instruction)                                                              \
    INLINE vec function(vec a, vec b) {                                                            \
        vec r;                                                                                     \
        __asm__(instruction : "=w"(r) : "w"(a), "w"(b));                                           \
        return r;                                                                                  \
    }

DEFINE(vec_clmul_lows, ".arch_extension aes\n\tpmull %0.1q, %1.1d, %2.1d")
DEFINE(vec_clmul_highs, ".arch_extension aes\n\tpmull2 %0.1q, %1.2d, %2.2d")
DEFINE(vec_lows, "zip1 %0.2d, %1.2d, %2.2d")
DEFINE(vec_highs, "zip2 %0.2d, %1.2d, %2.2d")
DEFINE(vec_straddle, "ext %0.16b, %1.16b, %2.16b, #8")

INLINE vec vec_clmul_across(vec a, vec b) {
    return vec_clmul_highs(a, vec_lows(b, b));
}

INLINE vec vec_hide(vec a) {
    __asm__("" : "+w"(a));
    return a;
}
