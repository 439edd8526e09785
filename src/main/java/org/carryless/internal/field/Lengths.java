package org.carryless.internal.field;

/** The first check on every input. */
public final class Lengths {
    private Lengths() {}

    public static void require(byte[] input, int length, String name) {
        if (input.length != length) {
            throw new IllegalArgumentException(
                    name + " has the wrong length: expected " + length + " bytes, got " + input.length);
        }
    }
}
