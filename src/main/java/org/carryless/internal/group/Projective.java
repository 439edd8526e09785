package org.carryless.internal.group;

/** Three coordinates that stand for the pair (u/d, v/d^2). Infinity has d = 0. */
public final class Projective {
    final long[] u;
    final long[] v;
    final long[] d;

    Projective(long[] u, long[] v, long[] d) {
        this.u = u;
        this.v = v;
        this.d = d;
    }
}
