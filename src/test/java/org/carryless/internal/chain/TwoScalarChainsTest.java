package org.carryless.internal.chain;

import static org.carryless.internal.chain.VectorLine.BASIS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The production chains over integer vectors, with the example 71P + 93Q of Azarderakhsh and Karabina. */
class TwoScalarChainsTest {
    private static final long[] A = {71};
    private static final long[] B = {93};

    private final VectorLine line = new VectorLine();

    @Test
    void joyeTunstallFollowsTableII() {
        assertArrayEquals(new int[] {1, 1, -3, 3}, digits(A));
        assertArrayEquals(new int[] {1, 1, 3, 1}, digits(B));
        joyeTunstall(A, B);
        assertEquals(
                "A(1,1) D(2,2) D(4,4) A(5,5) D(10,10) D(20,20) A(17,23) D(34,46) D(68,92) A(71,93) A(71,93) A(71,93)",
                String.join(" ", line.log.subList(line.log.size() - 12, line.log.size())));
    }

    @Test
    void djbFollowsTableIII() {
        String rows = "A(1,2) D(2,2) A(3,3) A(2,3) D(2,2) A(5,5) A(5,6) D(4,6) A(9,11) A(9,12) D(8,12) "
                + "A(17,23) A(18,23) D(18,24) A(35,47) A(36,47) D(36,46) A(71,93) A(71,94) D(72,94)";
        Djb.chainFromTopBits(line, A, B, 7, BASIS);
        assertEquals(rows, String.join(" ", line.log));
        line.log.clear();
        Djb.chain(line, A, B, 7, BASIS);
        assertEquals("A(1,1) " + rows, String.join(" ", line.log));
    }

    @Test
    void akFollowsTableV() {
        ak(A, B);
        assertEquals(
                "A(1,1) D(0,2) A(1,3) D(2,2) A(3,1) D(4,4) A(5,7) D(8,8) A(11,9) D(16,16) A(21,23) D(10,14) "
                        + "A(31,37) D(20,28) A(9,19) D(40,56) A(71,93)",
                String.join(" ", line.log.subList(0, 17)));
    }

    @Test
    void everyChainReachesEverySmallPair() {
        for (int i = 0; i < 128; i++) {
            for (int j = 0; j < 128; j++) {
                long[] a = {i};
                long[] b = {j};
                Pair<int[]> pair = Djb.chain(line, a, b, 7, BASIS);
                assertArrayEquals(new int[] {i, j}, pair.result());
                assertArrayEquals(new int[] {i, j + 1}, pair.next());
                assertArrayEquals(new int[] {i, j}, joyeTunstall(a, b));
                assertTrue(VectorLine.isUpToSign(i, j, ak(a, b)));
                int[] prac = Euclid.pracVartime(
                        line,
                        a,
                        b,
                        BASIS.p().clone(),
                        BASIS.q().clone(),
                        BASIS.difference().clone());
                assertTrue(VectorLine.isUpToSign(i, j, prac));
                line.log.clear();
            }
        }
    }

    private int[] ak(long[] a, long[] b) {
        return Euclid.akVartime(
                line,
                a,
                b,
                BASIS.p().clone(),
                BASIS.q().clone(),
                BASIS.difference().clone());
    }

    private int[] joyeTunstall(long[] a, long[] b) {
        return JoyeTunstall.chain(line, a, b, 7, List.<int[]>of(BASIS.p()), List.<int[]>of(BASIS.q()));
    }

    private static int[] digits(long[] k) {
        return IntStream.of(3, 2, 1, 0).map(i -> JoyeTunstall.digit(k, i, 3)).toArray();
    }
}
