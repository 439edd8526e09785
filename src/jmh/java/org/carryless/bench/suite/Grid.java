package org.carryless.bench.suite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.carryless.bench.report.Bars;
import org.carryless.bench.report.Bars.Bar;
import org.carryless.bench.report.Figure;
import org.carryless.bench.report.Numbers;
import org.carryless.bench.report.Section;
import org.carryless.bench.report.Table;
import org.carryless.bench.suite.Experiment.Times;
import org.carryless.bench.work.Case;
import org.carryless.bench.work.Operation;

/** Methods against curves: a table for each family of curves, and a chart for each curve. */
record Grid(List<Case> cases, Times times, Function<Case, String> name) {
    /** An experiment with the verdicts that any grid gets, or none if there are no cases. */
    static Stream<Experiment> of(String title, String note, List<Case> cases) {
        return Stream.of(new Experiment(title, cases, times -> {
                    Grid grid = new Grid(cases, times, Case::contenderName);
                    return new Section(title, note, grid.verdicts(), grid.tables(), grid.charts());
                }))
                .filter(experiment -> !cases.isEmpty());
    }

    static List<String> row(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }

    static Bar bar(String label, Case c, Times times) {
        return new Bar(label, times.of(c), colour(c));
    }

    List<Table> tables() {
        return groups(c -> c.curve().substring(0, 1)).stream().map(this::table).toList();
    }

    /** By field size, so that a B curve stands beside its K curve. */
    List<Figure> charts() {
        return groups(c -> c.curve().substring(1)).stream()
                .flatMap(size -> new Grid(size, times, name).groups(Case::curve).stream())
                .<Figure>map(curve -> new Bars(
                        curve.get(0).curve() + ", µs",
                        curve.stream().map(c -> bar(name.apply(c), c, times)).toList()))
                .toList();
    }

    /** The default and the Weierstrass ladders against Bouncy Castle, and each other model against Weierstrass. */
    private List<String> verdicts() {
        List<String> methods = cases.stream().map(Case::method).distinct().toList();
        List<String> verdicts = new ArrayList<>();
        for (String method : methods) {
            if (method.equals(Case.DEFAULT) || (method.startsWith("weierstrass/") && !method.endsWith("/comb"))) {
                Verdicts.between(cases, times, method, peer()).ifPresent(verdicts::add);
            }
        }
        for (String method : methods) {
            if (method.startsWith("huff/") || method.startsWith("edwards/")) {
                String weierstrass = "weierstrass" + method.substring(method.indexOf('/'));
                Verdicts.between(cases, times, method, weierstrass).ifPresent(verdicts::add);
            }
        }
        return verdicts;
    }

    private Table table(List<Case> family) {
        List<String> curves = family.stream().map(Case::curve).distinct().toList();
        List<List<String>> rows = new Grid(family, times, name)
                .groups(name).stream()
                        .map(alike ->
                                row(name.apply(alike.get(0)), curves.stream().map(curve -> cell(alike, curve))))
                        .toList();
        return new Table(
                1,
                row("µs", curves.stream()),
                Stream.concat(rows.stream(), lead(family, curves)).toList());
    }

    /** A last row with the headline, if every curve has the library's default and its peer. */
    private Stream<List<String>> lead(List<Case> family, List<String> curves) {
        List<Case> ours = family.stream()
                .filter(c -> c.method().equals(Case.DEFAULT) && family.contains(c.by(peer())))
                .toList();
        return ours.size() < curves.size()
                ? Stream.of()
                : Stream.of(row(
                        name.apply(ours.get(0).by(peer())) + " / " + name.apply(ours.get(0)),
                        ours.stream()
                                .map(c ->
                                        Numbers.withError(times.of(c.by(peer())).over(times.of(c))))));
    }

    /** Bouncy Castle's method for secrets, where it has two. For the generator, that is its comb. */
    private String peer() {
        boolean secret =
                cases.stream().anyMatch(c -> c.method().equals(Case.BC_SECRET) && c.operation() != Operation.GENERATOR);
        return secret ? Case.BC_SECRET : Case.BC;
    }

    private String cell(List<Case> alike, String curve) {
        return alike.stream()
                .filter(c -> c.curve().equals(curve))
                .findFirst()
                .map(c -> Numbers.withError(times.of(c)))
                .orElse(Numbers.NONE);
    }

    private Collection<List<Case>> groups(Function<Case, String> key) {
        return cases.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static String colour(Case c) {
        if (c.isPeer()) {
            return "peer";
        }
        return Stream.of("native", "portable", "comb")
                .filter(backend -> c.method().endsWith("/" + backend))
                .findFirst()
                .orElse(c.isPrime() ? "portable" : Case.label(Selection.defaultBackend()));
    }
}
