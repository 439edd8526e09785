package org.carryless.internal.chain;

import org.carryless.internal.field.Words;
import org.carryless.internal.group.Group;

/**
 * Joye and Tunstall's regular recoding in base 4 with digits -3, -1, 1 and 3, on two scalars at once. Its steps and
 * addresses depend on the number of bits alone.
 */
public final class JoyeTunstall {
    private JoyeTunstall() {}

    /** Returns aP + bQ for any a and b below 2^bits, given a table of P and one of Q. */
    public static <P, T> P chain(Group<P, T> group, long[] a, long[] b, int bits, T p, T q) {
        P r = group.infinity();
        T table = combinations(group, r, p, q);
        int top = (bits - 1) / 2;
        group.set(r, table, entry(digit(a, top, top), digit(b, top, top)));
        for (int i = top - 1; i >= 0; i--) {
            group.dbl(r);
            group.dbl(r);
            group.add(r, table, entry(digit(a, i, top), digit(b, i, top)));
        }
        group.add(r, p, (int) ~Words.bit(a, 0)); // The digits spell a | 1, so an even a gives back one P.
        group.add(r, q, (int) ~Words.bit(b, 0));
        return r;
    }

    /** Digit i of k | 1. */
    static int digit(long[] k, int i, int top) {
        return ((int) Words.window(k, 2 * i, 3) | 1) - (i == top ? 0 : 4);
    }

    /** The table of iP + jQ for i = 1, 3 and j = -3, -1, 1, 3. */
    private static <P, T> T combinations(Group<P, T> group, P r, T p, T q) {
        T odd = group.table(4);
        appendOnceAndThrice(group, odd, r, p);
        appendOnceAndThrice(group, odd, r, q);
        T table = group.table(8);
        for (int i = 1; i <= 2; i++) {
            for (int j : new int[] {-4, -3, 3, 4}) {
                group.set(r, odd, i);
                group.add(r, odd, j);
                group.append(table, r);
            }
        }
        return table;
    }

    private static <P, T> void appendOnceAndThrice(Group<P, T> group, T table, P r, T point) {
        group.set(r, point, 1);
        group.append(table, r);
        group.dbl(r);
        group.add(r, point, 1);
        group.append(table, r);
    }

    /** The digit that names iP + jQ. */
    private static int entry(int i, int j) {
        int sign = (i >> 31) | 1;
        return sign * (2 * sign * i - 1 + ((sign * j + 3) >> 1));
    }
}
