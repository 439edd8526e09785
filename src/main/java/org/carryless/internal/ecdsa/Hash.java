package org.carryless.internal.ecdsa;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** The hash functions that sign, each with the block length that HMAC needs. */
public enum Hash {
    SHA1("SHA-1", 64),
    SHA224("SHA-224", 64),
    SHA256("SHA-256", 64),
    SHA384("SHA-384", 128),
    SHA512("SHA-512", 128),
    SHA3_224("SHA3-224", 144),
    SHA3_256("SHA3-256", 136),
    SHA3_384("SHA3-384", 104),
    SHA3_512("SHA3-512", 72);

    private final String standardName;
    final int blockBytes;

    Hash(String standardName, int blockBytes) {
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
