package org.carryless.internal.group;

import org.carryless.internal.curve.Affine;
import org.carryless.internal.curve.Coefficients;
import org.carryless.internal.field.Field;

/**
 * What the projective forms of a binary curve share: each stands for a pair (u/d, v/d^2) whose opposite is (u, u + v).
 * In the costs, M is a product, S a square and F a product by a curve constant.
 */
public abstract class BinaryGroup implements Group<Projective, Table> {
    final Field f;
    final Coefficients curve;
    final long[] one;

    /** The last point read from a table. */
    final long[] u2;

    final long[] v2;
    final long[] t0;
    final long[] t1;
    final long[] t2;

    BinaryGroup(Field f, Coefficients curve) {
        this.f = f;
        this.curve = curve;
        one = curve.one().value();
        u2 = f.zero();
        v2 = f.zero();
        t0 = f.zero();
        t1 = f.zero();
        t2 = f.zero();
    }

    /** A table of one point. */
    public abstract Table enter(Affine p);

    /** The affine form of p, which takes over its arrays. Cost: one inversion. */
    public abstract Affine leave(Projective p);

    /** The affine sum. */
    public final Affine sum(Affine p, Affine q) {
        Projective r = infinity();
        set(r, enter(p), 1);
        add(r, enter(q), 1);
        return leave(r);
    }

    @Override
    public final void frobenius(Projective p) {
        f.sqr(p.u, p.u);
        f.sqr(p.v, p.v);
        f.sqr(p.d, p.d);
    }

    /** Reads an entry into (u2, v2) with the sign of the digit, and returns whether it is finite. */
    final long read(Table table, int index, int digit) {
        long finite = table.read(f, index, u2, v2);
        f.mask(digit >> 31, t0, u2);
        f.add(v2, v2, t0);
        return finite;
    }

    /** Scales p to d = 1. Infinity becomes (0, 0). */
    final void normalize(Projective p) {
        f.invert(p.d, p.d);
        f.mul(p.u, p.u, p.d);
        f.sqr(p.d, p.d);
        f.mul(p.v, p.v, p.d);
    }

    static int magnitude(int digit) {
        return (digit ^ (digit >> 31)) - (digit >> 31);
    }
}
