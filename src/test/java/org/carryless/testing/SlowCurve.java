package org.carryless.testing;

import java.math.BigInteger;
import org.carryless.internal.curve.Affine;
import org.carryless.internal.field.Words;

/** The obvious model of a curve: chords and tangents, and double-and-add. */
public record SlowCurve(SlowField f, BigInteger a2, BigInteger a6) {
    public static final Xy INFINITY = new Xy(BigInteger.ZERO, BigInteger.ZERO);

    /** A point, with (0, 0) for infinity. */
    public record Xy(BigInteger x, BigInteger y) {
        public static Xy of(Affine p) {
            return new Xy(Words.toBigInteger(p.x), Words.toBigInteger(p.y));
        }

        public Affine affine(int words) {
            return new Affine(Words.of(x, words), Words.of(y, words));
        }

        public Xy negate() {
            return new Xy(x, x.xor(y));
        }
    }

    public boolean contains(Xy p) {
        return f.mul(p.y, p.y.xor(p.x))
                .equals(f.mul(f.mul(p.x, p.x), p.x.xor(a2)).xor(a6));
    }

    public Xy add(Xy p, Xy q) {
        if (p.equals(INFINITY) || q.equals(INFINITY)) {
            return p.equals(INFINITY) ? q : p;
        }
        if (p.equals(q.negate())) {
            return INFINITY;
        }
        BigInteger slope =
                p.equals(q) ? p.x.xor(f.mul(p.y, f.invert(p.x))) : f.mul(p.y.xor(q.y), f.invert(p.x.xor(q.x)));
        BigInteger x = f.mul(slope, slope).xor(slope).xor(p.x).xor(q.x).xor(a2);
        return new Xy(x, f.mul(slope, x.xor(p.x)).xor(x).xor(p.y));
    }

    public Xy multiply(Xy p, BigInteger k) {
        Xy r = INFINITY;
        for (int i = k.bitLength() - 1; i >= 0; i--) {
            r = k.testBit(i) ? add(add(r, r), p) : add(r, r);
        }
        return r;
    }
}
