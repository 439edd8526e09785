package org.carryless.bench.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.carryless.bench.measure.Alternation.Cost;
import org.carryless.bench.measure.Alternation.Entry;
import org.carryless.bench.report.Numbers;
import org.carryless.bench.report.Section;
import org.carryless.bench.report.Table;
import org.carryless.bench.suite.Group.Ratio;
import org.carryless.bench.suite.Group.Trial;
import org.carryless.bench.work.Case;

/** Measured ratios beside their targets. */
public final class Scoreboard {
    private record Score(Trial trial, Ratio ratio, Cost ours, Cost peer) {
        double lead() {
            return peer.micros() / ours.micros();
        }

        boolean hasTarget() {
            return ratio.target() > 0;
        }

        boolean isSlow() {
            return lead() < ratio.target();
        }

        boolean isLarge() {
            return ratio.limitsMemory() && ours.bytes() >= Group.MAX_BYTES;
        }

        String outcome() {
            return isSlow() ? "MISSED" : isLarge() ? "MEMORY" : hasTarget() ? "met" : Numbers.NONE;
        }
    }

    private final List<Score> scores = new ArrayList<>();

    public void add(Trial trial, Function<Entry, Cost> costs) {
        for (Ratio ratio : trial.ratios()) {
            scores.add(new Score(trial, ratio, costs.apply(ratio.ours()), costs.apply(ratio.peer())));
        }
    }

    public Section section() {
        List<Table> tables = scores.stream()
                .map(score -> score.trial.group())
                .distinct()
                .sorted()
                .map(this::table)
                .toList();
        long targets = scores.stream().filter(Score::hasTarget).count();
        long met =
                scores.stream().filter(score -> score.outcome().equals("met")).count();
        List<String> verdicts = new ArrayList<>();
        if (targets > 0) {
            verdicts.add(met + " of " + targets + " targets are met.");
        }
        if (scores.stream().anyMatch(score -> score.trial.group() == Group.GLS && !score.hasTarget())) {
            verdicts.add(
                    "The native GLS254 targets are not checked here, since their peer, crrl, runs outside the JVM.");
        }
        return new Section(
                "Speed targets",
                "The fastest batch of each contender, alternating in one JVM. The ratio is the peer's time over ours."
                        + " Bytes are those that one call of ours allocates; Point.multiply must stay under "
                        + Group.MAX_BYTES + ".",
                verdicts,
                tables,
                List.of());
    }

    public String csv() {
        return scores.stream()
                .map(score -> String.format(
                        Locale.ROOT,
                        "%s,\"%s\",%s,\"%s\",%.6g,%.6g,%.4g,%s,%.0f\n",
                        Case.label(score.trial.group()),
                        score.trial.curve(),
                        Case.label(score.trial.backend()),
                        score.ratio.name(),
                        score.ours.micros(),
                        score.peer.micros(),
                        score.lead(),
                        score.hasTarget() ? score.ratio.target() : "",
                        score.ours.bytes()))
                .collect(Collectors.joining(
                        "", "group,curve,backend,comparison,ours_us,peer_us,ratio,target,bytes\n", ""));
    }

    private Table table(Group group) {
        List<List<String>> rows = scores.stream()
                .filter(score -> score.trial.group() == group)
                .map(score -> List.of(
                        score.trial.curve(),
                        Case.label(score.trial.backend()),
                        score.ratio.name(),
                        Numbers.rounded(score.ours.micros()),
                        Numbers.rounded(score.peer.micros()),
                        Numbers.fixed(score.lead(), score.lead() < 10 ? 2 : 1),
                        score.hasTarget() ? Numbers.fixed(score.ratio.target(), 1) : Numbers.NONE,
                        Numbers.fixed(score.ours.bytes(), 0),
                        score.outcome()))
                .toList();
        return new Table(
                3,
                List.of(
                        Case.label(group),
                        "Backend",
                        "Ours : peer",
                        "Ours, µs",
                        "Peer, µs",
                        "Ratio",
                        "Target",
                        "Bytes",
                        ""),
                rows);
    }
}
