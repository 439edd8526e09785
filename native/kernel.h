/* A kernel is the arithmetic of one field on one instruction set: a file of kernels/, compiled. */
#ifndef CARRYLESS_KERNEL_H
#define CARRYLESS_KERNEL_H

#include "core.h"

/* The functions are those of core.h. */
typedef struct {
    int words;
    int table_words;
    int stack_bytes; /* no less than any call with a secret uses; wiped after each */
    bool (*supports)(curve_id, model, chain);
    bool (*supports_two)(curve_id, model, chain);
    void (*multiply)(curve_id, model, chain, word *out, const word *p, const word *k);
    void (*multiply_two)(curve_id, model, chain, word *out, const word *p, const word *a,
                         const word *q, const word *b);
    verdict (*check_vartime)(curve_id, const word *p);
    verdict (*decompress_vartime)(curve_id, word *out, const word *x, bool sign);
    void (*add)(curve_id, word *out, const word *p, const word *q);
    void (*build_table)(curve_id, word *table, const word *p);
    void (*multiply_fixed)(curve_id, word *out, const word *table, const word *k);
    /* NULL on GLS254. */
    void (*add_fixed_vartime)(curve_id, word *out, const word *p, const word *table, const word *k);
    /* These two are NULL except on GLS254. */
    verdict (*agree)(curve_id, model, chain, word *out, const word *x, const word *k);
    void (*steps)(curve_id, model, bool projective, int count);
} kernel;

/* The symbol of a kernel on the instruction set being compiled, such as nist233_avx512. */
#define KERNEL(name) KERNEL_ON(name, SET)
#define KERNEL_ON(name, set) KERNEL_JOIN(name, set)
#define KERNEL_JOIN(name, set) name##_##set

#endif
