package org.carryless.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.carryless.Curve;

/** Reads NIST's conformance files from the folder in the system property {@code carryless.vectors}. */
public final class NistFile {
    /** One case, and the words of its heading, such as "K-233" and "SHA-1". */
    public record Case(List<String> heading, Map<String, String> fields) {
        public Curve curve() {
            return Curve.forName(heading.get(0));
        }

        public String text(String name) {
            return fields.get(name);
        }

        public BigInteger number(String name) {
            return new BigInteger(text(name), 16);
        }
    }

    private NistFile() {}

    /** A file of that folder. Skips the test if no folder is given. */
    public static Path path(String name) {
        String folder = System.getProperty("carryless.vectors", "");
        assumeTrue(!folder.isEmpty(), "needs -Dcarryless.vectors=DIR");
        return Path.of(folder, name);
    }

    /** The cases of a file, each of which ends with the given field. */
    public static List<Case> read(String name, String lastField) throws IOException {
        List<Case> cases = new ArrayList<>();
        List<String> heading = List.of();
        Map<String, String> fields = new HashMap<>();
        for (String raw : Files.readAllLines(path(name))) {
            String line = raw.strip();
            int equals = line.indexOf('=');
            if (line.matches("\\[[BK]-\\d+.*]")) {
                heading = List.of(line.substring(1, line.length() - 1).split(",", -1));
            } else if (equals > 0 && !line.startsWith("#")) {
                String key = line.substring(0, equals).strip();
                fields.put(key, line.substring(equals + 1).strip());
                if (key.equals(lastField)) {
                    cases.add(new Case(heading, Map.copyOf(fields)));
                    fields.clear();
                }
            }
        }
        return cases;
    }
}
