package org.carryless.internal.line;

import org.carryless.internal.curve.Coefficients;
import org.carryless.internal.field.Factor;
import org.carryless.internal.field.Field;

/**
 * The Huff line of Aranha, Azarderakhsh and Karabina. Its w is exactly 1/x, so with (W : Z) renamed (Z : X) it is the
 * Weierstrass line, doubled with another root of a6.
 */
class GlsHuffLine extends XzLine {
    private final Factor root;

    GlsHuffLine(Field f, Coefficients curve) {
        this(f, curve, curve.root4());
    }

    GlsHuffLine(Field f, Coefficients curve, Factor root) {
        super(f, curve);
        this.root = root;
    }

    /** ((X + root Z)^4 : (XZ)^2). Cost: 1M + 1F + 3S. */
    @Override
    public final void dbl(Xz p) {
        f.mul(u, p.x, p.z);
        f.mul(v, p.z, root);
        f.add(v, v, p.x);
        f.sqr(v, v);
        f.sqr(p.x, v);
        f.sqr(p.z, u);
    }
}
