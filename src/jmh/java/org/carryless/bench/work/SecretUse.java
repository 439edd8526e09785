package org.carryless.bench.work;

import java.util.function.Function;
import java.util.function.Supplier;
import org.carryless.Curve;
import org.carryless.Ecdsa;
import org.carryless.KeyExchange;
import org.carryless.Point;
import org.carryless.SigningKey;
import org.carryless.internal.ecdsa.Signer;
import org.carryless.internal.field.Modulus;

/** An operation on a secret scalar, by the library's default method. */
public enum SecretUse {
    MULTIPLICATION,
    /** kG from the tables, as for a public key or a nonce. */
    GENERATOR,
    KEY_EXCHANGE,
    /** The secret is the key. The nonce is random whatever the key, so a leak of it would not show. */
    SIGNING,
    /** The secret is the nonce, in the arithmetic of a signature modulo n. */
    NONCE,
    /** A multiplication with a leak: one more addition unless the scalar is short. */
    LEAKY_CONTROL;

    public boolean existsOn(Curve curve) {
        return (this != SIGNING && this != NONCE) || !Inputs.domain(curve).isGls();
    }

    /**
     * Maps a secret to the call to time. All that comes before the call is preparation.
     *
     * @param name of a curve, or for {@link #KEY_EXCHANGE} of any key exchange
     */
    public Function<byte[], Supplier<Object>> on(String name) {
        KeyExchange exchange = KeyExchange.forName(name);
        byte[] peer = exchange.publicKey(exchange.newSecret(Inputs.seededRandom()));
        return switch (this) {
            case MULTIPLICATION -> {
                Point p = new Inputs(Curve.forName(name)).nextPoint();
                yield secret -> () -> p.multiply(secret);
            }
            case GENERATOR -> {
                Point g = Curve.forName(name).generator();
                yield secret -> () -> g.multiply(secret);
            }
            case KEY_EXCHANGE -> secret -> () -> exchange.sharedSecret(secret, peer);
            case SIGNING -> signing(Curve.forName(name), peer);
            case NONCE -> nonce(Curve.forName(name));
            case LEAKY_CONTROL -> {
                Point p = new Inputs(Curve.forName(name)).nextPoint();
                yield secret -> () -> multiplyVartime(p, secret);
            }
        };
    }

    private static Function<byte[], Supplier<Object>> signing(Curve curve, byte[] message) {
        Ecdsa ecdsa = Ecdsa.withHash("SHA-256").inP1363Format();
        return secret -> {
            SigningKey key = SigningKey.of(curve, secret);
            return () -> ecdsa.sign(key, message);
        };
    }

    private static Function<byte[], Supplier<Object>> nonce(Curve curve) {
        Modulus n = Inputs.domain(curve).order();
        Inputs in = new Inputs(curve);
        long[] d = n.reduce(in.nextBytes());
        long[] e = n.reduce(in.nextBytes());
        long[] x = n.reduce(in.nextBytes());
        return secret -> () -> Signer.withNonce(n, d, e, n.decodeSecret(secret), x);
    }

    private static Point multiplyVartime(Point p, byte[] k) {
        Point product = p.multiply(k);
        return (k[1] | k[2]) == 0 ? product : product.add(p);
    }
}
