/* x86-64 with VPCLMULQDQ and AVX2: two lanes. See vector.h. */
#include <immintrin.h>

INLINE vec vec_clmul_lows(vec a, vec b) {
    return (vec)_mm256_clmulepi64_epi128((__m256i)a, (__m256i)b, 0x00);
}

INLINE vec vec_clmul_highs(vec a, vec b) {
    return (vec)_mm256_clmulepi64_epi128((__m256i)a, (__m256i)b, 0x11);
}

INLINE vec vec_clmul_across(vec a, vec b) {
    return (vec)_mm256_clmulepi64_epi128((__m256i)a, (__m256i)b, 0x01);
}

INLINE vec vec_lows(vec a, vec b) {
    return (vec)_mm256_unpacklo_epi64((__m256i)a, (__m256i)b);
}

INLINE vec vec_highs(vec a, vec b) {
    return (vec)_mm256_unpackhi_epi64((__m256i)a, (__m256i)b);
}

INLINE vec vec_straddle(vec a, vec b) {
    return (vec)_mm256_alignr_epi8((__m256i)b, (__m256i)a, 8);
}

INLINE vec vec_of(word low, word high) {
    return (vec){low, high, low, high};
}

INLINE vec vec_hide(vec a) {
    __asm__("" : "+x"(a));
    return a;
}

INLINE vec vec_gather(const vec from[4], const int index[2]) {
    __m256i a = (__m256i)from[index[0] / 2], b = (__m256i)from[index[1] / 2];
    if (index[0] % 2 == 0 && index[1] == index[0] + 1)
        return (vec)a;
    if (index[0] % 2 == 0)
        return (vec)(index[1] % 2 ? _mm256_blend_epi32(a, b, 0xf0)
                                  : _mm256_permute2x128_si256(a, b, 0x20));
    return (vec)(index[1] % 2 ? _mm256_permute2x128_si256(a, b, 0x31)
                              : _mm256_permute2x128_si256(a, b, 0x21));
}
