package org.carryless;

import java.math.BigInteger;
import org.carryless.internal.curve.Domain;
import org.carryless.internal.engine.JavaEngine;
import org.carryless.internal.group.HuffLaw;

/**
 * The Huff form aX(Y^2 + fYZ + Z^2) = bY(X^2 + fXZ + Z^2) of a NIST curve, with the parameters of Gsenger and Hanser.
 *
 * <p>This class and {@link HuffPoint} are for study, and their timing is {@link Timing#VARIABLE}. To multiply in this
 * model, ask the curve for a multiplier with {@link Model#HUFF}.
 */
public final class HuffCurve {
    private final Curve curve;
    private final HuffLaw law;

    HuffCurve(Curve curve) {
        if (!(curve.domain().family() instanceof Domain.Nist nist)) {
            throw new UnsupportedOperationException("full Huff points are offered on the NIST curves, not on " + curve);
        }
        this.curve = curve;
        JavaEngine engine = curve.catalog().portable();
        law = new HuffLaw(engine::newField, engine.coefficients(), nist.huffB());
    }

    /** Returns the Weierstrass form. */
    public Curve curve() {
        return curve;
    }

    /** Returns the parameter a, which is 1. */
    public BigInteger a() {
        return BigInteger.ONE;
    }

    /** Returns the parameter b. */
    public BigInteger b() {
        return law.b();
    }

    /** Returns the parameter f. */
    public BigInteger f() {
        return law.f();
    }

    /**
     * Maps a point to this form.
     *
     * @throws IllegalArgumentException if it is on another curve
     */
    public HuffPoint fromWeierstrass(Point p) {
        return new HuffPoint(this, law.fromWeierstrass(curve.own(p)));
    }

    /**
     * Returns the point (x : y : z).
     *
     * @throws IllegalArgumentException if it is out of range, off the curve or outside the subgroup
     */
    public HuffPoint point(BigInteger x, BigInteger y, BigInteger z) {
        Encodings.element(curve.domain(), x, "x");
        Encodings.element(curve.domain(), y, "y");
        Encodings.element(curve.domain(), z, "z");
        if (!law.contains(x, y, z)) {
            throw new IllegalArgumentException("point is not on " + this);
        }
        HuffPoint p = new HuffPoint(this, law.point(x, y, z));
        Point image = p.toWeierstrass();
        if (!image.isInfinity()) {
            curve.engine().validate(image.affine());
        }
        return p;
    }

    /** Returns a name such as "Huff B-233". */
    @Override
    public String toString() {
        return "Huff " + curve;
    }

    HuffLaw law() {
        return law;
    }
}
