package org.carryless.testing;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.carryless.Curve;
import org.carryless.Point;

/** Arguments for parameterised tests. */
public final class Curves {
    public static final String ALL = "org.carryless.Curve#all";
    public static final String NIST = "org.carryless.testing.Curves#nist";
    public static final String GLS = "org.carryless.testing.Curves#gls";

    private Curves() {}

    public static List<Curve> nist() {
        return Curve.all().subList(0, 10);
    }

    public static List<Curve> gls() {
        return Curve.all().subList(10, 13);
    }

    public static BigInteger randomScalar(Curve curve, Random random) {
        return new BigInteger(700, random).mod(curve.order());
    }

    public static Point randomPoint(Curve curve, Random random) {
        return curve.generator().multiply(randomScalar(curve, random));
    }
}
