package org.carryless.bench.suite;

import static org.carryless.bench.work.Operation.FIELD;
import static org.carryless.bench.work.Operation.FRESH;
import static org.carryless.bench.work.Operation.PREPARED;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.carryless.Backend;
import org.carryless.Curve;
import org.carryless.bench.measure.Estimate;
import org.carryless.bench.report.Numbers;
import org.carryless.bench.report.Section;
import org.carryless.bench.report.Table;
import org.carryless.bench.suite.Experiment.Times;
import org.carryless.bench.work.Case;
import org.carryless.bench.work.Operation;

/** Tables 3 and 4 of Gsenger and Hanser, on their comb arithmetic. */
final class HuffPaper {
    static final String XZ = "weierstrass/montgomery/comb";
    static final String WZ = "huff/montgomery/comb";

    /** Table 3 in microseconds, and m8/M from Table 4. */
    private record Printed(double xz, double wz, double wzFixed, double cachedProduct) {}

    private static final Map<String, Printed> PRINTED = Map.of(
            "B-163", new Printed(709, 692, 662, 0.369),
            "B-233", new Printed(1315, 1251, 1224, 0.411),
            "B-283", new Printed(1896, 1826, 1778, 0.387),
            "B-409", new Printed(4203, 4040, 3928, 0.418),
            "B-571", new Printed(8403, 8143, 8039, 0.430));

    private static final Map<String, Double> PRINTED_SQUARE = Map.of("B-233", 0.080);

    private record Ladder(String name, Operation operation, String method) {
        Case on(String curve) {
            return new Case(operation, curve, method);
        }
    }

    private static final Ladder BASELINE = new Ladder("XZ (no table for x)", FRESH, Case.UNCACHED);
    private static final Ladder CACHED = new Ladder("XZ (cached)", FRESH, XZ);
    private static final Ladder CACHED_FIXED = new Ladder("XZ (cached, P fixed)", PREPARED, XZ);
    private static final Ladder HUFF = new Ladder("WZ", FRESH, WZ);
    private static final Ladder HUFF_FIXED = new Ladder("WZ (P fixed)", PREPARED, WZ);
    private static final List<Ladder> LADDERS = List.of(BASELINE, CACHED, CACHED_FIXED, HUFF, HUFF_FIXED);

    private final List<String> curves;
    private final Times times;

    private HuffPaper(List<String> curves, Times times) {
        this.curves = curves;
        this.times = times;
    }

    static boolean isInPaper(Curve curve) {
        return PRINTED.containsKey(curve.name());
    }

    static Stream<Experiment> experiments(Selection s) {
        List<String> curves = s.curvesOr(HuffPaper::isInPaper).stream()
                .filter(Selection::isNist)
                .map(Curve::name)
                .toList();
        if (curves.isEmpty() || !s.admits(Backend.COMB)) {
            return Stream.of();
        }
        List<Case> ladders = curves.stream()
                .flatMap(curve -> LADDERS.stream().map(ladder -> ladder.on(curve)))
                .toList();
        List<Case> fields = curves.stream()
                .flatMap(curve ->
                        Stream.of("product", "square", "cached-product").map(op -> new Case(FIELD, curve, op)))
                .toList();
        return Stream.of(
                new Experiment("huff 3", ladders, times -> new HuffPaper(curves, times).tableThree(ladders)),
                new Experiment("huff 4", fields, times -> new HuffPaper(curves, times).tableFour()));
    }

