/* AArch64 with PMULL: one lane. See vector.h. */
#include <arm_neon.h>

INLINE vec vec_lows(vec a, vec b) {
    return (vec)vzip1q_u64((uint64x2_t)a, (uint64x2_t)b);
}

INLINE vec vec_highs(vec a, vec b) {
    return (vec)vzip2q_u64((uint64x2_t)a, (uint64x2_t)b);
}

INLINE vec vec_straddle(vec a, vec b) {
    return (vec)vextq_u64((uint64x2_t)a, (uint64x2_t)b, 1);
}

INLINE vec vec_clmul_lows(vec a, vec b) {
    return (vec)vreinterpretq_u64_p128(vmull_p64((poly64_t)a[0], (poly64_t)b[0]));
}

INLINE vec vec_clmul_highs(vec a, vec b) {
    return (vec)vreinterpretq_u64_p128(vmull_high_p64((poly64x2_t)a, (poly64x2_t)b));
}

INLINE vec vec_clmul_across(vec a, vec b) {
    return vec_clmul_highs(a, vec_lows(b, b));
}

INLINE vec vec_hide(vec a) {
    __asm__("" : "+w"(a));
    return a;
}
