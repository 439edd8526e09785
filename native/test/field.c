/*
 * The field of one NIST kernel, named by KERNEL_FILE, against arithmetic one bit at a time. The
 * operands are unreduced, as they are inside the formulas, and differ from lane to lane.
 */
#define CARRYLESS_NIST_H /* only the field and the curves of that file are wanted */
#include KERNEL_FILE

#include "../core.h"

#include <stdio.h>
#include <string.h>

static int checks, failures;

typedef struct {
    word at[WORDS];
} element;

static element times_z_plus(element r, word bit) {
    for (int i = WORDS - 1; i >= 0; i--)
        r.at[i] = r.at[i] << 1 | (i ? r.at[i - 1] >> 63 : bit);
    if (bit_at(r.at, FIELD_BITS)) {
        r.at[WORDS - 1] ^= (word)1 << FIELD_BITS % 64;
        r.at[FIELD_MIDDLE / 64] ^= (word)(FIELD_MIDDLE > 0) << FIELD_MIDDLE % 64;
        r.at[0] ^= FIELD_LOW;
    }
    return r;
}

static element slow_product(element a, element b) {
    element reduced = {{0}}, r = {{0}};
    for (int i = 64 * WORDS - 1; i >= 0; i--)
        reduced = times_z_plus(reduced, bit_at(a.at, i));
    for (int i = 64 * WORDS - 1; i >= 0; i--) {
        r = times_z_plus(r, 0);
        for (int j = 0; j < WORDS && bit_at(b.at, i); j++)
            r.at[j] ^= reduced.at[j];
    }
    return r;
}

static void expect(fe actual, element expected, const char *what, int operand) {
    element words;
    fe_store(words.at, actual);
    checks++;
    if (memcmp(&words, &expected, sizeof words) && failures++ < 20)
        printf("FAILED in " KERNEL_FILE ": %s of operand %d\n", what, operand);
}

/* Zero, every single bit, every run of high bits, then seeded words. */
#define OPERANDS (3 * 64 * WORDS)

static element operand(int n) {
    element a;
    int bit = (n - 1) % (64 * WORDS);
    for (int i = 0; i < WORDS; i++) {
        word single = n > 0 && i == bit / 64 ? (word)1 << bit % 64 : 0;
        word mixed = (word)(n * WORDS + i) * 0x9e3779b97f4a7c15;
        a.at[i] = n <= 64 * WORDS       ? single
                  : n <= 2 * 64 * WORDS ? (i > bit / 64 ? ~(word)0 : 0 - single)
                                        : (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9;
    }
    return a;
}

OUTLINE void test_operand(int n) {
    element a = operand(n), b = operand(n * 7 % OPERANDS), zero = {{0}}, one = {{1}};
    fe x = fe_load(a.at), y = fe_load(b.at);
    quad p = quad_mul(quad_of(x, y, x, y), quad_of(y, y, x, x), PRODUCT, PRODUCT, SQUARE, PRODUCT);
    expect(quad_get(p, 0), slow_product(a, b), "product", n);
    expect(quad_get(p, 1), slow_product(b, b), "product in place 1", n);
    expect(quad_get(p, 2), slow_product(a, a), "square in place 2", n);
    expect(quad_get(p, 3), slow_product(b, a), "product in place 3", n);
    expect(fe_sqr(x), slow_product(a, a), "square", n);
    expect(fe_mul(x, fe_invert(x)), n ? one : zero, "inverse", n);
    /* H(a)^2 + H(a) + a is the trace. */
    fe half = fe_half_trace(x);
    expect(fe_add(fe_add(fe_sqr(half), half), x), fe_trace(x) ? one : zero, "trace", n);
}

OUTLINE void test_field(void) {
    for (int n = 0; n < OPERANDS; n++)
        test_operand(n);
    expect(fe_invert(fe_of_word(0)), (element){{0}}, "inverse", 0);
    for (int i = 0; i < 2; i++)
        expect(fe_mul(fe_load(curves[i].delta), fe_load(curves[i].gamma)), (element){{1}}, "gamma",
               i);
}

/* Takes the name of the instruction set, and does nothing if this processor lacks it. */
int main(int argc, char **argv) {
    if (argc < 2 || !core_select(argv[1])) {
        printf("field: skipped, this processor does not run that instruction set\n");
        return 0;
    }
    test_field();
    printf("field: %d checks, %d failed, on %d bits and %s\n", checks, failures, FIELD_BITS,
           argv[1]);
    return failures > 0;
}
