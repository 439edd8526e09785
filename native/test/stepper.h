/* Runs code one instruction at a time, by the trap flag of x86-64. Linux only. */
#ifndef CARRYLESS_STEPPER_H
#define CARRYLESS_STEPPER_H

#include <signal.h>
#include <ucontext.h>

#include "../base.h"

static void (*stepper_visit)(const unsigned char *next_instruction);

static void stepper_trap(int signal, siginfo_t *info, void *context) {
    (void)signal, (void)info;
    stepper_visit((const unsigned char *)((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP]);
}

/* Steps over the red zone, where the compiler may keep values. */
#define CHANGE_FLAGS(how)                                                                          \
    __asm__ volatile("sub $128, %%rsp; pushfq; " how ", (%%rsp); popfq; add $128, %%rsp" ::        \
                         : "memory", "cc")

INLINE void stepper_start(void (*visit)(const unsigned char *next_instruction)) {
    stepper_visit = visit;
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = stepper_trap, .sa_flags = SA_SIGINFO},
              NULL);
    CHANGE_FLAGS("orq $0x100");
}

INLINE void stepper_stop(void) {
    CHANGE_FLAGS("andq $~0x100");
}

#endif
