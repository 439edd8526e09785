/* B-283 and K-283 of FIPS 186-4, over GF(2)[z]/(z^283 + z^12 + z^7 + z^5 + 1). */
#define NAME nist283
#define FIELD_BITS 283
#define FIELD_MIDDLE 0
#define FIELD_LOW 0x10a1
#define FIELD_TRACE 0, 271

#include "../group/curve.h"

static const curve curves[2] = {
    {
        .a2 = 1,
        .delta = {0xf0d81ca4c6e87b38, 0x9cb0276f7211f880, 0x7ee3135d0ac5fc8d, 0x3b0ea81d9294034d,
                  0x0000000003d8c93d},
        .gamma = {0xed3c69c8d8a51b36, 0xcde171711a1440a6, 0xc091464e89b938f5, 0x4d95dcbeaeb2a24f,
                  0x0000000007a52492},
        .order = {0x5b042a7cefadb307, 0x399660fc938a9016, 0xffffffffffffef90, 0xffffffffffffffff,
                  0x0000000003ffffff},
        .order_bits = 282,
    },
    {
        .a2 = 0,
        .koblitz = true,
        .delta = {1},
        .gamma = {1},
        .order = {0x94451e061e163c61, 0x2ed07577265dff7f, 0xffffffffffffe9ae, 0xffffffffffffffff,
                  0x0000000001ffffff},
        .order_bits = 281,
        .tau_m = {{0x44efb18255b2996a, 0x7230e414f978fcb5, 0x0000000000002f73},
                  {0x250c24e2dc41dba9, 0x605c61f973960897, 0xfffffffffffffa60}},
    },
};

#include "nist.h"
