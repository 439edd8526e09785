package org.carryless.internal.chain;

import org.carryless.internal.field.Words;
import org.carryless.internal.line.Line;

/** Montgomery's ladder. Its steps and addresses depend on the number of bits alone. */
public final class Montgomery {
    private Montgomery() {}

    /** Returns kP and (k + 1)P for any k below 2^bits. */
    public static <P, D> Pair<P> ladder(Line<P, D> line, long[] k, int bits, D base) {
        return climb(line, k, bits, base, line.infinity(), line.point(base));
    }

    /** The same for a k of exactly so many bits, in one addition less. */
    public static <P, D> Pair<P> ladderFromTopBit(Line<P, D> line, long[] k, int bits, D base) {
        P twice = line.point(base);
        line.dbl(twice);
        return climb(line, k, bits - 1, base, line.point(base), twice);
    }

    private static <P, D> Pair<P> climb(Line<P, D> line, long[] k, int steps, D base, P r0, P r1) {
        long swapped = 0;
        for (int i = steps - 1; i >= 0; i--) {
            long bit = Words.bit(k, i);
            line.swap(swapped ^ bit, r0, r1);
            line.dblAdd(r0, r1, base);
            swapped = bit;
        }
        line.swap(swapped, r0, r1);
        return new Pair<>(r0, r1);
    }
}
