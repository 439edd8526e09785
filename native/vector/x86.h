/*
 * x86-64 with one lane (SSE4.1), two (AVX2) or four (AVX-512). See vector.h.
 * The instructions are spelled out since immintrin.h takes longer to compile than a kernel does.
 */

#if LANES == 1
#define INSTRUCTION(r, name, a, b) __asm__(name " %2, %0" : "=x"(r) : "0"(a), "x"(b))
#elif LANES == 2
#define INSTRUCTION(r, name, a, b) __asm__("v" name " %2, %1, %0" : "=x"(r) : "x"(a), "x"(b))
#else
#define INSTRUCTION(r, name, a, b) __asm__("v" name " %2, %1, %0" : "=v"(r) : "v"(a), "v"(b))
#endif

#define DEFINE(function, name)                                                                     \
    INLINE vec function(vec a, vec b) {                                                            \
        vec r;                                                                                     \
        INSTRUCTION(r, name, a, b);                                                                \
        return r;                                                                                  \
    }

DEFINE(vec_clmul_lows, "pclmulqdq $0x00,")
DEFINE(vec_clmul_highs, "pclmulqdq $0x11,")
DEFINE(vec_clmul_across, "pclmulqdq $0x01,")
DEFINE(vec_lows, "punpcklqdq")
DEFINE(vec_highs, "punpckhqdq")
DEFINE(vec_straddle, "shufpd $0x55,")
#if LANES == 4
DEFINE(vec_permute, "permq")
#endif

INLINE vec vec_hide(vec a) {
    __asm__("" : "+v"(a));
    return a;
}
