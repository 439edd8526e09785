package org.carryless.internal.ecdsa;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** The hash functions that sign, each with the length of its digest and the block length that HMAC needs. */
public enum Hash {
    SHA1("SHA-1", 20, 64),
    SHA224("SHA-224", 28, 64),
    SHA256("SHA-256", 32, 64),
    SHA384("SHA-384", 48, 128),
    SHA512("SHA-512", 64, 128),
    SHA3_224("SHA3-224", 28, 144),
    SHA3_256("SHA3-256", 32, 136),
    SHA3_384("SHA3-384", 48, 104),
    SHA3_512("SHA3-512", 64, 72);

    private final String standardName;
    private final int bytes;
    final int blockBytes;

    Hash(String standardName, int bytes, int blockBytes) {
        this.bytes = bytes;
        this.standardName = standardName;
        this.blockBytes = blockBytes;
    }

    /** Finds a hash by a name such as "SHA-256" or "sha256". */
    public static Hash forName(String name) {
        for (Hash hash : values()) {
            if (hash.standardName.replace("-", "").equalsIgnoreCase(name.replace("-", ""))) {
                return hash;
            }
        }
        throw new IllegalArgumentException(
                "unknown hash \"" + name + "\"; the hashes are " + Arrays.toString(values()));
    }

    public int bytes() {
        return bytes;
    }

    public MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance(standardName);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("no installed provider has " + standardName, e);
        }
    }

    /** Returns the JCA's name. */
    @Override
    public String toString() {
        return standardName;
    }
}
