/*
 * Compilers call these to copy and clear structures, even in freestanding code. They are private
 * to the core, so that on Linux it imports nothing, and one file serves glibc and musl.
 */
#ifdef __linux__

#include "base.h"

typedef unsigned char block __attribute__((vector_size(16), aligned(1), may_alias));

/* Keeps the compiler from turning a loop back into a call of the function that holds it. */
#define BARRIER() __asm__ volatile("" ::: "memory")

void *memcpy(void *to, const void *from, size_t bytes) {
    unsigned char *out = to;
    const unsigned char *in = from;
    size_t i = 0;
    for (; i + sizeof(block) <= bytes; i += sizeof(block)) {
        *(block *)(out + i) = *(const block *)(in + i);
        BARRIER();
    }
    for (; i < bytes; i++) {
        out[i] = in[i];
        BARRIER();
    }
    return to;
}

void *memset(void *to, int value, size_t bytes) {
    unsigned char *out = to;
    size_t i = 0;
    for (; i + sizeof(block) <= bytes; i += sizeof(block)) {
        *(block *)(out + i) = (block){0} + (unsigned char)value;
        BARRIER();
    }
    for (; i < bytes; i++) {
        out[i] = (unsigned char)value;
        BARRIER();
    }
    return to;
}

#endif
