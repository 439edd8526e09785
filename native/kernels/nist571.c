/* B-571 and K-571 of FIPS 186-4, over GF(2)[z]/(z^571 + z^10 + z^5 + z^2 + 1). */
#define NAME nist571
#define FIELD_BITS 571
#define FIELD_MIDDLE 0
#define FIELD_LOW 0x425
#define FIELD_TRACE 0, 561, 569
#define WANTS_FOUR_LANES

#include "../group/curve.h"

static const curve curves[2] = {
    {
        .a2 = 1,
        .delta = {0xddff75116fbc9a7a, 0x56aaf1ce08164686, 0x88d7f77997f4dc91, 0xabf1a9c05ff0ecbd,
                  0x5fd5b63833d51442, 0x6123a185c85832e2, 0x9faba69406d9b298, 0x868ced952578b653,
                  0x06395db22ab594b1},
        .gamma = {0x90fbecfbb01cbe1f, 0xf080c2c12909a27b, 0xba4a648b100018f9, 0x26dd242c51557f33,
                  0x67be2b1eb0da23e8, 0xe69e52bba3993fc0, 0xc40fdca154dca787, 0xb3972ccc0fe55b46,
                  0x07e96609f556424b},
        .order = {0x8382e9bb2fe84e47, 0x161de93d5174d66e, 0x6823851ec7dd9ca1, 0xff55987308059b18,
                  0xffffffffe661ce18, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                  0x03ffffffffffffff},
        .order_bits = 570,
    },
    {
        .a2 = 0,
        .koblitz = true,
        .delta = {1},
        .gamma = {1},
        .order = {0x5cfe778f637c1001, 0xe5d639381e91deb4, 0x917f4138b630d84b, 0xf19a63e4b391a8db,
                  0x00000000131850e1, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
                  0x0200000000000000},
        .order_bits = 570,
        .tau_m = {{0x05125b7756b2c46a, 0xf662da1aa3136cef, 0xd65f926b3add7fc7, 0xfc294af8775280c1,
                   0xffffffffd0a20bcd},
                  {0x81e16ad3c4aa3729, 0x7be166ea3f91ab50, 0x0d43d646b1819f40, 0x4143da7c43145b0e,
                   0x00000000125aa4dc}},
    },
};

#include "nist.h"
