package org.carryless.testing;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;

/** The obvious model of GF(2^m), bit by bit, or of its quadratic extension by s^2 = s + 1. */
public record SlowField(BigInteger polynomial, boolean quadratic) {
    public static final SlowField GLS = new SlowField(of(127, 63, 0).polynomial, true);

    public static SlowField of(int... exponents) {
        BigInteger polynomial = ZERO;
        for (int exponent : exponents) {
            polynomial = polynomial.setBit(exponent);
        }
        return new SlowField(polynomial, false);
    }

    /** The degree over GF(2). */
    public int degree() {
        return (polynomial.bitLength() - 1) * (quadratic ? 2 : 1);
    }

    public BigInteger reduce(BigInteger a) {
        while (a.bitLength() >= polynomial.bitLength()) {
            a = a.xor(polynomial.shiftLeft(a.bitLength() - polynomial.bitLength()));
        }
        return a;
    }

    public BigInteger mul(BigInteger a, BigInteger b) {
        if (!quadratic) {
            return baseMul(a, b);
        }
        BigInteger a1 = a.shiftRight(128);
        BigInteger b1 = b.shiftRight(128);
        BigInteger a0 = a.xor(a1.shiftLeft(128));
        BigInteger b0 = b.xor(b1.shiftLeft(128));
        BigInteger top = baseMul(a1, b1);
        return baseMul(a0, b1)
                .xor(baseMul(a1, b0))
                .xor(top)
                .shiftLeft(128)
                .or(baseMul(a0, b0).xor(top));
    }

    public BigInteger invert(BigInteger a) {
        if (quadratic) {
            BigInteger conjugate = a.xor(a.shiftRight(128));
            return mul(conjugate, new SlowField(polynomial, false).invert(mul(a, conjugate)));
        }
        BigInteger[] u = {a, ONE};
        BigInteger[] v = {polynomial, ZERO};
        while (u[0].bitLength() > 1) {
            if (u[0].bitLength() < v[0].bitLength()) {
                BigInteger[] other = u;
                u = v;
                v = other;
            }
            int shift = u[0].bitLength() - v[0].bitLength();
            u = new BigInteger[] {u[0].xor(v[0].shiftLeft(shift)), u[1].xor(v[1].shiftLeft(shift))};
        }
        return a.signum() == 0 ? ZERO : reduce(u[1]);
    }

    public int trace(BigInteger a) {
        BigInteger sum = ZERO;
        for (int i = 0; i < degree(); i++) {
            sum = mul(sum, sum).xor(a);
        }
        return sum.intValueExact();
    }

    private BigInteger baseMul(BigInteger a, BigInteger b) {
        BigInteger product = ZERO;
        for (int i = 0; i < b.bitLength(); i++) {
            product = b.testBit(i) ? product.xor(a.shiftLeft(i)) : product;
        }
        return reduce(product);
    }
}
