/*
 * Single-steps each call twice, on zero and on random secrets, and compares the addresses of the
 * instructions. Unlike valgrind this runs the real AVX-512 code, but it sees no data address.
 */
#define _GNU_SOURCE

#include "secret_calls.h"
#include "stepper.h"

static volatile word digest;

static void visit(const unsigned char *instruction) {
    digest = (digest ^ (uintptr_t)instruction) * 0x100000001b3;
}

OUTLINE word trace(const secret_call *call, secrets s) {
    point out;
    digest = 0;
    stepper_start(visit);
    call->run(call, &out, &s);
    stepper_stop();
    return digest;
}

static bool leaks(const secret_call *call) {
    return trace(call, secrets_of(call->curve, true)) !=
           trace(call, secrets_of(call->curve, false));
}

int main(void) {
    return look_for_leaks("trace", leaks);
}
