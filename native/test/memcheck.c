/*
 * Run under valgrind: with the secrets marked undefined, it reports any branch or address that
 * depends on them. Outside valgrind the control is not caught, so the test fails.
 */
#include <valgrind/memcheck.h>

#include "secret_calls.h"

static bool leaks(const secret_call *call) {
    secrets s = secrets_of(call->curve, false);
    point out;
    VALGRIND_MAKE_MEM_UNDEFINED(&s, sizeof s);
    unsigned before = VALGRIND_COUNT_ERRORS;
    call->run(call, &out, &s);
    return VALGRIND_COUNT_ERRORS != before;
}

int main(void) {
    return look_for_leaks("memcheck", leaks);
}
