package org.carryless.internal.field;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;

/** Arithmetic modulo an odd n, on words in [0, n). Timing depends on lengths alone. Results are new arrays. */
public final class Modulus {
    private final BigInteger value;
    private final long[] n;
    private final long minusInverse;
    private final Inverter inverter;

    /** R and R^2 mod n, for R = 2^(64 words). */
    private final long[] radix;

    private final long[] radixSquared;

    /** The words leave a spare bit above n, so that a sum of two residues fits. */
    public Modulus(BigInteger value) {
        int words = Words.count(value.bitLength() + 1);
        this.value = value;
        n = Words.of(value, words);
        minusInverse = -value.modInverse(BigInteger.ONE.shiftLeft(64)).longValue();
        inverter = new Inverter(value);
        radix = Words.of(BigInteger.ONE.shiftLeft(64 * words).mod(value), words);
        radixSquared = Words.of(BigInteger.ONE.shiftLeft(128 * words).mod(value), words);
    }

    public BigInteger value() {
        return value;
    }

    public int bits() {
        return value.bitLength();
    }

    public int bytes() {
        return (bits() + 7) / 8;
    }

    public int words() {
        return n.length;
    }

    /** Whether 1 &lt;= a &lt; n, as a mask. */
    public long isNonZeroResidue(long[] a) {
        return Integers.isLess(a, n) & ~Words.isZero(a);
    }

    /** The residue of an unsigned big-endian number of any length. */
    public long[] reduce(byte[] bytes) {
        int chunk = 8 * n.length;
        int first = bytes.length == 0 ? 0 : (bytes.length - 1) % chunk + 1;
        long[] r = montgomery(Words.fromBytes(bytes, 0, first, n.length), radix);
        for (int at = first; at < bytes.length; at += chunk) {
            r = add(montgomery(r, radixSquared), montgomery(Words.fromBytes(bytes, at, chunk, n.length), radix));
        }
        return r;
    }

    /** The residue of any {@link #words} words. */
    public long[] reduce(long[] a) {
        return montgomery(a.clone(), radix);
    }

    /**
     * Reads a secret in [1, n) from exactly {@link #bytes} bytes. Timing shows only whether it is refused.
     *
     * @throws IllegalArgumentException if its length or value is wrong
     */
    public long[] decodeSecret(byte[] secret) {
        Lengths.require(secret, bytes(), "secret");
        long[] k = Words.fromBytes(secret, 0, secret.length, n.length);
        if (isNonZeroResidue(k) == 0) {
            throw new IllegalArgumentException("secret is out of range: it must be at least 1 and below the order");
        }
        return k;
    }

    /** A secret for {@link #decodeSecret}, uniform to within 2^-128. It takes one draw, so no source can stall it. */
    public byte[] newSecret(SecureRandom random) {
        byte[] seed = new byte[bytes() + 16];
        random.nextBytes(seed);
        long[] k = reduce(seed);
        Arrays.fill(seed, (byte) 0);
        k[0] |= Words.isZero(k) & 1;
        return Words.toBytes(k, bytes());
    }

    public long[] add(long[] a, long[] b) {
        long[] sum = new long[n.length];
        Integers.add(sum, a, b);
        return reduceOnce(sum);
    }

    public long[] negate(long[] a) {
        long[] difference = new long[n.length];
        Integers.subtract(difference, n, a);
        return reduceOnce(difference);
    }

    public long[] multiply(long[] a, long[] b) {
        return montgomery(montgomery(a.clone(), b), radixSquared);
    }

    /** Returns 1/a, and 0 for 0. The modulus must be prime. */
    public long[] invert(long[] a) {
        return inverter.invert(a);
    }

    /** Sets a = ab/R mod n and returns it, for any words a and b below n. */
    private long[] montgomery(long[] a, long[] b) {
        int words = n.length;
        long[] t = new long[words]; // Below 2n after each row.
        for (long word : a) {
            long top = Integers.addProduct(t, 0, b, words, word);
            top += Integers.addProduct(t, 0, n, words, t[0] * minusInverse);
            for (int i = 1; i < words; i++) {
                t[i - 1] = t[i];
            }
            t[words - 1] = top;
        }
        System.arraycopy(t, 0, a, 0, words);
        return reduceOnce(a);
    }

    /** Reduces a value below 2n in place. */
    public long[] reduceOnce(long[] r) {
        long borrow = Integers.subtract(r, r, n);
        Integers.addProduct(r, 0, n, n.length, borrow & 1);
        return r;
    }
}
