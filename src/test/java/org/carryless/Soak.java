package org.carryless;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import javax.crypto.KeyAgreement;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.math.ec.ECPoint;
import org.carryless.bc.BouncyCastle;
import org.carryless.jca.CarrylessProvider;
import org.carryless.testing.Curves;

/**
 * Mixed operations on eight threads with stacks of 256 KiB, all sharing the same keys. Bouncy Castle repeats one in a
 * thousand. The argument is the number of operations; it fails on a wrong result or if memory grows.
 */
final class Soak {
    private static final int THREADS = 8;
    private static final int ROUNDS = 10;
    private static final Provider ORACLE = new BouncyCastleProvider();

    private record Party(Curve curve, KeyPair keys, KeyPair peer, String signature, DoubleMultiplier djb) {}

    private final Provider provider = new CarrylessProvider();
    private final List<Party> parties = new ArrayList<>();
    private final AtomicLong seeds = new AtomicLong();
    private final AtomicLong sampled = new AtomicLong();

    private Soak() throws GeneralSecurityException {
        for (Curve curve : Curves.nist()) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
            generator.initialize(new ECGenParameterSpec(curve.name()));
            KeyPair keys = generator.generateKeyPair();
            DoubleMultiplier djb = curve.doubleMultiplier(
                    Model.WEIERSTRASS, Chain.DJB, curve.catalog().defaultBackend());
            parties.add(new Party(
                    curve, keys, generator.generateKeyPair(), HexFormat.of().formatHex(sign(keys)), djb));
        }
    }

    public static void main(String[] args) throws Exception {
        long each = Long.parseLong(args[0]) / ROUNDS / THREADS;
        Soak soak = new Soak();
        ExecutorService pool =
                Executors.newFixedThreadPool(THREADS, task -> new Thread(null, task, "soak", 256 * 1024));
        Callable<Long> work = () -> soak.work(each);
        long[] heap = new long[ROUNDS];
        long done = 0;
        try {
            for (int round = 0; round < ROUNDS; round++) {
                for (Future<Long> result : pool.invokeAll(Collections.nCopies(THREADS, work))) {
                    done += result.get();
                }
                ManagementFactory.getMemoryMXBean().gc();
                heap[round] =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024;
                System.out.printf(
                        "%,d operations, %,d sampled, live heap %,d kB, %s%n",
                        done, soak.sampled.get(), heap[round], resident());
            }
        } finally {
            pool.shutdownNow();
        }
        assertTrue(heap[ROUNDS - 1] < heap[ROUNDS / 2] + 2048, "the heap grows");
    }

    private long work(long count) throws GeneralSecurityException {
        Random random = new Random(seeds.incrementAndGet());
        Point[] points = parties.stream()
                .map(party -> Curves.randomPoint(party.curve(), random))
                .toArray(Point[]::new);
        for (long i = 0; i < count; i++) {
            int index = random.nextInt(parties.size());
            boolean sample = random.nextInt(1000) == 0;
            points[index] = operate(parties.get(index), points[index], random, sample);
            if (sample) {
                sampled.incrementAndGet();
            }
        }
        return count;
    }

    /** Returns the next point to work on. */
    private Point operate(Party party, Point p, Random random, boolean sample) throws GeneralSecurityException {
        Curve curve = party.curve();
        BigInteger k = Curves.randomScalar(curve, random);
        switch (random.nextInt(7)) {
            case 0 -> {
                return product(p.multiply(k), p, k, curve.infinity(), sample);
            }
            case 1 -> {
                return product(curve.generator().multiply(k), curve.generator(), k, curve.infinity(), sample);
            }
            case 2 -> {
                return product(party.djb().multiply(p, k, curve.generator(), k), p, k, curve.generator(), sample);
            }
            case 3 -> assertEquals(p, curve.decode(p.encodeCompressed()));
            case 4 -> assertTrue(verifies(provider, party, HexFormat.of().parseHex(party.signature())));
            case 5 -> {
                byte[] signature = sign(party.keys());
                assertTrue(!sample || verifies(ORACLE, party, signature));
            }
            default -> {
                byte[] secret = agree(provider, party);
                if (sample) {
                    assertArrayEquals(agree(ORACLE, party), secret);
                }
            }
        }
        return p;
    }

    /** Returns the result, which should be k (P + Q). */
    private static Point product(Point result, Point p, BigInteger k, Point q, boolean sample) {
        if (sample) {
            ECPoint sum = BouncyCastle.toBouncyCastle(p).add(BouncyCastle.toBouncyCastle(q));
            assertEquals(sum.multiply(k), BouncyCastle.toBouncyCastle(result));
        }
        return result;
    }

    private byte[] sign(KeyPair keys) throws GeneralSecurityException {
        Signature signer = Signature.getInstance("SHA256withECDSA", provider);
        signer.initSign(keys.getPrivate());
        return signer.sign();
    }

    private static boolean verifies(Provider by, Party party, byte[] signature) throws GeneralSecurityException {
        Signature verifier = Signature.getInstance("SHA256withECDSA", by);
        verifier.initVerify(party.keys().getPublic());
        return verifier.verify(signature);
    }

    private static byte[] agree(Provider by, Party party) throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH", by);
        agreement.init(party.keys().getPrivate());
        agreement.doPhase(party.peer().getPublic(), true);
        return agreement.generateSecret();
    }

    /** The process's memory, native included, where Linux tells it. */
    private static String resident() throws IOException {
        Path status = Path.of("/proc/self/status");
        List<String> lines = Files.exists(status) ? Files.readAllLines(status) : List.of();
        return lines.stream()
                .filter(line -> line.startsWith("VmRSS"))
                .findAny()
                .orElse("")
                .replaceAll("VmRSS:\\s+", "resident ");
    }
}
