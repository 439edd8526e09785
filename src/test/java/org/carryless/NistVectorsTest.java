package org.carryless;

import static org.carryless.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.carryless.testing.Curves;
import org.carryless.testing.Json;
import org.carryless.testing.NistFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NistVectorsTest {
    @ParameterizedTest
    @MethodSource(Curves.NIST)
    void single(Curve curve) {
        for (Json vector : Json.load("nist-vectors.json", curve).list("single")) {
            if (vector.text("inSubgroup").equals("false")) {
                assertRefused("subgroup", () -> vector.point("P", curve));
                continue;
            }
            Point p = vector.point("P", curve);
            BigInteger k = vector.number("k");
            Point expected = vector.point("R", curve);
            assertEquals(expected, p.multiply(k));
            for (Multiplier multiplier : curve.multipliers()) {
                String name = multiplier + " " + vector.text("case");
                assertEquals(expected, multiplier.multiply(p, k), name);
                assertEquals(expected, multiplier.prepare(p).multiply(k.toByteArray()), name);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(Curves.NIST)
    void twoPoints(Curve curve) {
        for (Json vector : Json.load("nist-vectors.json", curve).list("double")) {
            if (vector.text("case").equals("P-Q of order 2")) {
                assertRefused("subgroup", () -> vector.point("P", curve).add(vector.point("Q", curve)));
                continue;
            }
            for (DoubleMultiplier multiplier : curve.doubleMultipliers()) {
                Point sum = multiplier.multiply(
                        vector.point("P", curve), vector.number("a"), vector.point("Q", curve), vector.number("b"));
                assertEquals(vector.point("R", curve), sum, multiplier + " " + vector.text("case"));
            }
        }
    }

    @Test
    void keyPairs() throws IOException {
        List<NistFile.Case> cases = NistFile.read("KeyPair.rsp", "Qy");
        assertEquals(100, cases.size());
        for (NistFile.Case c : cases) {
            Point g = c.curve().generator();
            Point expected = c.curve().point(c.number("Qx"), c.number("Qy"));
            assertEquals(expected, g.multiply(c.number("d")));
            for (Multiplier multiplier : c.curve().multipliers()) {
                assertEquals(expected, multiplier.multiply(g, c.number("d")), multiplier.toString());
            }
        }
    }

    @Test
    void publicKeyValidation() throws IOException {
        List<NistFile.Case> cases = NistFile.read("PKV.rsp", "Result");
        assertEquals(120, cases.size());
        for (NistFile.Case c : cases) {
            if (c.text("Result").startsWith("P")) {
                assertEquals(
                        c.number("Qy"),
                        c.curve().point(c.number("Qx"), c.number("Qy")).y());
            } else {
                String cause = c.text("Result").contains("range") ? "out of range" : "not on " + c.curve();
                assertRefused(cause, () -> c.curve().point(c.number("Qx"), c.number("Qy")));
            }
        }
    }
}
