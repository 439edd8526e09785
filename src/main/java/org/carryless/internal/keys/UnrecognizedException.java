package org.carryless.internal.keys;

/** The input is malformed, or belongs to another algorithm or curve. Another reader may still make sense of it. */
public final class UnrecognizedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    UnrecognizedException(String message) {
        super(message);
    }
}
