package org.carryless.jca;

import java.math.BigInteger;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;

/** A public key of some other provider, which checks nothing and has no encoding. */
record PlainKey(ECParameterSpec getParams, ECPoint getW) implements ECPublicKey {
    PlainKey(ECParameterSpec spec, BigInteger x, BigInteger y) {
        this(spec, new ECPoint(x, y));
    }

    @Override
    public String getAlgorithm() {
        return "EC";
    }

    @Override
    public String getFormat() {
        return null;
    }

    @Override
    public byte[] getEncoded() {
        return null;
    }
}
