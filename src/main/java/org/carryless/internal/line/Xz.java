package org.carryless.internal.line;

/** A point (X : Z) of a line. Infinity has Z = 0. */
public final class Xz {
    public final long[] x;
    public final long[] z;

    public Xz(long[] x, long[] z) {
        this.x = x;
        this.z = z;
    }
}
