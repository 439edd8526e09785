package org.carryless;

import java.security.SecureRandom;
import org.carryless.internal.curve.Affine;
import org.carryless.internal.curve.Domain;
import org.carryless.internal.exchange.Exchange;
import org.carryless.internal.field.Words;

/** Diffie-Hellman as in SEC 1, plain or with the cofactor. */
record NistExchange(Curve curve, boolean withCofactor) implements Exchange {
    @Override
    public byte[] newSecret(SecureRandom random) {
        return curve.domain().order().newSecret(random);
    }

    @Override
    public byte[] publicKey(byte[] secret) {
        Domain domain = curve.domain();
        return Encodings.encode(domain, curve.multiplyGenerator(domain.order().decodeSecret(secret)));
    }

    @Override
    public byte[] sharedSecret(byte[] secret, byte[] peerKey) {
        long[] k = curve.domain().order().decodeSecret(secret);
        Affine peer = Encodings.decode(curve.domain(), curve.engine(), peerKey);
        if (peer.isInfinity()) {
            throw new IllegalArgumentException("peer key is the point at infinity");
        }
        return sharedSecret(k, peer);
    }

    /** For a non-zero k and a finite point of the subgroup. */
    byte[] sharedSecret(long[] k, Affine peer) {
        Domain domain = curve.domain();
        long[] scalar = k;
        for (int factor = 1; withCofactor && factor < domain.cofactor(); factor *= 2) {
            scalar = domain.order().add(scalar, scalar);
        }
        return Words.toBytes(curve.fastest().abscissa(peer, scalar), domain.bytes());
    }
}
