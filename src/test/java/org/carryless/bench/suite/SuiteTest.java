package org.carryless.bench.suite;

import static org.carryless.bench.work.Operation.FRESH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.carryless.Backend;
import org.carryless.Curve;
import org.carryless.bench.measure.Alternation.Cost;
import org.carryless.bench.measure.Estimate;
import org.carryless.bench.report.Figure;
import org.carryless.bench.report.Section;
import org.carryless.bench.report.Text;
import org.carryless.bench.work.Case;
import org.carryless.bench.work.Operation;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class SuiteTest {
    private static final Selection USUAL = Selection.of(List.of());

    @Test
    void everySectionReadsOnlyTheCasesItAskedFor() throws Exception {
        List<Experiment> plan = Suite.plan(List.of(Suite.ALL), USUAL);
        List<Case> cases = plan.stream().flatMap(e -> e.cases().stream()).toList();
        for (Experiment experiment : plan) {
            Section section = experiment.report().apply(c -> {
                assertTrue(cases.contains(c), c::toString);
                return new Estimate(1 + cases.indexOf(c), 0.25);
            });
            assertFalse(Text.section(section).contains("NaN"), section.title());
            for (Figure figure : section.figures()) {
                InputSource svg = new InputSource(new StringReader(figure.svg()));
                var root = DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(svg)
                        .getDocumentElement();
                assertTrue(root.getElementsByTagName("rect").getLength() > 0);
            }
        }
    }

    @Test
    void theDefaultRunHasTenCurvesInBothModelsBesideBouncyCastle() {
        List<Case> cases = Suite.plan(List.of(Suite.LADDERS), USUAL).get(0).cases();
        for (String method : List.of("weierstrass/montgomery/portable", "huff/montgomery/portable", Case.BC_SECRET)) {
            assertEquals(
                    10, cases.stream().filter(c -> c.method().equals(method)).count());
        }
        assertEquals(Backend.NATIVE.isAvailable(), cases.contains(new Case(FRESH, "K-571", "huff/montgomery/native")));
    }

    @Test
    void theGeneratorsTablesAreComparedWithBouncyCastlesComb() {
        Experiment generator = Suite.plan(List.of(Suite.MATRIX), Selection.of(List.of(Curve.B_233))).stream()
                .filter(e -> e.cases().get(0).operation() == Operation.GENERATOR)
                .findFirst()
                .orElseThrow();
        Map<String, Double> micros = Map.of(Case.DEFAULT, 4.0, Case.BC, 100.0, Case.BC_SECRET, 300.0);
        String text = Text.section(generator.report().apply(c -> new Estimate(micros.get(c.method()), 0.1)));
        assertTrue(text.contains("against BC FixedPointCombMultiplier: 25.0 times as fast"), text);
    }

    @Test
    void aDifferenceWithinTheErrorIsATie() {
        Map<String, Double> ours = Map.of("B-163", 50.0, "B-233", 96.0, "B-283", 125.0);
        List<Case> cases = ours.keySet().stream()
                .sorted()
                .map(curve -> new Case(FRESH, curve, "ours"))
                .toList();
        Experiment.Times times = c -> new Estimate(c.method().equals("ours") ? ours.get(c.curve()) : 100, 2);
        assertEquals(
                "A: 2.00 times as fast on B-163; a tie on B-233; 1.25 times as slow on B-283.",
                Verdicts.duel("A", cases, times, c -> c.by("theirs")));
    }

    @Test
    void theScoreboardTellsMetFromMissed() {
        Group.Trial trial = Group.PORTABLE.trials(List.of(Curve.B_233)).get(0);
        Scoreboard board = new Scoreboard();
        Map<String, Double> micros = Map.of(Case.DEFAULT, 100.0, Case.BC_SECRET, 150.0, Case.BC, 90.0);
        board.add(trial, entry -> new Cost(micros.get(entry.c().method()), 500));
        board.add(trial, entry -> new Cost(micros.get(entry.c().method()), 5000));
        assertEquals(
                List.of("met", "MISSED", "MEMORY", "MISSED"),
                board.section().tables().get(0).rows().stream()
                        .map(row -> row.get(8))
                        .toList());
    }
}
