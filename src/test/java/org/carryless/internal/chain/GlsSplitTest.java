package org.carryless.internal.chain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.carryless.internal.field.Words;
import org.carryless.testing.Json;

class GlsSplitTest {
    private static final Json FILE = Json.load("gls254.json").get("curves");
    private static final List<Json> CURVES = List.of(FILE.get("E1"), FILE.get("E2"), FILE.get("E3"));

    @Example
    void meetsTheVectors() {
        for (Json curve : CURVES) {
            for (Json vector : curve.list("vectors")) {
                long[] k = Words.of(vector.number("k"), 4);
                for (int half = 0; half < 2; half++) {
                    assertEquals(
                            vector.number("signed_k" + (half + 1)),
                            signed(split(curve).signed(k)[half]));
                    assertEquals(
                            vector.number("k" + (half + 1)),
                            Words.toBigInteger(split(curve).fullLength(k)[half]));
                }
            }
        }
    }

    @Property(seed = "6")
    void halvesAreBoundedAndRecombine(@ForAll long seed) {
        Random random = new Random(seed);
        BigInteger k = new BigInteger(random.nextBoolean() ? 254 : random.nextInt(254), random);
        for (Json curve : CURVES) {
            long[][] small = split(curve).signed(Words.of(k, 4));
            long[][] full = split(curve).fullLength(Words.of(k, 4));
            for (int half = 0; half < 2; half++) {
                assertTrue(signed(small[half]).abs().bitLength() <= 126);
                assertEquals(128, Words.toBigInteger(full[half]).bitLength());
            }
            assertRecombines(curve, k, signed(small[0]), signed(small[1]));
            assertRecombines(curve, k, Words.toBigInteger(full[0]), Words.toBigInteger(full[1]));
        }
    }

    private static void assertRecombines(Json curve, BigInteger k, BigInteger k1, BigInteger k2) {
        BigInteger r = curve.number("r");
        assertEquals(k.mod(r), k2.multiply(curve.number("lambda")).add(k1).mod(r));
    }

    private static GlsSplit split(Json curve) {
        return new GlsSplit(curve.number("r"), curve.number("t"));
    }

    private static BigInteger signed(long[] half) {
        return new BigInteger(Words.toBytes(half, 16));
    }
}