    private Section tableThree(List<Case> cases) {
        Grid grid = new Grid(
                cases,
                times,
                c -> LADDERS.stream()
                        .filter(ladder -> ladder.on(c.curve()).equals(c))
                        .findFirst()
                        .orElseThrow()
                        .name());
        List<Table> tables = new ArrayList<>(grid.tables());
        tables.add(table(
                "Printed, µs",
                List.of(
                        printed("XZ", p -> Numbers.fixed(p.xz, 0)),
                        printed("WZ", p -> Numbers.fixed(p.wz, 0)),
                        printed("WZ (P fixed)", p -> Numbers.fixed(p.wzFixed, 0)))));
        tables.add(table(
                "Speedup",
                List.of(
                        printed("WZ over XZ, printed", p -> Numbers.signedPercent(p.xz / p.wz - 1)),
                        speedup(HUFF, BASELINE),
                        speedup(HUFF, CACHED),
                        printed("WZ (P fixed) over XZ, printed", p -> Numbers.signedPercent(p.xz / p.wzFixed - 1)),
                        speedup(HUFF_FIXED, BASELINE),
                        speedup(HUFF_FIXED, CACHED_FIXED))));
        return new Section(
                "Gsenger and Hanser, Table 3: Huff against Weierstrass",
                "One ladder with y-recovery on the comb backend. The paper gives its Huff ladder (WZ) a table for the"
                        + " difference, and its Weierstrass ladder (XZ) none, so XZ is measured both ways. The printed"
                        + " times are from a Core i5-2540M and OpenJDK 7.",
                List.of(
                        duel(HUFF, BASELINE),
                        duel(HUFF_FIXED, BASELINE),
                        duel(HUFF, CACHED),
                        duel(HUFF_FIXED, CACHED_FIXED)),
                tables,
                grid.charts());
    }

    private Section tableFour() {
        Table table = table(
                "Cost",
                List.of(
                        row(
                                "M, ns",
                                curve -> Numbers.withError(
                                        field(curve, "product").inNanos())),
                        row("S/M", curve -> Numbers.withError(inProducts(curve, "square"))),
                        row(
                                "S/M, printed",
                                curve -> Optional.ofNullable(PRINTED_SQUARE.get(curve))
                                        .map(ratio -> Numbers.fixed(ratio, 3))
                                        .orElse(Numbers.NONE)),
                        row("m8/M", curve -> Numbers.withError(inProducts(curve, "cached-product"))),
                        printed("m8/M, printed", p -> Numbers.fixed(p.cachedProduct, 3)),
                        row(
                                "(M - m8 - S)/M",
                                curve -> Numbers.fixed(
                                        1
                                                - inProducts(curve, "cached-product")
                                                        .plus(inProducts(curve, "square"))
                                                        .value(),
                                        2))));
        return new Section(
                "Gsenger and Hanser, Table 4: squares and cached products",
                "M is a comb product with w = 4, m8 one with a cached table of w = 8, and S a square by table. The last"
                        + " row is what a WZ step saves over the paper's XZ step; over a cached one it loses 1S."
                        + " Our copy of the paper shows S/M for 233 bits only.",
                List.of(),
                List.of(table),
                List.of());
    }

    private Estimate field(String curve, String operation) {
        return times.of(new Case(FIELD, curve, operation));
    }

    private Estimate inProducts(String curve, String operation) {
        return field(curve, operation).over(field(curve, "product"));
    }

    private String duel(Ladder ladder, Ladder rival) {
        List<Case> cases = curves.stream().map(ladder::on).toList();
        return Verdicts.duel(ladder.name + " against " + rival.name, cases, times, c -> rival.on(c.curve()));
    }

    private List<String> speedup(Ladder ladder, Ladder rival) {
        return row(ladder.name + " over " + rival.name, curve -> {
            Estimate ours = times.of(ladder.on(curve));
            Estimate theirs = times.of(rival.on(curve));
            String gain = Numbers.signedPercent(theirs.over(ours).value() - 1);
            return ours.ties(theirs) ? "tie (" + gain + ")" : gain;
        });
    }

    private List<String> printed(String name, Function<Printed, String> cell) {
        return row(
                name, curve -> Optional.ofNullable(PRINTED.get(curve)).map(cell).orElse(Numbers.NONE));
    }

    private List<String> row(String name, Function<String, String> cell) {
        return Grid.row(name, curves.stream().map(cell));
    }

    private Table table(String corner, List<List<String>> rows) {
        return new Table(1, Grid.row(corner, curves.stream()), rows);
    }
}
