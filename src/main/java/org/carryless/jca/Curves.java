package org.carryless.jca;

import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.carryless.Curve;
import org.carryless.internal.keys.NamedCurve;
import org.jspecify.annotations.Nullable;

/** The NIST binary curves among the JCA's ways to name a curve. Any other curve is empty. */
final class Curves {
    private static final Map<String, Curve> BY_NAME =
            Curve.all().stream().collect(Collectors.toUnmodifiableMap(Curve::name, curve -> curve));

    /** The JDK's choice for each size. */
    private static final Map<Integer, Curve> BY_SIZE =
            Map.of(163, Curve.B_163, 233, Curve.K_233, 283, Curve.K_283, 409, Curve.K_409, 571, Curve.K_571);

    private Curves() {}

    static Optional<Curve> ofSize(int bits) {
        return Optional.ofNullable(BY_SIZE.get(bits));
    }

    static Optional<Curve> of(@Nullable AlgorithmParameterSpec spec) {
        if (spec instanceof ECParameterSpec values) {
            return NamedCurve.matching(values).map(named -> BY_NAME.get(named.name()));
        }
        return spec instanceof NamedParameterSpec named ? ofName(named.getName()) : Optional.empty();
    }

    static NamedCurve named(Curve curve) {
        return NamedCurve.of(curve.name());
    }

    private static Optional<Curve> ofName(String name) {
        try {
            Curve curve = Curve.forName(name);
            named(curve);
            return Optional.of(curve);
        } catch (IllegalArgumentException otherCurve) {
            return Optional.empty();
        }
    }
}
