package org.carryless.internal.group;

import org.carryless.internal.curve.Affine;
import org.carryless.internal.curve.Coefficients;
import org.carryless.internal.field.Field;
import org.carryless.internal.field.Words;

/**
 * Pornin's (x, s) coordinates, whose formulas are complete on the points of odd order.
 *
 * <p>With c = a6^(1/4), the point (x, y) is (X, S, Z) = (1, (y + x^2 + (a2 + 1) x)/c, x/c), infinity is (0, c, 1), and
 * T = XZ. A {@link Projective} holds Z as u, S as v and X as d.
 */
public final class CompleteGroup extends BinaryGroup {
    public CompleteGroup(Field f, Coefficients curve) {
        super(f, curve);
    }

    @Override
    public Projective infinity() {
        return new Projective(f.one(), curve.root4().value().clone(), f.zero());
    }

    @Override
    public Table enter(Affine p) {
        shear(v2, p.y, p.x);
        f.mul(v2, v2, curve.gamma());
        f.mul(u2, p.x, curve.gamma());
        f.mask(~Words.isZero(p.x), t2, one);
        Table table = table(1);
        append(table, new Projective(u2, v2, t2));
        return table;
    }

    @Override
    public Affine leave(Projective p) {
        normalize(p);
        f.mul(p.u, p.u, curve.root4());
        f.mul(p.v, p.v, curve.root4());
        shear(p.v, p.v, p.u);
        return new Affine(p.u, p.v);
    }

    /** Sets r = y + x^2 + (a2 + 1) x, which is its own inverse. */
    private void shear(long[] r, long[] y, long[] x) {
        f.sqr(t0, x);
        f.mul(t1, x, curve.a2());
        f.add(t0, t0, t1);
        f.add(t0, t0, x);
        f.add(r, y, t0);
    }

    @Override
    public Table table(int size) {
        return new Table(f, size);
    }

    @Override
    public void append(Table table, Projective p) {
        table.append(f, p, t0, t1);
    }

    @Override
    public void set(Projective p, Table table, int digit) {
        f.mask(addend(table, digit), p.d, one);
        f.copy(p.u, u2);
        f.copy(p.v, v2);
    }

    /**
     * With U = S1 S2, V = (S1 + T1)(S2 + T2), W = a2^2 T1 T2, I = (X1 X2)^2 and J = (Z1 Z2)^2, the sum is (U + V,
     * c (J (U + W) + I (V + W)), c (I + J)). X2 is 0 or 1. Cost: 7M + 2F + 2S, and 1M less if a2 = 0.
     */
    @Override
    public void add(Projective p, Table table, int digit) {
        long finite = addend(table, digit);
        f.mul(t0, p.d, p.u); // T1
        f.mul(p.u, p.u, u2);
        f.sqr(p.u, p.u); // J
        f.mask(finite, u2, u2); // T2
        f.add(t1, p.v, t0);
        f.add(t2, v2, u2);
        f.mul(t1, t1, t2); // V
        f.mul(p.v, p.v, v2); // U
        f.mask(finite, t2, p.d);
        f.sqr(t2, t2); // I
        f.add(p.d, p.v, t1);
        if (!curve.a2().isZero()) {
            f.mul(t0, t0, u2);
            f.mul(t0, t0, curve.a2());
            f.mul(t0, t0, curve.a2()); // W
            f.add(p.v, p.v, t0);
            f.add(t1, t1, t0);
        }
        f.mul(p.v, p.v, p.u);
        f.mul(t1, t1, t2);
        f.add(p.v, p.v, t1);
        f.mul(p.v, p.v, curve.root4());
        f.add(p.u, p.u, t2);
        f.mul(p.u, p.u, curve.root4());
    }

    /** (T^2, c ((X + Z)^2 (S + a2 T) + X^2 T)^2, c (X + Z)^4). Cost: 3M + 2F + 5S. */
    @Override
    public void dbl(Projective p) {
        f.mul(t0, p.d, p.u); // T
        f.add(p.u, p.u, p.d);
        f.sqr(p.u, p.u);
        f.mul(t1, t0, curve.a2());
        f.add(p.v, p.v, t1);
        f.mul(p.v, p.v, p.u);
        f.sqr(t1, p.d);
        f.mul(t1, t1, t0);
        f.add(p.v, p.v, t1);
        f.sqr(p.v, p.v);
        f.mul(p.v, p.v, curve.root4());
        f.sqr(p.u, p.u);
        f.mul(p.u, p.u, curve.root4());
        f.sqr(p.d, t0);
    }

    /** Reads Z2 into u2 and S2 into v2, and returns X2 as a mask. */
    private long addend(Table table, int digit) {
        long finite = read(table, magnitude(digit) - 1, digit);
        f.select(~finite, u2, one);
        f.select(~finite, v2, curve.root4().value());
        return finite;
    }
}
