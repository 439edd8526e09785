package org.carryless;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.Random;
import org.carryless.testing.Curves;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AllocationTest {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Even 24 bytes in each step of the shortest ladder would break this. */
    @ParameterizedTest
    @MethodSource(Curves.ALL)
    void aMultiplicationAllocatesUnder4KiB(Curve curve) {
        Random random = new Random(10);
        Point p = Curves.randomPoint(curve, random);
        BigInteger k = Curves.randomScalar(curve, random);
        assertSmall("default", () -> p.multiply(k));
        assertSmall("generator", () -> curve.generator().multiply(k));
        for (Multiplier multiplier : curve.multipliers()) {
            if (multiplier.backend() != Backend.COMB) {
                assertSmall(multiplier.toString(), () -> multiplier.multiply(p, k));
            }
        }
    }

    private void assertSmall(String name, Runnable multiplication) {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            multiplication.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertTrue(least < 4096, name + " allocates " + least + " bytes");
    }
}
