package org.carryless;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.util.List;
import java.util.concurrent.Callable;
import javax.crypto.KeyAgreement;
import org.carryless.jca.CarrylessProvider;
import org.carryless.testing.ChildJvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Results stay the same once C2 has compiled the code. With words written through a {@code VarHandle}, JDK 17 turns the
 * shared secret on K-571 to zeros under these options.
 */
class CompiledCodeTest {
    static final class Repeat {
        private Repeat() {}

        public static void main(String[] args) throws Exception {
            Provider provider = new CarrylessProvider();
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
            generator.initialize(new ECGenParameterSpec(args[0]));
            KeyPair own = generator.generateKeyPair();
            KeyPair peer = generator.generateKeyPair();
            KeyAgreement agreement = KeyAgreement.getInstance("ECDH", provider);
            repeat(() -> {
                agreement.init(own.getPrivate());
                agreement.doPhase(peer.getPublic(), true);
                return agreement.generateSecret();
            });

            SigningKey key = SigningKey.decode(own.getPrivate().getEncoded());
            Ecdsa ecdsa = Ecdsa.withHash("SHA-256").deterministic();
            repeat(key::encode);
            repeat(() -> ecdsa.sign(key, new byte[1]));
            for (String name : List.of(args[0], "GLS254-E2")) {
                KeyExchange exchange = KeyExchange.forName(name);
                byte[] secret = exchange.newSecret(new SecureRandom());
                repeat(() -> exchange.sharedSecret(secret, exchange.publicKey(secret)));
            }
        }

        private static void repeat(Callable<byte[]> operation) throws Exception {
            byte[] first = operation.call();
            for (int i = 0; i < 12_000; i++) {
                assertArrayEquals(first, operation.call());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"K-163", "B-409", "K-571"})
    void resultsSurviveCompilation(String curve) {
        assumeTrue(Backend.NATIVE.isAvailable(), "too slow without the native core");
        ChildJvm.run(List.of("-Xbatch", "-XX:-TieredCompilation", "-XX:+UseG1GC"), Repeat.class, curve);
    }
}
