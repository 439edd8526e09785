/* Sends each call to the kernel of its curve on the chosen instruction set, and wipes the stack. */
#include "core.h"

#include "cpu.h"
#include "kernel.h"

#if defined(ONLY_SETS)
#define EACH_SET ONLY_SETS
#elif defined(__x86_64__)
#define EACH_SET(DO) DO(avx512) DO(vpclmul) DO(pclmul)
#else
#define EACH_SET(DO) DO(pmull)
#endif

#define DECLARE_KERNELS(set)                                                                       \
    extern const kernel nist163_##set, nist233_##set, nist283_##set, nist409_##set, nist571_##set, \
        gls254_##set;

#define NIST_KERNELS(set)                                                                          \
    &nist163_##set, &nist233_##set, &nist283_##set, &nist409_##set, &nist571_##set

#define GLS_KERNELS(set) &gls254_##set, &gls254_##set, &gls254_##set

#define DESCRIBE_SET(set)                                                                          \
    {#set, cpu_runs_##set, {NIST_KERNELS(set), NIST_KERNELS(set), GLS_KERNELS(set)}},

EACH_SET(DECLARE_KERNELS)

typedef struct {
    const char *name;
    bool (*runs)(void);
    const kernel *kernels[CURVES];
} instruction_set;

/* Best first. */
static const instruction_set sets[] = {EACH_SET(DESCRIBE_SET)};
#define SETS (sizeof sets / sizeof *sets)

static const instruction_set *chosen;

const char *core_instruction_set(int i) {
    for (size_t s = 0; s < SETS; s++)
        if (sets[s].runs() && i-- == 0)
            return sets[s].name;
    return NULL;
}

static bool same_name(const char *a, const char *b) {
    while (*a && *a == *b)
        a++, b++;
    return *a == *b;
}

bool core_select(const char *name) {
    for (size_t s = 0; s < SETS; s++)
        if (same_name(sets[s].name, name) && sets[s].runs()) {
            chosen = &sets[s];
            return true;
        }
    return false;
}

/* Overwrites the stack that the kernel has just left. */
OUTLINE void burn_stack(const kernel *k) {
    size_t bytes = (size_t)k->stack_bytes;
    wipe(__builtin_alloca(bytes), bytes / sizeof(word));
}

int core_words(curve_id c) {
    return chosen && (unsigned)c < CURVES && chosen->kernels[c] ? chosen->kernels[c]->words : 0;
}

static bool known(curve_id c, model m, chain h) {
    return core_words(c) && (unsigned)m < MODELS && (unsigned)h < CHAINS;
}

bool core_supports(curve_id c, model m, chain h) {
    return known(c, m, h) && chosen->kernels[c]->supports(c, m, h);
}

void core_multiply(curve_id c, model m, chain h, word *out, const word *p, const word *k) {
    chosen->kernels[c]->multiply(c, m, h, out, p, k);
    burn_stack(chosen->kernels[c]);
}

bool core_supports_two(curve_id c, model m, chain h) {
    return known(c, m, h) && chosen->kernels[c]->supports_two(c, m, h);
}

void core_multiply_two(curve_id c, model m, chain h, word *out, const word *p, const word *a,
                       const word *q, const word *b) {
    chosen->kernels[c]->multiply_two(c, m, h, out, p, a, q, b);
    burn_stack(chosen->kernels[c]);
}

verdict core_check_vartime(curve_id c, const word *p) {
    return chosen->kernels[c]->check_vartime(c, p);
}

verdict core_decompress_vartime(curve_id c, word *out, const word *x, bool sign) {
    return chosen->kernels[c]->decompress_vartime(c, out, x, sign);
}

void core_add(curve_id c, word *out, const word *p, const word *q) {
    chosen->kernels[c]->add(c, out, p, q);
    burn_stack(chosen->kernels[c]);
}

int core_table_words(curve_id c) {
    return core_words(c) ? chosen->kernels[c]->table_words : 0;
}

void core_build_table(curve_id c, word *table, const word *p) {
    chosen->kernels[c]->build_table(c, table, p);
}

void core_multiply_fixed(curve_id c, word *out, const word *table, const word *k) {
    chosen->kernels[c]->multiply_fixed(c, out, table, k);
    burn_stack(chosen->kernels[c]);
}

void core_add_fixed_vartime(curve_id c, word *out, const word *p, const word *table,
                            const word *k) {
    chosen->kernels[c]->add_fixed_vartime(c, out, p, table, k);
}

bool core_is_gls(curve_id c) {
    return core_words(c) && chosen->kernels[c]->agree;
}

verdict core_agree(curve_id c, model m, chain h, word *out, const word *x, const word *k) {
    verdict v = chosen->kernels[c]->agree(c, m, h, out, x, k);
    burn_stack(chosen->kernels[c]);
    return v;
}

void core_steps(curve_id c, model m, bool projective, int count) {
    chosen->kernels[c]->steps(c, m, projective, count);
}
