package org.carryless.bench.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.carryless.bench.measure.Estimate;
import org.carryless.bench.report.Bars;
import org.carryless.bench.report.Numbers;
import org.carryless.bench.report.Section;
import org.carryless.bench.report.Table;
import org.carryless.bench.suite.Experiment.Times;
import org.carryless.bench.work.Case;

/**
 * A paper's table of clock cycles beside our times. Cycles on another machine do not compare with microseconds here, so
 * both are given as ratios to the first row.
 *
 * @param columns the names of the paper's columns
 */
record Beside(String title, String note, List<String> columns, List<Row> rows) {
    /** @param cycles one for each column, or none for a row that the paper does not have */
    record Row(String name, Case c, List<Integer> cycles) {
        Row(String name, Case c, Integer... cycles) {
            this(name, c, List.of(cycles));
        }
    }

    /** The experiment on the rows that are wanted, or none if there are none. */
    Stream<Experiment> where(Predicate<Case> wanted) {
        Beside kept = new Beside(
                title,
                note,
                columns,
                rows.stream().filter(row -> wanted.test(row.c)).toList());
        return kept.rows.isEmpty() ? Stream.of() : Stream.of(new Experiment(title, kept.cases(), kept::section));
    }

    private List<Case> cases() {
        return rows.stream().map(Row::c).toList();
    }

    private Section section(Times times) {
        boolean nanos = rows.get(0).c.operation().repeats() > 1;
        String unit = nanos ? "ns" : "µs";
        Times scaled = nanos ? c -> times.of(c).inNanos() : times;
        List<String> header = new ArrayList<>(List.of("Method", unit, "Ratio"));
        columns.forEach(column -> header.addAll(List.of(column + " cycles", "Ratio")));
        return new Section(
                title,
                note + " Ratios are to the time of the first row.",
                rows.size() < 2 ? List.of() : List.of(Verdicts.fastest("Fastest here", cases(), times, this::name)),
                List.of(new Table(
                        1, header, rows.stream().map(row -> cells(row, scaled)).toList())),
                List.of(new Bars(
                        "Measured, " + unit,
                        rows.stream()
                                .map(row -> Grid.bar(row.name, row.c, scaled))
                                .toList())));
    }

    private String name(Case c) {
        return rows.get(cases().indexOf(c)).name;
    }

    private List<String> cells(Row row, Times times) {
        Row first = rows.get(0);
        Estimate time = times.of(row.c);
        Estimate base = times.of(first.c);
        String ratio = Numbers.fixed(time.over(base).value(), 2);
        List<String> cells = new ArrayList<>(List.of(
                row.name,
                Numbers.withError(time),
                !row.equals(first) && time.ties(base) ? "tie (" + ratio + ")" : ratio));
        for (int i = 0; i < columns.size(); i++) {
            cells.add(row.cycles.isEmpty() ? Numbers.NONE : Numbers.fixed(row.cycles.get(i), 0));
            cells.add(
                    row.cycles.isEmpty() || first.cycles.isEmpty()
                            ? Numbers.NONE
                            : Numbers.fixed((double) row.cycles.get(i) / first.cycles.get(i), 2));
        }
        return cells;
    }
}
