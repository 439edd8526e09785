/* x86-64 with VPCLMULQDQ and AVX-512: four lanes. See vector.h. */
#include <immintrin.h>

INLINE vec vec_clmul_lows(vec a, vec b) {
    return (vec)_mm512_clmulepi64_epi128((__m512i)a, (__m512i)b, 0x00);
}

INLINE vec vec_clmul_highs(vec a, vec b) {
    return (vec)_mm512_clmulepi64_epi128((__m512i)a, (__m512i)b, 0x11);
}

INLINE vec vec_clmul_across(vec a, vec b) {
    return (vec)_mm512_clmulepi64_epi128((__m512i)a, (__m512i)b, 0x01);
}

INLINE vec vec_lows(vec a, vec b) {
    return (vec)_mm512_unpacklo_epi64((__m512i)a, (__m512i)b);
}

INLINE vec vec_highs(vec a, vec b) {
    return (vec)_mm512_unpackhi_epi64((__m512i)a, (__m512i)b);
}

INLINE vec vec_straddle(vec a, vec b) {
    return (vec)_mm512_alignr_epi8((__m512i)b, (__m512i)a, 8);
}

INLINE vec vec_of(word low, word high) {
    return (vec){low, high, low, high, low, high, low, high};
}

INLINE vec vec_hide(vec a) {
    __asm__("" : "+v"(a));
    return a;
}

INLINE vec vec_word_indices(const int index[4]) {
    word i = 2 * index[0], j = 2 * index[1], k = 2 * index[2], l = 2 * index[3];
    return (vec){i, i + 1, j, j + 1, k, k + 1, l, l + 1};
}

INLINE vec vec_gather(const vec from[2], const int index[4]) {
    __m512i a = (__m512i)from[0], b = (__m512i)from[1], words = (__m512i)vec_word_indices(index);
    bool in_place = true;
    int from_b = 0;
    UNROLL
    for (int i = 0; i < 4; i++) {
        in_place &= index[i] % 4 == i;
        from_b |= index[i] / 4 * 3 << 2 * i;
    }
    if (in_place)
        return (vec)(from_b ? _mm512_mask_blend_epi64((__mmask8)from_b, a, b) : a);
    return (vec)(from_b ? _mm512_permutex2var_epi64(a, words, b)
                        : _mm512_permutexvar_epi64(words, a));
}

/* Lane i is lane index[i] of a, or lane index[i] ^ 2 under the secret mask. No memory is read. */
#define HAS_VEC_GATHER_SWAPPED
INLINE vec vec_gather_swapped(vec a, mask swap, const int index[4]) {
    vec words = vec_word_indices(index) ^ (vec_of(swap, swap) & 4);
    return (vec)_mm512_permutexvar_epi64((__m512i)words, (__m512i)a);
}
