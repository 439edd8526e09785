package org.carryless.internal.line;

import org.carryless.internal.curve.Coefficients;
import org.carryless.internal.field.Field;

/**
 * The Edwards line of Aranha, Azarderakhsh and Karabina. Its w(P) is x(2P)^(-1/2), so P enters as the w of P/2, and its
 * step is the Huff step on square roots.
 */
final class EdwardsLine extends GlsHuffLine {
    EdwardsLine(Field f, Coefficients curve) {
        super(f, curve, curve.root8());
    }

    @Override
    long[] coordinate(long[] x) {
        long[] root = f.zero();
        f.sqrt(root, x);
        return root;
    }

    @Override
    public void leave(Xz p) {
        f.sqr(p.x, p.x);
        f.sqr(p.z, p.z);
    }
}
