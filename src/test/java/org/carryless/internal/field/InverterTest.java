package org.carryless.internal.field;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import org.carryless.Curve;
import org.carryless.testing.Curves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InverterTest {
    private final Random random = new Random(5);

    @ParameterizedTest
    @MethodSource(Curves.ALL)
    void invertsModuloEachOrder(Curve curve) {
        Modulus n = new Modulus(curve.order());
        assertEquals(-1, Words.isZero(n.invert(new long[n.words()])));
        for (int i = 0; i < n.bits(); i++) {
            BigInteger power = BigInteger.ONE.shiftLeft(i);
            check(n, power);
            check(n, n.value().subtract(power));
            check(n, power.add(BigInteger.ONE));
            check(n, Curves.randomScalar(curve, random));
        }
    }

    @Test
    void invertsModuloPrimesOfEveryLength() {
        for (int bits = 3; bits <= 200; bits++) {
            Modulus n = new Modulus(BigInteger.probablePrime(bits, random));
            for (int i = 0; i < 50; i++) {
                check(n, new BigInteger(bits + 8, random).mod(n.value()).max(BigInteger.ONE));
            }
        }
    }

    private static void check(Modulus n, BigInteger a) {
        assertEquals(a.modInverse(n.value()), Words.toBigInteger(n.invert(Words.of(a, n.words()))), a::toString);
    }
}
