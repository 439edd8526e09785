package org.carryless.internal.exchange;

import java.security.SecureRandom;

/** A Diffie-Hellman function. It is thread-safe, validates its input and throws {@link IllegalArgumentException}. */
public interface Exchange {
    byte[] newSecret(SecureRandom random);

    byte[] publicKey(byte[] secret);

    byte[] sharedSecret(byte[] secret, byte[] peerKey);
}
