package org.carryless.internal.ecdsa;

import java.util.Arrays;
import org.carryless.internal.engine.Multiples;
import org.carryless.internal.field.Integers;
import org.carryless.internal.field.Modulus;
import org.carryless.internal.field.Words;

/** Signature generation as in SEC 1, 4.1.3. Timing ignores the key and the nonce. */
public final class Signer {
    private Signer() {}

    /** Returns r = x(kG) and s = (e + rd)/k modulo n. The hash and the additional data go into the nonce k. */
    public static Rs sign(Modulus n, Multiples generator, long[] d, byte[] digest, Hash hash, byte[] additional) {
        long[] e = n.reduce(leftmostBits(n, digest));
        try (Nonces nonces = new Nonces(hash, n, d, e, additional)) {
            while (true) {
                long[] k = nonces.next();
                long[] r = n.reduce(generator.times(k).x);
                long[] inverse = n.invert(k);
                long[] product = n.multiply(r, d);
                long[] sum = n.add(e, product);
                long[] s = n.multiply(inverse, sum);
                for (long[] secret : new long[][] {k, inverse, product, sum}) {
                    Arrays.fill(secret, 0);
                }
                if ((Words.isZero(r) | Words.isZero(s)) == 0) {
                    return new Rs(n, r, s);
                }
            }
        }
    }

    /** The integer in the leftmost bits, as many as n has. */
    static long[] leftmostBits(Modulus n, byte[] bytes) {
        int length = Math.min(bytes.length, n.bytes());
        long[] words = Words.fromBytes(bytes, 0, length, n.words());
        Integers.shiftRight(words, words, Math.max(0, 8 * length - n.bits()));
        return words;
    }
}
