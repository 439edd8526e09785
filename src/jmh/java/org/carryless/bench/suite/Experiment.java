package org.carryless.bench.suite;

import java.util.List;
import java.util.function.Function;
import org.carryless.bench.measure.Estimate;
import org.carryless.bench.report.Section;
import org.carryless.bench.work.Case;

/**
 * One section of the report, with the cases that must be timed first.
 *
 * @param name tells experiments apart, so that one which two suites share appears once
 */
public record Experiment(String name, List<Case> cases, Function<Times, Section> report) {
    /** Microseconds for each case. */
    @FunctionalInterface
    public interface Times {
        Estimate of(Case c);
    }
}
