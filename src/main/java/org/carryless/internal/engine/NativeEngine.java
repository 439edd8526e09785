package org.carryless.internal.engine;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.carryless.internal.curve.Affine;
import org.carryless.internal.curve.Domain;
import org.carryless.internal.group.Verdict;
import org.carryless.internal.jni.Core;

/** A curve in the native core, which must be loaded. Each operation is one call. */
public record NativeEngine(Domain domain) implements Engine {
    private static final int CACHE_LINE = 64;
    private static final Verdict[] VERDICTS = Verdict.values();

    @Override
    public void validate(Affine p) {
        require(Core.check(domain.id(), pack(p)));
    }

    @Override
    public Affine decompress(long[] x, int signBit) {
        long[] out = newPoint();
        require(Core.decompress(domain.id(), out, x, signBit));
        return unpack(out);
    }

    @Override
    public Affine add(Affine p, Affine q) {
        long[] out = newPoint();
        Core.add(domain.id(), out, pack(p), pack(q));
        return unpack(out);
    }

    @Override
    public FixedBase fixedBase(Affine p) {
        ByteBuffer table;
        try {
            table = ByteBuffer.allocateDirect(Long.BYTES * Core.tableWords(domain.id()) + 2 * CACHE_LINE)
                    .alignedSlice(CACHE_LINE);
        } catch (OutOfMemoryError noDirectMemory) {
            return withoutTable(p);
        }
        Core.buildTable(domain.id(), table, pack(p));
        return new FixedBase() {
            @Override
            public Affine times(long[] k) {
                long[] out = newPoint();
                Core.multiplyFixed(domain.id(), out, table, k);
                return unpack(out);
            }

            @Override
            public Affine addVartime(Affine start, long[] k) {
                long[] sum = pack(start);
                Core.addFixedVartime(domain.id(), sum, sum, table, k);
                return unpack(sum);
            }
        };
    }

    private FixedBase withoutTable(Affine p) {
        Multiples ladder = method(Core.WEIERSTRASS, Core.MONTGOMERY).prepare(p);
        return new FixedBase() {
            @Override
            public Affine times(long[] k) {
                return ladder.times(k);
            }

            @Override
            public Affine addVartime(Affine start, long[] k) {
                return add(start, ladder.times(k));
            }
        };
    }

    /** The method with the given numbers of {@link Core}. */
    public Method method(int model, int chain) {
        return new Method() {
            @Override
            public Multiples prepare(Affine p) {
                long[] packed = pack(p);
                return k -> {
                    long[] out = newPoint();
                    Core.multiply(domain.id(), model, chain, out, packed, k);
                    return unpack(out);
                };
            }

            @Override
            public long[] agree(Engine engine, long[] x, long[] k) {
                long[] out = new long[domain.words()];
                require(Core.agree(domain.id(), model, chain, out, x, k));
                return out;
            }
        };
    }

    /** The double method with the given numbers of {@link Core}. */
    public DoubleMethod doubleMethod(int model, int chain) {
        return (p, a, q, b) -> {
            long[] out = newPoint();
            Core.multiplyTwo(domain.id(), model, chain, out, pack(p), a, pack(q), b);
            return unpack(out);
        };
    }

    private void require(int verdict) {
        VERDICTS[verdict].require(domain.name());
    }

    private long[] newPoint() {
        return new long[2 * domain.words()];
    }

    private long[] pack(Affine p) {
        long[] packed = Arrays.copyOf(p.x, 2 * p.x.length);
        System.arraycopy(p.y, 0, packed, p.x.length, p.y.length);
        return packed;
    }

    private Affine unpack(long[] packed) {
        int words = domain.words();
        return new Affine(Arrays.copyOf(packed, words), Arrays.copyOfRange(packed, words, 2 * words));
    }
}
