/* Times every entry of the core, in microseconds. Arguments keep only those sets and curves. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "support.h"

static char **filters;

static double microseconds(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

/* Prints the best of many short batches. */
#define TIME(label, call)                                                                          \
    do {                                                                                           \
        double best = 1e30, stop = microseconds() + 5000, start;                                   \
        while ((start = microseconds()) < stop) {                                                  \
            for (int i = 0; i < 4; i++)                                                            \
                call;                                                                              \
            double each = (microseconds() - start) / 4;                                            \
            best = each < best ? each : best;                                                      \
        }                                                                                          \
        printf("%-8s %-10s %-28s %9.2f\n", set, c->name, label, best);                             \
    } while (0)

static bool wanted(const char *set, const char *curve) {
    char name[32];
    snprintf(name, sizeof name, "%s %s", set, curve);
    for (char **filter = filters; *filter; filter++)
        if (!strstr(name, *filter))
            return false;
    return true;
}

static void time_curve(const char *set, const test_curve *c) {
    if (!wanted(set, c->name))
        return;
    point p = c->generator, q = c->generator;
    number a = random_scalar(c), b = random_scalar(c);
    char label[48];
    FOR_EACH_METHOD (core_supports, c, m, h)
        TIME(method_name(m, h), core_multiply(c->id, m, h, p.at, p.at, a.at));
    FOR_EACH_METHOD (core_supports_two, c, m, h) {
        snprintf(label, sizeof label, "two %s", method_name(m, h));
        TIME(label, core_multiply_two(c->id, m, h, p.at, p.at, a.at, q.at, b.at));
    }
    if (c->table) {
        TIME("fixed base", core_multiply_fixed(c->id, p.at, c->table, a.at));
        TIME("build table", core_build_table(c->id, c->table, q.at));
    }
    TIME("add", core_add(c->id, p.at, p.at, q.at));
    TIME("check", core_check_vartime(c->id, p.at));
    TIME("decompress", core_decompress_vartime(c->id, p.at, p.at, 0));
}

int main(int argc, char **argv) {
    filters = argv + (argc > 0);
    for_each_curve(time_curve);
    return 0;
}
