/* x86-64 with PCLMULQDQ and SSE4.1: one lane. See vector.h. */
#include <immintrin.h>

INLINE vec vec_clmul_lows(vec a, vec b) {
    return (vec)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x00);
}

INLINE vec vec_clmul_highs(vec a, vec b) {
    return (vec)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x11);
}

INLINE vec vec_clmul_across(vec a, vec b) {
    return (vec)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x01);
}

INLINE vec vec_lows(vec a, vec b) {
    return (vec)_mm_unpacklo_epi64((__m128i)a, (__m128i)b);
}

INLINE vec vec_highs(vec a, vec b) {
    return (vec)_mm_unpackhi_epi64((__m128i)a, (__m128i)b);
}

INLINE vec vec_straddle(vec a, vec b) {
    return (vec)_mm_alignr_epi8((__m128i)b, (__m128i)a, 8);
}

INLINE vec vec_of(word low, word high) {
    return (vec){low, high};
}

INLINE vec vec_hide(vec a) {
    __asm__("" : "+x"(a));
    return a;
}

INLINE vec vec_gather(const vec from[8], const int index[1]) {
    return from[index[0]];
}
