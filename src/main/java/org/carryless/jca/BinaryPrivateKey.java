package org.carryless.jca;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.interfaces.ECPrivateKey;
import org.carryless.Curve;
import org.carryless.SigningKey;
import org.jspecify.annotations.Nullable;

/** A {@link SigningKey} as the JCA sees it. */
final class BinaryPrivateKey extends BinaryKey implements ECPrivateKey {
    private static final long serialVersionUID = 1;

    private final transient SigningKey key;

    BinaryPrivateKey(SigningKey key) {
        this.key = key;
    }

    SigningKey key() {
        return key;
    }

    @Override
    public BigInteger getS() {
        return Keys.wiping(key.secret(), secret -> new BigInteger(1, secret));
    }

    @Override
    public void destroy() {
        key.destroy();
    }

    @Override
    public boolean isDestroyed() {
        return key.isDestroyed();
    }

    /** Compares encodings in constant time. A destroyed key equals only itself. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (other == this) {
            return true;
        }
        return other instanceof PrivateKey that
                && !isDestroyed()
                && !that.isDestroyed()
                && Keys.wiping(getEncoded(), own -> MessageDigest.isEqual(own, that.getEncoded()));
    }

    /** Depends on the public key alone. */
    @Override
    public int hashCode() {
        return key.verifyingKey().hashCode();
    }

    @Override
    Curve curve() {
        return key.curve();
    }

    @Override
    public String getFormat() {
        return "PKCS#8";
    }

    @Override
    public byte[] getEncoded() {
        return key.encode();
    }

    @Override
    public String toString() {
        return key.toString();
    }
}
