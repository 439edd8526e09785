package org.carryless.jca;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.KeyRep;
import java.security.PublicKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.util.Arrays;
import org.carryless.VerifyingKey;
import org.jspecify.annotations.Nullable;

/** A {@link VerifyingKey} as the JCA sees it. */
final class BinaryPublicKey implements ECPublicKey {
    private static final long serialVersionUID = 1;

    private final transient VerifyingKey key;

    BinaryPublicKey(VerifyingKey key) {
        this.key = key;
    }

    VerifyingKey key() {
        return key;
    }

    @Override
    public ECPoint getW() {
        return new ECPoint(key.point().x(), key.point().y());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PublicKey that && Arrays.equals(getEncoded(), that.getEncoded());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(getEncoded());
    }

    @Override
    public ECParameterSpec getParams() {
        return Curves.named(key.curve()).spec();
    }

    @Override
    public String getAlgorithm() {
        return "EC";
    }

    @Override
    public String getFormat() {
        return "X.509";
    }

    @Override
    public byte[] getEncoded() {
        return key.encode();
    }

    @Override
    public String toString() {
        return key.toString();
    }

    /** Serializes as the encoding, which any JVM can read back. */
    private Object writeReplace() {
        return new KeyRep(KeyRep.Type.PUBLIC, getAlgorithm(), getFormat(), getEncoded());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a key is serialized as its encoding");
    }
}
