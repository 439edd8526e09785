package org.carryless.internal.group;

import org.carryless.internal.field.Field;
import org.carryless.internal.field.Words;
import org.jspecify.annotations.Nullable;

/**
 * Points scaled to d = 1, by one inversion for all, and read without a secret address.
 *
 * <p>An entry arrives scaled by the product of the denominators before it. The last arrival inverts the whole product
 * and unwinds it, so no list of partial products is needed. Cost: 6M + 2S an entry, and nothing if d is 0 or 1 already.
 * Building a table shows which entries are of that kind.
 */
public final class Table {
    /** For each entry u, then v. */
    private final long[] data;

    private final int size;

    /** Bit i is set if entry i is not infinity. */
    private long finite;

    private int filled;

    /** The last of the entries that wait for the inversion, and the product of all their d. */
    private @Nullable Pending pending;

    private long @Nullable [] product;

    /** An entry that waits, with its d. */
    private static final class Pending {
        final int at;
        final long[] d;
        final @Nullable Pending previous;

        Pending(int at, long[] d, @Nullable Pending previous) {
            this.at = at;
            this.d = d;
            this.previous = previous;
        }
    }

    /** The size is at most 64. */
    Table(Field f, int size) {
        this.size = size;
        data = new long[2 * f.words() * size];
    }

    /** Adds an entry, with s and t as scratch space. */
    void append(Field f, Projective p, long[] s, long[] t) {
        finite |= (~Words.isZero(p.d) & 1) << filled;
        int words = f.words();
        int at = 2 * words * filled++;
        System.arraycopy(p.u, 0, data, at, words);
        System.arraycopy(p.v, 0, data, at + words, words);
        f.copy(t, p.d);
        t[0] &= ~1;
        if (Words.isZero(t) == 0) {
            product = product == null ? f.one() : product;
            pending = new Pending(at, p.d.clone(), pending);
            advance(f, pending, product, s, t);
        }
        if (filled == size && product != null) {
            f.invert(product, product);
            for (; pending != null; pending = pending.previous) {
                advance(f, pending, product, s, t);
            }
        }
    }

    /** Scales an entry by the running product, and then that product by the entry's d. */
    private void advance(Field f, Pending entry, long[] running, long[] s, long[] t) {
        f.sqr(s, running);
        scale(f, entry.at, running, t);
        scale(f, entry.at + f.words(), s, t);
        f.mul(running, running, entry.d);
    }

    private void scale(Field f, int at, long[] factor, long[] t) {
        System.arraycopy(data, at, t, 0, t.length);
        f.mul(t, t, factor);
        System.arraycopy(t, 0, data, at, t.length);
    }

    /**
     * Reads the entry with the given index, counted from 0, by scanning all of them.
     *
     * @return a mask that is clear if the entry is infinity or does not exist; u and v then mean nothing
     */
    long read(Field f, int index, long[] u, long[] v) {
        int words = u.length;
        long found = 0;
        for (int entry = 0, at = 0; entry < size; entry++, at += 2 * words) {
            long mask = Words.isZero(entry ^ index);
            found |= mask & (finite >>> entry);
            f.select(mask, u, data, at);
            f.select(mask, v, data, at + words);
        }
        return -(found & 1);
    }
}
