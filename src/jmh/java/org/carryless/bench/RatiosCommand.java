package org.carryless.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.carryless.Backend;
import org.carryless.Curve;
import org.carryless.bench.measure.Alternation;
import org.carryless.bench.measure.Alternation.Cost;
import org.carryless.bench.measure.Alternation.Entry;
import org.carryless.bench.measure.Machine;
import org.carryless.bench.report.Text;
import org.carryless.bench.suite.Group;
import org.carryless.bench.suite.Group.Trial;
import org.carryless.bench.suite.Scoreboard;
import org.carryless.bench.work.Case;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "ratios",
        description = "Measures the speed targets, in alternating batches beside each peer.",
        sortOptions = false,
        usageHelpWidth = 100)
final class RatiosCommand implements Callable<Integer> {
    /** How long a JVM alternates, for each of its contenders. */
    private static final double SECONDS = 0.2;

    private static final double MIN_SECONDS = 1.5;
    /** What a JVM typically takes in all, with its start, its warm-up and its checks. */
    private static final double TYPICAL_SECONDS = 9;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--groups",
            split = ",",
            paramLabel = "GROUP",
            description = "multiply, portable, double-point, jca, gls, prime, threads, huff. Default: all but huff.")
    private List<Group> groups = new ArrayList<>();

    @Option(names = "--curves", split = ",", paramLabel = "CURVE", description = "Default: all that a group has.")
    private List<Curve> curves = new ArrayList<>();

    @Option(names = "--thorough", description = "Alternate four times as long.")
    private boolean thorough;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() throws IOException {
        CommandLine command = spec.commandLine();
        PrintWriter out = command.getOut();
        List<Trial> trials = trials();
        output.open(command);
        out.println(Text.facts(Machine.facts()));
        Map<String, List<Trial>> jvms =
                trials.stream().collect(Collectors.groupingBy(Trial::jvmName, LinkedHashMap::new, Collectors.toList()));
        Progress progress = new Progress(out, jvms.size(), jvms.size() * TYPICAL_SECONDS * (thorough ? 1.6 : 1));
        Scoreboard board = new Scoreboard();
        try {
            jvms.forEach((name, together) -> {
                progress.begin(name);
                measure(together, board);
            });
            out.println(Text.section(board.section()));
        } finally {
            output.write(command, "ratios.csv", board.csv());
        }
        return 0;
    }

    private void measure(List<Trial> together, Scoreboard board) {
        List<Entry> entries =
                together.stream().flatMap(Trial::entries).distinct().toList();
        boolean threaded = together.get(0).group() == Group.THREADS; // Two cores are seldom undisturbed at once.
        double seconds = Math.max(MIN_SECONDS, SECONDS * entries.size()) * (threaded ? 3 : 1) * (thorough ? 4 : 1);
        List<Cost> costs = Alternation.inFork(entries, together.get(0).backend(), seconds);
        together.forEach(trial -> board.add(trial, entry -> costs.get(entries.indexOf(entry))));
    }

    private List<Trial> trials() {
        for (Group group : groups) {
            List<Trial> trials = group.trials(curves);
            if (trials.stream().noneMatch(Trial::runsHere)) {
                String cause = trials.isEmpty()
                        ? " has nothing for these curves"
                        : " needs the native core: "
                                + Backend.NATIVE.unavailableReason().orElseThrow();
                throw new ParameterException(spec.commandLine(), "group " + Case.label(group) + cause);
            }
        }
        return (groups.isEmpty() ? List.copyOf(EnumSet.complementOf(EnumSet.of(Group.HUFF))) : groups)
                .stream()
                        .distinct()
                        .flatMap(group -> group.trials(curves).stream())
                        .filter(Trial::runsHere)
                        .toList();
    }
}
