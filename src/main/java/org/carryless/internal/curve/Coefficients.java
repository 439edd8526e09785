package org.carryless.internal.curve;

import org.carryless.internal.field.Factor;
import org.carryless.internal.field.Field;

/**
 * The constants that formulas multiply by, prepared for one class of field.
 *
 * @param root2 a6^(1/2)
 * @param root4 a6^(1/4), the Huff paper's delta
 * @param root8 a6^(1/8)
 * @param gamma a6^(-1/4)
 */
public record Coefficients(Factor one, Factor a2, Factor a6, Factor root2, Factor root4, Factor root8, Factor gamma) {
    public static Coefficients of(Field f, long[] a2, long[] a6) {
        long[] root2 = f.zero();
        long[] root4 = f.zero();
        long[] root8 = f.zero();
        long[] gamma = f.zero();
        f.sqrt(root2, a6);
        f.sqrt(root4, root2);
        f.sqrt(root8, root4);
        f.invert(gamma, root4);
        return new Coefficients(
                f.constant(f.one()),
                f.constant(a2),
                f.constant(a6),
                f.constant(root2),
                f.constant(root4),
                f.constant(root8),
                f.constant(gamma));
    }
}
