package org.carryless.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

public final class Refusals {
    private Refusals() {}

    /** Asserts an {@link IllegalArgumentException} that names the cause. */
    public static void assertRefused(String cause, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(message.contains(cause), () -> "\"" + message + "\" does not say \"" + cause + "\"");
    }
}
