package org.carryless.internal.curve;

import org.carryless.internal.field.Words;

/**
 * A point (x, y) of y^2 + xy = x^3 + a2 x^2 + a6. Infinity is (0, 0), which is on no such curve. Nobody changes the
 * arrays once the point is handed on.
 */
public final class Affine {
    public final long[] x;
    public final long[] y;

    public Affine(long[] x, long[] y) {
        this.x = x;
        this.y = y;
    }

    public static Affine infinity(int words) {
        return new Affine(new long[words], new long[words]);
    }

    public boolean isInfinity() {
        return (Words.isZero(x) & Words.isZero(y)) != 0;
    }

    /** Compares in time that ignores the coordinates. */
    public boolean isSame(Affine other) {
        return (Words.equal(x, other.x) & Words.equal(y, other.y)) != 0;
    }

    /** The opposite point (x, x + y) where the mask is set, and this point elsewhere. */
    public Affine negate(long mask) {
        long[] sum = new long[x.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = y[i] ^ (x[i] & mask);
        }
        return new Affine(x, sum);
    }
}
