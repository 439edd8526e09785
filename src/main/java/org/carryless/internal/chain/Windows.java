package org.carryless.internal.chain;

import java.util.ArrayList;
import java.util.List;
import org.carryless.internal.field.Words;
import org.carryless.internal.group.Group;

/** Signed windows with Booth's digits. Steps and addresses depend on the number of bits alone. */
public final class Windows {
    private static final int FRESH_WIDTH = 4;
    private static final int FIXED_WIDTH = 5;

    /** So many digits share one fixed-base table, and doublings make up the difference. */
    private static final int DIGITS_PER_TABLE = 4;

    private Windows() {}

    /** Returns aP + bQ for a and b in two's complement of their arrays' length, given a table of P and one of Q. */
    public static <P, T> P sum(Group<P, T> group, long[] a, long[] b, T p, T q) {
        P r = group.infinity();
        T multiplesOfP = multiples(group, r, p, FRESH_WIDTH);
        T multiplesOfQ = multiples(group, r, q, FRESH_WIDTH);
        int top = 64 * a.length / FRESH_WIDTH - 1;
        group.set(r, multiplesOfP, digit(a, top, FRESH_WIDTH));
        group.add(r, multiplesOfQ, digit(b, top, FRESH_WIDTH));
        for (int i = top - 1; i >= 0; i--) {
            dbl(group, r, FRESH_WIDTH);
            group.add(r, multiplesOfP, digit(a, i, FRESH_WIDTH));
            group.add(r, multiplesOfQ, digit(b, i, FRESH_WIDTH));
        }
        return r;
    }

    /** The tables with which {@link #fixedBase} multiplies P by scalars below 2^bits. */
    public static <P, T> List<T> fixedBaseTables(Group<P, T> group, T p, int bits) {
        List<T> tables = new ArrayList<>();
        P r = group.infinity();
        tables.add(multiples(group, r, p, FIXED_WIDTH));
        while (tables.size() * DIGITS_PER_TABLE * FIXED_WIDTH <= bits) {
            dbl(group, r, (DIGITS_PER_TABLE - 1) * FIXED_WIDTH + 1); // r was the last table's last entry.
            T base = group.table(1);
            group.append(base, r);
            tables.add(multiples(group, r, base, FIXED_WIDTH));
        }
        return List.copyOf(tables);
    }

    public static <P, T> P fixedBase(Group<P, T> group, List<T> tables, long[] k, int bits) {
        P r = group.infinity();
        for (int offset = DIGITS_PER_TABLE - 1; offset >= 0; offset--) {
            for (int i = offset; i * FIXED_WIDTH <= bits; i += DIGITS_PER_TABLE) {
                group.add(r, tables.get(i / DIGITS_PER_TABLE), digit(k, i, FIXED_WIDTH));
            }
            dbl(group, r, offset == 0 ? 0 : FIXED_WIDTH);
        }
        return r;
    }

    /** Digit i in base 2^width, between -2^(width - 1) and 2^(width - 1). */
    private static int digit(long[] k, int i, int width) {
        int bits = (int) Words.window(k, i * width - 1, width + 1);
        return ((bits + 1) >>> 1) - (bits & (1 << width));
    }

    /** The table of P to 2^(width - 1) P, the last of which stays in r. */
    private static <P, T> T multiples(Group<P, T> group, P r, T p, int width) {
        T table = group.table(1 << (width - 1));
        group.set(r, p, 1);
        group.append(table, r);
        for (int i = 1; i < 1 << (width - 1); i++) {
            group.add(r, p, 1);
            group.append(table, r);
        }
        return table;
    }

    private static <P, T> void dbl(Group<P, T> group, P r, int times) {
        for (int i = 0; i < times; i++) {
            group.dbl(r);
        }
    }
}
