/* Takes the place of cpu.c when the wide instruction sets are emulated: see emulated.h. */
#include "../cpu.h"

bool cpu_runs_avx512(void) {
    return true;
}

bool cpu_runs_vpclmul(void) {
    return true;
}

bool cpu_runs_pclmul(void) {
    return true;
}
