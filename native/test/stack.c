/* Each call stays within 48 KiB of stack, and leaves the same bytes there whatever the secrets. */
#include <stdio.h>
#include <string.h>
#include <ucontext.h>

#include "secret_calls.h"

#define PAINT 0xa5
#define LIMIT (48 * 1024)

static _Alignas(64) unsigned char stack[2 * LIMIT], first[sizeof stack];
static ucontext_t start, caller;
static const secret_call *current;
static secrets s;
static size_t deepest;

static void run(void) {
    static point out;
    current->run(current, &out, &s);
}

/* Every run starts from the same registers, since functions save those on the stack. */
static void run_on_painted_stack(bool zero) {
    static ucontext_t context;
    s = secrets_of(current->curve, zero);
    memset(stack, PAINT, sizeof stack);
    context = start;
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    context.uc_link = &caller;
    makecontext(&context, run, 0);
    swapcontext(&caller, &context);
}

static bool leaks(const secret_call *call) {
    current = call;
    run_on_painted_stack(true);
    memcpy(first, stack, sizeof stack);
    run_on_painted_stack(false);
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    if (sizeof stack - untouched > deepest)
        deepest = sizeof stack - untouched;
    return memcmp(first, stack, sizeof stack) != 0;
}

int main(void) {
    getcontext(&start);
    int status = look_for_leaks("stack", leaks);
    printf("stack: at most %zu of %d bytes used\n", deepest, LIMIT);
    return status || deepest > LIMIT;
}
