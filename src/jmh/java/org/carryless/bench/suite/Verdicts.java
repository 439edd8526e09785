package org.carryless.bench.suite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.carryless.bench.measure.Estimate;
import org.carryless.bench.report.Numbers;
import org.carryless.bench.suite.Experiment.Times;
import org.carryless.bench.work.Case;

/** Sentences that follow from the figures. A difference within the error is a tie. */
final class Verdicts {
    private Verdicts() {}

    /** How one method fares against another, on every curve where both were timed. */
    static Optional<String> between(List<Case> cases, Times times, String method, String other) {
        List<Case> ours = cases.stream()
                .filter(c -> c.method().equals(method) && cases.contains(c.by(other)))
                .toList();
        return ours.stream().findFirst().map(first -> {
            String subject =
                    first.contenderName() + " against " + first.by(other).contenderName();
            return duel(subject, ours, times, c -> c.by(other));
        });
    }

    /** How each case fares against its rival, one for each curve. */
    static String duel(String subject, List<Case> cases, Times times, Function<Case, Case> rival) {
        List<Case> faster = new ArrayList<>();
        List<Case> ties = new ArrayList<>();
        List<Case> slower = new ArrayList<>();
        for (Case c : cases) {
            Estimate ours = times.of(c);
            Estimate theirs = times.of(rival.apply(c));
            (ours.ties(theirs) ? ties : ours.value() < theirs.value() ? faster : slower).add(c);
        }
        Function<Case, Double> lead =
                c -> times.of(rival.apply(c)).over(times.of(c)).value();
        List<String> parts = new ArrayList<>();
        if (!faster.isEmpty()) {
            parts.add(range(faster, lead) + " times as fast" + where(faster, cases));
        }
        if (!ties.isEmpty()) {
            parts.add("a tie" + where(ties, cases));
        }
        if (!slower.isEmpty()) {
            parts.add(range(slower, c -> 1 / lead.apply(c)) + " times as slow" + where(slower, cases));
        }
        return subject + ": " + String.join("; ", parts) + ".";
    }

    /** The case with the least time, and those that tie with it. */
    static String fastest(String subject, List<Case> cases, Times times, Function<Case, String> name) {
        List<Case> ranked = ranked(cases, times);
        Estimate best = times.of(ranked.get(0));
        List<String> ties = ranked.stream()
                .skip(1)
                .filter(c -> best.ties(times.of(c)))
                .map(name)
                .toList();
        return subject + ": " + name.apply(ranked.get(0))
                + (ties.isEmpty() ? "" : ", in a tie with " + String.join("; ", ties)) + ".";
    }

    static List<Case> ranked(List<Case> cases, Times times) {
        return cases.stream()
                .sorted(Comparator.comparingDouble(c -> times.of(c).value()))
                .toList();
    }

    private static String range(List<Case> cases, Function<Case, Double> ratio) {
        DoubleSummaryStatistics range = cases.stream().mapToDouble(ratio::apply).summaryStatistics();
        String low = Numbers.rounded(range.getMin());
        String high = Numbers.rounded(range.getMax());
        return low.equals(high) ? low : low + " to " + high;
    }

    private static String where(List<Case> some, List<Case> all) {
        if (some.size() > 3 && 2 * some.size() > all.size()) {
            return " on " + (some.size() == all.size() ? "all " : some.size() + " of ") + all.size() + " curves";
        }
        return " on " + some.stream().map(Case::curve).collect(Collectors.joining(", "));
    }
}
