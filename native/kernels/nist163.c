/* B-163 and K-163 of FIPS 186-4, over GF(2)[z]/(z^163 + z^7 + z^6 + z^3 + 1). */
#define NAME nist163
#define FIELD_BITS 163
#define FIELD_MIDDLE 0
#define FIELD_LOW 0xc9
#define FIELD_TRACE 0, 157

#include "../group/curve.h"

static const curve curves[2] = {
    {
        .a2 = 1,
        .delta = {0x94159609138bb404, 0xcb2f3a035d331042, 0x000000072c4e1ef7},
        .gamma = {0x39a48ea52e98682f, 0xdca48a48ae71cce3, 0x000000001c361930},
        .order = {0x77e70c12a4234c33, 0x00000000000292fe, 0x0000000400000000},
        .order_bits = 163,
    },
    {
        .a2 = 1,
        .koblitz = true,
        .delta = {1},
        .gamma = {1},
        .order = {0xa2e0cc0d99f8a5ef, 0x0000000000020108, 0x0000000400000000},
        .order_bits = 163,
        .tau_m = {{0x07a15fdd4c3109d6, 0xfffffffffffd3dd7},
                  {0xaafba82a33aca077, 0x0000000000018240}},
    },
};

#include "nist.h"
