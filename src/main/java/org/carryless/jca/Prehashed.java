package org.carryless.jca;

import java.security.MessageDigest;
import java.util.Arrays;

/** The digest of NONEwithECDSA: the input itself, as far as the longest order reaches. */
final class Prehashed extends MessageDigest {
    private final byte[] kept = new byte[72];
    private int length;

    Prehashed() {
        super("NONE");
    }

    @Override
    protected void engineUpdate(byte input) {
        engineUpdate(new byte[] {input}, 0, 1);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int count) {
        int taken = Math.min(count, kept.length - length);
        System.arraycopy(input, offset, kept, length, taken);
        length += taken;
    }

    @Override
    protected byte[] engineDigest() {
        byte[] digest = Arrays.copyOf(kept, length);
        engineReset();
        return digest;
    }

    @Override
    protected void engineReset() {
        length = 0;
    }
}
