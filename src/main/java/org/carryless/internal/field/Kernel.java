package org.carryless.internal.field;

/**
 * The word-level routines of one field GF(2^m), m odd. They are stateless, and but for the comb their timing ignores
 * their operands. Results may overwrite operands. The build generates one implementation per field.
 */
public interface Kernel {
    Kernel F127 = new Kernel127();
    Kernel F163 = new Kernel163();
    Kernel F233 = new Kernel233();
    Kernel F283 = new Kernel283();
    Kernel F409 = new Kernel409();
    Kernel F571 = new Kernel571();

    /** With less scratch space, which keeps a tau-adic multiplication and its table under 4 KiB. */
    Kernel F571_LEAN = new Kernel571Lean();

    int degree();

    /** The length of the scratch space that {@link #mul} needs. */
    int scratchWords();

    void mul(long[] r, long[] a, long[] b, long[] scratch);

    void sqr(long[] r, long[] a);

    /**
     * Sets r = ab by a left-to-right comb. Row u of the table is u(z) b(z) in the words that m + 7 bits need, for all u
     * below 2^window, and the window is 4 or 8. The bits of a index the table.
     */
    void combVartime(long[] r, long[] a, long[] table, int window);

    /** Reduces a polynomial of degree at most 2m - 2. */
    void reduce(long[] r, long[] polynomial);

    /** The trace, 0 or 1. */
    long trace(long[] a);
}
