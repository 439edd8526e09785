package org.carryless.internal.group;

/**
 * Full points, added from tables. Points change in place, and an instance owns scratch space.
 *
 * <p>A digit d names entry |d| of a table, counted from 1, with the sign of d; 0 names infinity. Digits may be secret.
 * No operation has an exceptional case.
 *
 * @param <P> a projective point
 * @param <T> a table of points, which threads may share once it is full
 */
public interface Group<P, T> {
    /** A new point at infinity. */
    P infinity();

    /** A new table, which can be read after so many calls of {@link #append}. */
    T table(int size);

    /** Copies p to the next entry. */
    void append(T table, P p);

    /** Sets p to the point that the digit names. */
    void set(P p, T table, int digit);

    /** Adds to p the point that the digit names. */
    void add(P p, T table, int digit);

    /** Sets p = 2p. */
    void dbl(P p);

    /** Squares the coordinates of p. Only for curves defined over GF(2). */
    void frobenius(P p);
}
