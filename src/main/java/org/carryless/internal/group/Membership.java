package org.carryless.internal.group;

import org.carryless.internal.curve.Affine;
import org.carryless.internal.curve.Coefficients;
import org.carryless.internal.field.Field;
import org.carryless.internal.field.QuadraticField;
import org.carryless.internal.field.Words;

/** Validation and decompression of public points. */
public final class Membership {
    private Membership() {}

    /**
     * Checks a finite point on a curve of cofactor 2 or 4. A point is a double exactly when Tr(x) = Tr(a2). With
     * cofactor 4, where a2 = 0, its half must be a double too, and the trace of the half's x is Tr(y + x HT(x)).
     */
    public static Verdict check(Field f, Coefficients curve, int cofactor, Affine p) {
        long[] left = f.zero();
        long[] right = f.zero();
        f.sqr(left, p.x);
        f.add(right, p.x, curve.a2().value());
        f.mul(right, right, left);
        f.add(right, right, curve.a6().value());
        f.add(left, p.x, p.y);
        f.mul(left, left, p.y);
        if (Words.equal(left, right) == 0) {
            return Verdict.NOT_ON_CURVE;
        }
        if (f.trace(p.x) != f.trace(curve.a2().value())) {
            return Verdict.NOT_IN_SUBGROUP;
        }
        if (cofactor == 4) {
            f.solveQuadratic(left, p.x);
            f.mul(left, left, p.x);
            if (f.trace(left) != f.trace(p.y)) {
                return Verdict.NOT_IN_SUBGROUP;
            }
        }
        return Verdict.VALID;
    }

    /** The point with this x and sign bit if there is one, and otherwise a pair that {@link #check} refuses. */
    public static Affine decompress(Field f, Coefficients curve, long[] x, int signBit) {
        if (Words.isZero(x) != 0) {
            return new Affine(x, curve.root2().value());
        }
        long[] slope = f.zero();
        long[] y = f.zero();
        f.invert(slope, x);
        f.sqr(slope, slope);
        f.mul(slope, slope, curve.a6());
        f.add(slope, slope, x);
        f.add(slope, slope, curve.a2().value());
        f.solveQuadratic(slope, slope);
        f.mul(y, slope, x);
        return new Affine(x, y).negate(-(signBit(f, y, slope) ^ signBit));
    }

    /** The bit that tells a finite point from its opposite. */
    public static int signBit(Field f, Affine p) {
        long[] slope = f.zero();
        f.invert(slope, p.x);
        f.mul(slope, slope, p.y);
        return signBit(f, p.y, slope);
    }

    /** SEC 1 takes the lowest bit of y/x, and the GLS curves take Tr(y). */
    private static int signBit(Field f, long[] y, long[] slope) {
        return (int) (f instanceof QuadraticField ? f.trace(y) : slope[0] & 1);
    }
}
