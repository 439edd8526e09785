package org.carryless.internal.field;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelSizeTest {
    /** HotSpot never compiles a method of over 8000 bytes, which makes a kernel some thirty times slower. */
    @ParameterizedTest
    @ValueSource(strings = {"127", "163", "233", "254", "283", "409", "571", "571Lean"})
    void everyMethodCanBeCompiled(String field) {
        StringWriter listing = new StringWriter();
        String file = Kernel.class.getResource("Kernel" + field + ".class").toString();
        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(new PrintWriter(listing), new PrintWriter(listing), "-c", file);
        int size = Pattern.compile("(\\d+): return")
                .matcher(listing.toString())
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .max()
                .orElseThrow();
        assertTrue(size < 8000, size + " bytes");
    }
}
