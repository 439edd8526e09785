package org.carryless.bench.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.carryless.Backend;
import org.carryless.bench.measure.Sampling.Kind;
import org.carryless.bench.measure.Sampling.Samples;
import org.carryless.bench.measure.Welch;
import org.carryless.bench.report.Figure;
import org.carryless.bench.report.Histograms;
import org.carryless.bench.report.Histograms.Series;
import org.carryless.bench.report.Numbers;
import org.carryless.bench.report.Section;
import org.carryless.bench.report.Table;
import org.carryless.bench.work.Case;
import org.carryless.bench.work.SecretUse;

/** What Welch's test says about each use of a secret. */
public final class Leakage {
    /** One thing to sample, on a curve or in a key exchange of that name. */
    public record Subject(String name, Backend backend, SecretUse use) {
        @Override
        public String toString() {
            return name + " " + Case.label(backend) + " " + Case.label(use);
        }
    }

    /** @param t of fixed against random, short against random, and fixed against short */
    private record Finding(Subject subject, int calls, long median, List<Double> t, Figure plot) {
        boolean differs() {
            return t.stream().anyMatch(value -> value > Welch.THRESHOLD);
        }

        boolean isControl() {
            return subject.use == SecretUse.LEAKY_CONTROL;
        }

        List<String> cells() {
            Stream<String> words = Stream.of(subject.name, Case.label(subject.backend), Case.label(subject.use));
            Stream<String> sizes = Stream.of(String.valueOf(calls), Numbers.rounded(median / 1000.0));
            return Stream.of(words, sizes, t.stream().map(value -> Numbers.fixed(value, 1)))
                    .flatMap(cells -> cells)
                    .toList();
        }
    }

    private final List<Finding> findings = new ArrayList<>();

    public void add(Subject subject, Samples samples) {
        List<Long> all = Stream.of(Kind.values())
                .flatMap(kind -> samples.of(kind).stream())
                .sorted()
                .toList();
        List<Double> t = List.of(
                Welch.largest(samples.fixed(), samples.random()),
                Welch.largest(samples.shortOnes(), samples.random()),
                Welch.largest(samples.fixed(), samples.shortOnes()));
        List<Series> series = List.of(
                new Series("fixed", samples.fixed(), "native"),
                new Series("short", samples.shortOnes(), "portable"),
                new Series("random", samples.random(), "comb"));
        Figure plot = new Histograms(subject + ", µs", all.get(0), Welch.quantile(all, 0.9), series);
        findings.add(new Finding(subject, all.size(), Welch.quantile(all, 0.5), t, plot));
    }

    public Section section() {
        List<String> header = List.of(
                "Curve",
                "Backend",
                "Operation",
                "Calls",
                "Median, µs",
                "fixed:random",
                "short:random",
                "fixed:short",
                "");
        List<List<String>> rows = findings.stream()
                .map(f -> Stream.concat(f.cells().stream(), Stream.of(f.differs() ? "DIFFERS" : "alike"))
                        .toList())
                .toList();
        return new Section(
                "Does the time depend on the secret?",
                "Welch's |t| between single calls on one fixed secret, on secrets of 32 bits and on random ones. Above "
                        + Welch.THRESHOLD + " they differ. Below it, a leak may still be too small for this many calls."
                        + " The control leaks one point addition on purpose. The plots show the fastest 90% of calls.",
                verdicts(),
                List.of(new Table(3, header, rows)),
                findings.stream().map(Finding::plot).toList());
    }

    public String csv() {
        return findings.stream()
                .map(f -> f.cells().stream()
                        .map(cell -> cell.replace(",", ""))
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining(
                        "",
                        "curve,backend,operation,calls,median_us,t_fixed_random,t_short_random,t_fixed_short\n",
                        ""));
    }

    private List<String> verdicts() {
        List<Subject> leaks = findings.stream()
                .filter(f -> f.differs() && !f.isControl())
                .map(Finding::subject)
                .toList();
        List<Subject> missed = findings.stream()
                .filter(f -> !f.differs() && f.isControl())
                .map(Finding::subject)
                .toList();
        return List.of(
                leaks.isEmpty()
                        ? "No operation of the library shows a difference."
                        : "The time differs in " + leaks + ".",
                missed.isEmpty()
                        ? "Every leaky control was caught."
                        : "These controls were not caught, so the run was too short or too noisy to trust: " + missed
                                + ".");
    }
}
