package org.carryless.bench.measure;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.carryless.Backend;
import org.carryless.bench.work.Case;
import org.carryless.bench.work.Workload;

/**
 * Times contenders in short alternating batches in one JVM, and keeps the fastest batch of each. Whatever slows the
 * machine hits all alike, so their ratios hold where their means would not.
 */
public final class Alternation {
    /** A case on so many threads at once. */
    public record Entry(Case c, int threads) {}

    /** For one call. With several threads, the time is that of all over the calls of all. */
    public record Cost(double micros, double bytes) {}

    record Request(List<Entry> entries, double seconds) {}

    record Answer(List<Cost> costs) {}

    private static final long BATCH_NANOS = 4_000_000;
    /** Long enough for the start of a thread not to count. */
    private static final long THREADED_BATCH_NANOS = 20_000_000;

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final List<Workload> workloads;
    private int calls = 1;
    private double fastestNanos = Double.POSITIVE_INFINITY;
    private double leastBytes = Double.POSITIVE_INFINITY;

    private Alternation(Entry entry) {
        workloads = Stream.generate(entry.c::start).limit(entry.threads).toList();
    }

    /** Checks and times the entries in a new JVM, whose default backend is the given one. */
    public static List<Cost> inFork(List<Entry> entries, Backend backend, double seconds) {
        return Fork.call(Alternation.class, backend, new Request(entries, seconds), Answer.class).costs;
    }

    public static void main(String[] args) throws IOException {
        Request request = Fork.request(Request.class);
        List<Alternation> contenders =
                request.entries.stream().map(Alternation::new).toList();
        boolean threaded = request.entries.stream().anyMatch(entry -> entry.threads > 1);
        WarmUp.settle(() -> contenders.forEach(contender -> contender.calibrate(BATCH_NANOS)));
        contenders.forEach(contender -> contender.calibrate(threaded ? THREADED_BATCH_NANOS : BATCH_NANOS));
        long start = System.nanoTime();
        do {
            contenders.forEach(Alternation::batch);
        } while (System.nanoTime() - start < request.seconds * 1e9);
        request.entries.forEach(entry -> entry.c.check()); // Last, so that the checks leave no mark on the JIT.
        Fork.answer(new Answer(contenders.stream()
                .map(c -> new Cost(c.fastestNanos / 1000, c.leastBytes))
                .toList()));
    }

    /** Finds how many calls fill a batch. */
    private void calibrate(long nanos) {
        long start = System.nanoTime();
        run(workloads.get(0));
        double each = (double) (System.nanoTime() - start) / calls;
        calls = (int) Math.max(1, nanos / each);
    }

    private void batch() {
        long start = System.nanoTime();
        List<CompletableFuture<Void>> others = workloads.stream()
                .skip(1)
                .map(other -> CompletableFuture.runAsync(() -> run(other), task -> new Thread(task).start()))
                .toList();
        long before = THREADS.getCurrentThreadAllocatedBytes();
        run(workloads.get(0));
        leastBytes = Math.min(leastBytes, (double) (THREADS.getCurrentThreadAllocatedBytes() - before) / calls);
        others.forEach(CompletableFuture::join);
        fastestNanos = Math.min(fastestNanos, (double) (System.nanoTime() - start) / calls / workloads.size());
    }

    private void run(Workload workload) {
        for (int i = 0; i < calls; i++) {
            if (workload.next().length == 0) { // Uses the result, and writes nothing that threads share.
                throw new IllegalStateException("a workload gave no result");
            }
        }
    }
}
