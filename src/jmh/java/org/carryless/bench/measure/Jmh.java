package org.carryless.bench.measure;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.carryless.bench.work.Case;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs cases under JMH, one fork at a time, and pools the forks of each. */
public final class Jmh {
    /** How long to measure. The warm-up is the same at any effort. */
    public enum Effort {
        NORMAL(2, 6, 80),
        THOROUGH(5, 10, 200);

        /** What it typically takes to start a JVM and let its JIT settle, on our code and on a peer's. */
        private static final double START_SECONDS = 1.2;

        private static final double PEER_START_SECONDS = 3.5;

        private final int forks;
        private final int iterations;
        private final int millis;

        Effort(int forks, int iterations, int millis) {
            this.forks = forks;
            this.iterations = iterations;
            this.millis = millis;
        }

        public int forks() {
            return forks;
        }

        /** An estimate of the time that the cases take. */
        public double seconds(List<Case> cases) {
            return forks
                    * cases.stream()
                            .mapToDouble(c -> (c.isPeer() ? PEER_START_SECONDS : START_SECONDS)
                                    + (iterations + 1) * millis / 1000.0)
                            .sum();
        }

        public String describe() {
            return forks + " forks of " + iterations + " iterations of " + millis
                    + " ms, each once the JIT has settled or 15 s have passed";
        }
    }

    private final Effort effort;
    private final Map<Case, List<BenchmarkResult>> forks = new LinkedHashMap<>();

    public Jmh(Effort effort) {
        this.effort = effort;
    }

    /** Measures a case in one more fork. */
    public void fork(Case c) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(CaseBenchmark.class.getName()))
                .param("operation", c.operation().name())
                .param("curve", c.curve())
                .param("method", c.method())
                .operationsPerInvocation(c.operation().repeats())
                .forks(1)
                .jvmArgs(Fork.jvmArguments().toArray(String[]::new))
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(effort.millis))
                .measurementIterations(effort.iterations)
                .measurementTime(TimeValue.milliseconds(effort.millis))
                .shouldFailOnError(true)
                .build();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try {
            Runner runner =
                    new Runner(options, OutputFormatFactory.createFormatInstance(into(log), VerboseMode.NORMAL));
            RunResult run = runner.runSingle();
            forks.computeIfAbsent(c, key -> new ArrayList<>()).addAll(run.getBenchmarkResults());
        } catch (RunnerException e) {
            throw new IllegalStateException(
                    "JMH could not run " + c + ": " + e.getMessage() + "\n" + log.toString(StandardCharsets.UTF_8), e);
        }
    }

    /**
     * The mean in microseconds. JMH's 99.9% interval takes all iterations as independent, although each fork compiles
     * its own code. So it is widened to cover every fork, and a case that wins does so in all of them.
     */
    public Estimate time(Case c) {
        RunResult run = pooled(c);
        Result<?> result = run.getPrimaryResult();
        double error = run.getBenchmarkResults().stream()
                .mapToDouble(fork -> Math.abs(fork.getPrimaryResult().getScore() - result.getScore()))
                .reduce(result.getScoreError(), Math::max);
        return new Estimate(result.getScore(), error);
    }

    /** JMH's own JSON, one entry for each case. */
    public String json() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, into(out))
                .writeOut(forks.keySet().stream().map(this::pooled).toList());
        JsonArray entries =
                JsonParser.parseString(out.toString(StandardCharsets.UTF_8)).getAsJsonArray();
        for (JsonElement element : entries) {
            JsonObject entry = element.getAsJsonObject();
            entry.addProperty(
                    "forks",
                    entry.getAsJsonObject("primaryMetric")
                            .getAsJsonArray("rawData")
                            .size());
        }
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(entries) + "\n";
    }

    /** One line for each case. */
    public String csv() {
        StringBuilder csv = new StringBuilder("operation,curve,method,mean_us,error_us,fastest_us,samples\n");
        for (Case c : forks.keySet()) {
            Result<?> result = pooled(c).getPrimaryResult();
            csv.append(String.format(
                    Locale.ROOT,
                    "%s,%s,%s,%.6g,%.6g,%.6g,%d\n",
                    Case.label(c.operation()),
                    c.curve(),
                    c.method(),
                    result.getScore(),
                    time(c).error(),
                    result.getStatistics().getMin(),
                    result.getSampleCount()));
        }
        return csv.toString();
    }

    private RunResult pooled(Case c) {
        List<BenchmarkResult> results = Objects.requireNonNull(forks.get(c), () -> c + " was not measured");
        return new RunResult(results.get(0).getParams(), results);
    }

    private static PrintStream into(ByteArrayOutputStream bytes) {
        return new PrintStream(bytes, true, StandardCharsets.UTF_8);
    }
}
