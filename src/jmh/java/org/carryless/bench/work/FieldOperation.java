package org.carryless.bench.work;

import org.carryless.Curve;
import org.carryless.internal.curve.Domain;
import org.carryless.internal.engine.JavaEngine;
import org.carryless.internal.field.Factor;
import org.carryless.internal.field.Field;
import org.carryless.internal.field.Words;

/** The "product", "square" or "cached-product" of the comb field: the M, S and m8 of Gsenger and Hanser. */
record FieldOperation(Case c) implements Contender {
    @Override
    public Workload start() {
        return on(JavaEngine.comb(domain()).newField());
    }

    @Override
    public void check() {
        Workload.requireSame(start(), on(JavaEngine.portable(domain()).newField()));
    }

    private Domain domain() {
        return Inputs.domain(Curve.forName(c.curve()));
    }

    private Workload on(Field f) {
        long[] a = domain().generator().x.clone();
        long[] b = domain().generator().y.clone();
        Factor cached = f.cached(b);
        Runnable operation = switch (c.method()) {
            case "product" -> () -> f.mul(a, a, b);
            case "square" -> () -> f.sqr(a, a);
            case "cached-product" -> () -> f.mul(a, a, cached);
            default -> throw new IllegalArgumentException("unknown field operation " + c.method());
        };
        int repeats = c.operation().repeats();
        return () -> {
            for (int i = 0; i < repeats; i++) {
                operation.run();
            }
            return Words.toBytes(a, Long.BYTES * a.length);
        };
    }
}
