package org.carryless.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.carryless.Backend;
import org.carryless.Curve;
import org.carryless.bench.measure.Alternation;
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
        description = "Measures the speed targets, in alternating batches beside each peer, and writes ratios.csv.",
        sortOptions = false,
        usageHelpWidth = 100)
final class RatiosCommand implements Callable<Integer> {
    private static final double SECONDS = 1.5;
    /** What it typically takes to start a JVM, let its JIT settle and check the results. */
    private static final double START_SECONDS = 2.5;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--groups",
            split = ",",
            paramLabel = "GROUP",
            description = "multiply, portable, double-point, jca, gls, prime, threads, huff. Default: all.")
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
        double seconds = thorough ? 4 * SECONDS : SECONDS;
        Progress progress = new Progress(out, trials.size(), START_SECONDS + seconds);
        Scoreboard board = new Scoreboard();
        for (Trial trial : trials) {
            progress.begin(trial);
            board.add(trial, Alternation.inFork(trial.entries(), trial.backend(), seconds));
        }
        out.println(Text.section(board.section()));
        output.write(command, "ratios.csv", board.csv());
        return 0;
    }

    private List<Trial> trials() {
        for (Group group : groups) {
            if (group.trials(curves).isEmpty()) {
                String reason = Backend.NATIVE
                        .unavailableReason()
                        .map(why -> " without the native core: " + why)
                        .orElse("");
                throw new ParameterException(
                        spec.commandLine(), "group " + Case.label(group) + " has nothing for these curves" + reason);
            }
        }
        return (groups.isEmpty() ? List.of(Group.values()) : groups)
                .stream()
                        .distinct()
                        .flatMap(group -> group.trials(curves).stream())
                        .toList();
    }
}
