package org.carryless.bench.measure;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.TTest;

/** Welch's t between two sets of times. */
public final class Welch {
    /** The usual bound on |t|, beyond which two sets differ. */
    public static final double THRESHOLD = 4.5;

    private Welch() {}

    /**
     * The largest |t| over all times, the fastest 90% and the fastest half. Interrupts and collections make a long tail
     * that would hide a small shift.
     */
    public static double largest(List<Long> a, List<Long> b) {
        List<Long> pooled = Stream.concat(a.stream(), b.stream()).sorted().toList();
        return DoubleStream.of(0.5, 0.9, 1)
                .map(share -> absolute(upTo(a, quantile(pooled, share)), upTo(b, quantile(pooled, share))))
                .max()
                .orElseThrow();
    }

    /** The time below which a share of sorted times lie. */
    public static long quantile(List<Long> sorted, double share) {
        return sorted.get((int) (share * (sorted.size() - 1)));
    }

    private static double absolute(double[] a, double[] b) {
        double t = a.length < 2 || b.length < 2 ? 0 : new TTest().t(a, b);
        return Double.isNaN(t) ? 0 : Math.abs(t);
    }

    private static double[] upTo(List<Long> times, long limit) {
        return times.stream()
                .filter(time -> time <= limit)
                .mapToDouble(Long::doubleValue)
                .toArray();
    }
}
