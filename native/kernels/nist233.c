/* B-233 and K-233 of FIPS 186-4, over GF(2)[z]/(z^233 + z^74 + 1). */
#define NAME nist233
#define FIELD_BITS 233
#define FIELD_MIDDLE 74
#define FIELD_LOW 0x1
#define FIELD_TRACE 0, 159

#include "../group/curve.h"

static const curve curves[2] = {
    {
        .a2 = 1,
        .delta = {0x73f64b4dc0f2686c, 0x70d3ce35cebba584, 0xdff11ecdba39c309, 0x00000007d5ef4389},
        .gamma = {0xb6ee66f66c9a7586, 0xa7802d45255c81cc, 0x9a99f70abb81fa42, 0x000001a66eca2d9c},
        .order = {0x22031d2603cfe0d7, 0x0013e974e72f8a69, 0x0000000000000000, 0x0000010000000000},
        .order_bits = 233,
    },
    {
        .a2 = 0,
        .koblitz = true,
        .delta = {1},
        .gamma = {1},
        .order = {0x6efb1ad5f173abdf, 0x00069d5bb915bcd4, 0x0000000000000000, 0x0000008000000000},
        .order_bits = 232,
        .tau_m = {{0xf8791691af1cc6fa, 0xffebd511773f2a51},
                  {0x53216784dbf7c291, 0x000de06e2d2ab80a}},
    },
};

#include "nist.h"
