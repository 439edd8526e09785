package org.carryless.bench.measure;

/** A measured value, with the half-width of its confidence interval. */
public record Estimate(double value, double error) {
    /** Whether the intervals overlap, so that neither can be called the larger. */
    public boolean ties(Estimate other) {
        return Math.abs(value - other.value) <= error + other.error;
    }

    /** The quotient. The relative errors add, so it ties with 1 about when the operands tie. */
    public Estimate over(Estimate other) {
        double quotient = value / other.value;
        return new Estimate(quotient, quotient * (error / value + other.error / other.value));
    }

    /** A time in microseconds, as nanoseconds. */
    public Estimate inNanos() {
        return new Estimate(1000 * value, 1000 * error);
    }

    public Estimate plus(Estimate other) {
        return new Estimate(value + other.value, error + other.error);
    }
}
