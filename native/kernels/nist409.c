/* B-409 and K-409 of FIPS 186-4, over GF(2)[z]/(z^409 + z^87 + 1). */
#define NAME nist409
#define FIELD_BITS 409
#define FIELD_MIDDLE 87
#define FIELD_LOW 0x1
#define FIELD_TRACE 0

#include "../group/curve.h"

static const curve curves[2] = {
    {
        .a2 = 1,
        .delta = {0x1ae4f88d30ac63fb, 0x413ab07fe35a5781, 0x1cb7c830c1ecdbfa, 0x36fe2eae43cf28ce,
                  0x8c6a5dd105a2aaac, 0xbebd9b63653ef1cd, 0x000000000149b8b7},
        .gamma = {0x4c5601699ffc0b91, 0x67f85c001886a5b2, 0x24d622a0635fb0e4, 0x9986a27703b99219,
                  0x5f3e8aceb2f1804d, 0x17312355fa3e7a76, 0x000000000130bedd},
        .order = {0x8164cd37d9a21173, 0x5fa47c3c9e052f83, 0xaad6a612f33307be, 0x00000000000001e2,
                  0x0000000000000000, 0x0000000000000000, 0x0000000001000000},
        .order_bits = 409,
    },
    {
        .a2 = 0,
        .koblitz = true,
        .delta = {1},
        .gamma = {1},
        .order = {0x4b5c83b8e01e5fcf, 0x557d5ed3e3e7ca5b, 0x83b2d4ea20400ec4, 0xfffffffffffffe5f,
                  0xffffffffffffffff, 0xffffffffffffffff, 0x00000000007fffff},
        .order_bits = 407,
        .tau_m = {{0x6ce0d826252a737a, 0x20a3c9132dc01890, 0x5253170c2470b300, 0xfffffffffffffaca},
                  {0xf8cc40d0353199d1, 0x68c2f28a14e0a571, 0x4c8e7e3f361e5eee, 0x00000000000010ed}},
    },
};

#include "nist.h"
