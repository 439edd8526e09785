package org.carryless.bench.work;

import java.util.function.Function;
import java.util.function.Supplier;
import org.carryless.Curve;
import org.carryless.Ecdsa;
import org.carryless.KeyExchange;
import org.carryless.Point;
import org.carryless.SigningKey;

/** An operation on a secret scalar, by the library's default method. */
public enum SecretUse {
    MULTIPLICATION,
    /** kG from the tables, as for a public key or a nonce. */
    GENERATOR,
    KEY_EXCHANGE,
    SIGNING,
    /** A multiplication with a leak: one more addition unless the scalar is short. */
    LEAKY_CONTROL;

    public boolean existsOn(Curve curve) {
        return this != SIGNING || !Inputs.domain(curve).isGls();
    }

    /** Maps a secret to the call to time. All that comes before the call is preparation. */
    public Function<byte[], Supplier<Object>> on(Curve curve) {
        Point p = new Inputs(curve).nextPoint();
        KeyExchange exchange = KeyExchange.forName(curve.name());
        byte[] peer = exchange.publicKey(exchange.newSecret(Inputs.seededRandom()));
        Ecdsa ecdsa = Ecdsa.withHash("SHA-256").inP1363Format();
        return switch (this) {
            case MULTIPLICATION -> secret -> () -> p.multiply(secret);
            case GENERATOR -> secret -> () -> curve.generator().multiply(secret);
            case KEY_EXCHANGE -> secret -> () -> exchange.sharedSecret(secret, peer);
            case SIGNING ->
                secret -> {
                    SigningKey key = SigningKey.of(curve, secret);
                    return () -> ecdsa.sign(key, peer);
                };
            case LEAKY_CONTROL -> secret -> () -> multiplyVartime(p, secret);
        };
    }

    private static Point multiplyVartime(Point p, byte[] k) {
        Point product = p.multiply(k);
        return (k[1] | k[2]) == 0 ? product : product.add(p);
    }
}
