package org.carryless.internal.group;

import org.carryless.internal.field.Field;
import org.carryless.internal.field.Words;

/**
 * Points scaled to d = 1, by one inversion for all, and read without a secret address.
 *
 * <p>Entry i arrives scaled by the product of the denominators before it. The last arrival inverts the whole product and
 * unwinds it, so no list of partial products is needed. Cost: 6M + 2S an entry.
 */
public final class Table {
    /** For each entry u, v and d. */
    private final long[] data;

    private final int words;
    private final int size;
    private final long[] product;

    /** Bit i is set if entry i is not infinity. */
    private long finite;

    private int filled;

    /** The size is at most 64. */
    Table(Field f, int size) {
        this.size = size;
        words = f.words();
        data = new long[3 * words * size];
        product = f.one();
    }

    /** Adds an entry, with s and t as scratch space. */
    void append(Field f, Projective p, long[] s, long[] t) {
        long infinite = Words.isZero(p.d);
        finite |= (~infinite & 1) << filled;
        int at = 3 * words * filled++;
        f.mul(t, p.u, product);
        System.arraycopy(t, 0, data, at, words);
        f.sqr(t, product);
        f.mul(t, t, p.v);
        System.arraycopy(t, 0, data, at + words, words);
        f.copy(t, p.d);
        t[0] |= infinite & 1;
        System.arraycopy(t, 0, data, at + 2 * words, words);
        f.mul(product, product, t);
        if (filled == size) {
            f.invert(product, product);
            for (; at >= 0; at -= 3 * words) {
                f.sqr(s, product);
                scale(f, at, product, t);
                scale(f, at + words, s, t);
                System.arraycopy(data, at + 2 * words, t, 0, words);
                f.mul(product, product, t);
            }
        }
    }

    /** Makes a table of one point whose d is already 1, or 0 for infinity. */
    static Table of(Field f, Projective p) {
        Table table = new Table(f, 1);
        System.arraycopy(p.u, 0, table.data, 0, table.words);
        System.arraycopy(p.v, 0, table.data, table.words, table.words);
        table.finite = p.d[0];
        return table;
    }

    private void scale(Field f, int at, long[] factor, long[] t) {
        System.arraycopy(data, at, t, 0, words);
        f.mul(t, t, factor);
        System.arraycopy(t, 0, data, at, words);
    }

    /**
     * Reads the entry with the given index, counted from 0, by scanning all of them.
     *
     * @return a mask that is clear if the entry is infinity or does not exist; u and v then mean nothing
     */
    long read(int index, long[] u, long[] v) {
        long found = 0;
        for (int entry = 0, at = 0; entry < size; entry++, at += 3 * words) {
            long mask = Words.isZero(entry ^ index);
            found |= mask & (finite >>> entry);
            for (int i = 0; i < words; i++) {
                u[i] ^= (u[i] ^ data[at + i]) & mask;
                v[i] ^= (v[i] ^ data[at + words + i]) & mask;
            }
        }
        return -(found & 1);
    }
}
