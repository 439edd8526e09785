#define _POSIX_C_SOURCE 200809L

#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define VECTOR_FILE "test/vectors.txt"

static void give_up(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(2);
}

static void read_words(FILE *file, word *out, int words) {
    char digits[16 * MAX_WORDS + 1];
    if (fscanf(file, "%144s", digits) != 1 || (int)strlen(digits) > 16 * words)
        give_up("a number is missing or too long in " VECTOR_FILE);
    for (int i = 0; i < words; i++) {
        size_t length = strlen(digits);
        char *last = digits + (length > 16 ? length - 16 : 0);
        out[i] = strtoull(last, NULL, 16);
        *last = 0;
    }
}

static void read_point(FILE *file, point *p, int words) {
    read_words(file, p->at, words);
    read_words(file, p->at + words, words);
}

static void read_vector(FILE *file, const char *keyword, test_curve *c) {
    if (c->vector_count == sizeof c->vectors / sizeof *c->vectors)
        give_up("too many vectors for one curve in " VECTOR_FILE);
    test_vector *v = &c->vectors[c->vector_count++];
    v->kind = !strcmp(keyword, "one") ? ONE : !strcmp(keyword, "two") ? TWO : OUTSIDE;
    if (v->kind != OUTSIDE)
        read_words(file, v->a.at, c->words);
    read_point(file, &v->p, c->words);
    if (v->kind == TWO) {
        read_words(file, v->b.at, c->words);
        read_point(file, &v->q, c->words);
    }
    if (v->kind != OUTSIDE)
        read_point(file, &v->r, c->words);
}

static void read_curves(test_curve curves[CURVES]) {
    static const char *const names[CURVES] = {
        "B-163", "B-233", "B-283", "B-409",     "B-571",     "K-163",    "K-233",
        "K-283", "K-409", "K-571", "GLS254-E1", "GLS254-E2", "GLS254-E3"};
    FILE *file = fopen(VECTOR_FILE, "r");
    if (!file)
        give_up("cannot open " VECTOR_FILE ": run this in native/");
    test_curve *c = NULL;
    char keyword[16], comment[128];
    while (fscanf(file, "%15s", keyword) == 1) {
        if (keyword[0] == '#') {
            if (!fgets(comment, sizeof comment, file))
                break;
        } else if (!strcmp(keyword, "curve")) {
            word id;
            read_words(file, &id, 1);
            if (!core_words((curve_id)id))
                give_up("the core lacks a curve of " VECTOR_FILE);
            c = &curves[id];
            *c = (test_curve){.id = (curve_id)id, .name = names[id], .words = core_words(id)};
            read_words(file, c->order.at, c->words);
            read_point(file, &c->generator, c->words);
        } else if (c) {
            read_vector(file, keyword, c);
        }
    }
    fclose(file);
}

static bool wanted(const char *set, const char *curve) {
    char name[32], words[64];
    snprintf(name, sizeof name, "%s %s", set, curve);
    snprintf(words, sizeof words, "%s", getenv("ONLY") ? getenv("ONLY") : "");
    for (char *each = strtok(words, " "); each; each = strtok(NULL, " "))
        if (!strstr(name, each))
            return false;
    return true;
}

void for_each_curve(void (*body)(const char *set, const test_curve *c)) {
    static test_curve curves[CURVES];
    if (!core_instruction_set(0))
        give_up("this processor runs none of the instruction sets");
    const char *set;
    for (int i = 0; (set = core_instruction_set(i)); i++) {
        if (!core_select(set))
            give_up("a listed instruction set cannot be selected");
        read_curves(curves);
        for (curve_id id = 0; id < CURVES; id++) {
            test_curve *c = &curves[id];
            if (!core_words(id))
                continue;
            if (!c->words)
                give_up("a curve of the core is not in " VECTOR_FILE);
            if (!wanted(set, c->name))
                continue;
            /* One word past malloc's alignment, since Java promises no more than 8 bytes. */
            word *memory = malloc(sizeof(word) * (core_table_words(id) + 1));
            if (core_table_words(id))
                core_build_table(id, c->table = memory + 1, c->generator.at);
            body(set, c);
            free(memory);
        }
    }
}

const char *method_name(model m, chain h) {
    static const char *const models[MODELS] = {"weierstrass", "huff", "edwards"};
    static const char *const chains[CHAINS] = {"montgomery", "djb", "ak", "window", "tau-adic"};
    static char name[32];
    snprintf(name, sizeof name, "%s/%s", models[m], chains[h]);
    return name;
}

static word xorshift(void) {
    static word state = 0x43617272796c6573;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state;
}

word random_word(void) {
    word choice = xorshift(), run = ~(word)0 << (choice >> 8 & 63);
    return choice % 8 == 0 ? run : choice % 8 == 1 ? ~run : xorshift();
}

static number scalar_from(const test_curve *c, word (*next)(void)) {
    number k = {{0}};
    for (int i = 0; i < c->words; i++)
        k.at[i] = next();
    k.at[c->words - 1] %= c->order.at[c->words - 1];
    return k;
}

number random_scalar(const test_curve *c) {
    return scalar_from(c, random_word);
}

number uniform_scalar(const test_curve *c) {
    return scalar_from(c, xorshift);
}

number negated(const test_curve *c, number k) {
    word borrow = 0;
    for (int i = 0; i < c->words; i++) {
        word n = c->order.at[i], taken = k.at[i];
        k.at[i] = n - taken - borrow;
        borrow = n < taken || (n == taken && borrow);
    }
    return k;
}

point negative(const test_curve *c, point p) {
    for (int i = 0; i < c->words; i++)
        p.at[c->words + i] ^= p.at[i];
    return p;
}

int report(const char *test, int checks, int failures) {
    printf("%s: %d checks, %d failed, with", test, checks, failures);
    for (int i = 0; core_instruction_set(i); i++)
        printf(" %s", core_instruction_set(i));
    printf(" at hand\n");
    return failures > 0 || checks == 0;
}

double microseconds(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}
