package org.carryless.bench.measure;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.carryless.Backend;
import org.carryless.Curve;
import org.carryless.bench.work.Inputs;
import org.carryless.bench.work.SecretUse;
import org.carryless.bench.work.Workload;

/** Times single calls on three kinds of secret, in random order, as Reparaz, Balasch and Verbauwhede's dudect does. */
public final class Sampling {
    /** A kind of secret. */
    public enum Kind {
        /** One secret of full length. */
        FIXED,
        /** New secrets of 32 bits. */
        SHORT,
        /** New secrets of full length. */
        RANDOM
    }

    /** Nanoseconds for each call. */
    public record Samples(List<Long> fixed, List<Long> shortOnes, List<Long> random) {
        public List<Long> of(Kind kind) {
            return switch (kind) {
                case FIXED -> fixed;
                case SHORT -> shortOnes;
                case RANDOM -> random;
            };
        }
    }

    record Request(String curve, SecretUse use, double seconds) {}

    private static final int CALLS_OF_A_KIND = 10;

    private final Curve curve;
    private final Function<byte[], Supplier<Object>> use;
    private final Random random = new Random(Workload.SEED);
    private final BigInteger fixed;
    private final List<Kind> order = new ArrayList<>();

    private Sampling(Curve curve, SecretUse use) {
        this.curve = curve;
        this.use = use.on(curve);
        fixed = Inputs.scalar(curve, random);
        for (Kind kind : Kind.values()) {
            order.addAll(Collections.nCopies(CALLS_OF_A_KIND, kind));
        }
    }

    /** Samples for so long in a new JVM, whose default backend is the given one. */
    public static Samples inFork(Curve curve, SecretUse use, Backend backend, double seconds) {
        return Fork.call(Sampling.class, backend, new Request(curve.name(), use, seconds), Samples.class);
    }

    public static void main(String[] args) throws IOException {
        Request request = Fork.request(Request.class);
        Sampling sampling = new Sampling(Curve.forName(request.curve), request.use);
        WarmUp.settle(() -> sampling.round(empty()));
        Samples samples = empty();
        long start = System.nanoTime();
        do {
            sampling.round(samples);
        } while (System.nanoTime() - start < request.seconds * 1e9);
        Fork.answer(samples);
    }

    private static Samples empty() {
        return new Samples(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Every secret is a new array, made before the first call, so that the kinds differ in value alone. */
    private void round(Samples samples) {
        Collections.shuffle(order, random);
        List<BigInteger> secrets = order.stream().map(this::secret).toList();
        List<byte[]> encoded =
                secrets.stream().map(k -> Inputs.encode(curve, k)).toList();
        List<Supplier<Object>> calls =
                encoded.stream().map(byte[]::clone).map(use).toList();
        long[] nanos = new long[calls.size()];
        for (int i = 0; i < nanos.length; i++) {
            long start = System.nanoTime();
            Objects.requireNonNull(calls.get(i).get());
            nanos[i] = System.nanoTime() - start;
        }
        for (int i = 0; i < nanos.length; i++) {
            samples.of(order.get(i)).add(nanos[i]);
        }
    }

    private BigInteger secret(Kind kind) {
        return switch (kind) {
            case FIXED -> fixed;
            case SHORT -> new BigInteger(32, random).setBit(31);
            case RANDOM -> Inputs.scalar(curve, random);
        };
    }
}
