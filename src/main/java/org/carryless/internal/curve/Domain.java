package org.carryless.internal.curve;

import java.math.BigInteger;
import java.util.List;
import org.carryless.internal.field.Kernel;
import org.carryless.internal.field.Modulus;
import org.carryless.internal.field.Words;

/**
 * A curve y^2 + xy = x^3 + a2 x^2 + a6 with a generator of prime order.
 *
 * @param id the curve's number in the native core
 * @param names the name, then its aliases
 * @param kernel the field, or on a GLS curve the subfield
 */
public record Domain(
        int id,
        List<String> names,
        Family family,
        Kernel kernel,
        BigInteger a2,
        BigInteger a6,
        Affine generator,
        Modulus order,
        int cofactor) {

    /** Where a curve comes from, with the constant that only such curves have. */
    public sealed interface Family {}

    /** A B or K curve, and the b of its Huff form, which is one of two roots. */
    public record Nist(BigInteger huffB) implements Family {}

    /** The twist over GF(2^254) of a curve over GF(2^127) with the given Frobenius trace. */
    public record Gls(BigInteger trace) implements Family {}

    public String name() {
        return names.get(0);
    }

    public boolean isGls() {
        return family instanceof Gls;
    }

    /** Whether the curve is defined over GF(2), so that Frobenius maps it to itself. */
    public boolean isKoblitz() {
        return a6.equals(BigInteger.ONE);
    }

    /** Words in a field element. */
    public int words() {
        return generator.x.length;
    }

    /** Bytes in an encoded field element. */
    public int bytes() {
        return isGls() ? 32 : (kernel.degree() + 7) / 8;
    }

    /** Whether the words are a reduced field element. */
    public boolean isElement(long[] a) {
        return isGls() ? (a[1] | a[3]) >= 0 : a[a.length - 1] >>> (kernel.degree() & 63) == 0;
    }

    /** The words of a public field element. */
    public long[] element(BigInteger value) {
        return Words.of(value, words());
    }
}
