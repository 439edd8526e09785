/*
 * The wide x86 instruction sets on AVX2 and 128-bit PCLMULQDQ alone, which valgrind can run. The
 * kernels keep their lanes and shuffles; only the instructions of vector/x86.h are replaced.
 */

typedef word one_lane __attribute__((vector_size(16)));

#define INSTRUCTION(r, name, a, b)                                                                 \
    do {                                                                                           \
        union {                                                                                    \
            vec whole;                                                                             \
            one_lane lane[LANES];                                                                  \
        } x = {a}, y = {b};                                                                        \
        UNROLL                                                                                     \
        for (int i = 0; i < LANES; i++)                                                            \
            __asm__("v" name " %2, %1, %0" : "=x"(x.lane[i]) : "x"(x.lane[i]), "x"(y.lane[i]));    \
        r = x.whole;                                                                               \
    } while (0)

INLINE vec vec_hide(vec a) {
    __asm__("" : "+m"(a));
    return a;
}

OUTLINE void permute_words(vec *r, const vec *indices, const vec *a) {
    for (int i = 0; i < 2 * LANES; i++) {
        (*r)[i] = 0;
        for (int j = 0; j < 2 * LANES; j++)
            (*r)[i] |= (*a)[j] & mask_if_zero((*indices)[i] ^ j);
    }
}

INLINE vec vec_permute(vec indices, vec a) {
    vec r;
    permute_words(&r, &indices, &a);
    return r;
}
