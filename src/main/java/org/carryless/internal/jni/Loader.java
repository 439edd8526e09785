package org.carryless.internal.jni;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Unpacks and loads the native core, and picks its instruction set. */
public final class Loader {
    private Loader() {}

    /**
     * Loads the core.
     *
     * @return the instruction set in use
     * @throws IOException if the core is missing, cannot be unpacked, or does not suit this library or processor
     */
    public static String load() throws IOException {
        String name = System.mapLibraryName("carryless");
        byte[] core = resource(platform() + "/" + name);
        Path folder = Files.createTempDirectory("carryless-");
        Path file = folder.resolve(name);
        try {
            Files.write(file, core);
            link(file);
        } finally {
            file.toFile().delete();
            folder.toFile().delete();
        }
        if (!Core.version().equals(version())) {
            throw new IOException("the native core has version " + Core.version() + ", not " + version());
        }
        return selectInstructionSet();
    }

    /** The library's version. */
    public static String version() throws IOException {
        return new String(resource("version.txt"), StandardCharsets.UTF_8).strip();
    }

    /** The instruction sets that the loaded core can run here, best first. */
    public static List<String> instructionSets() {
        String sets = Core.instructionSets();
        return sets.isEmpty() ? List.of() : List.of(sets.split(","));
    }

    @SuppressWarnings("restricted") // Newer JDKs ask the application for --enable-native-access.
    private static void link(Path file) {
        System.load(file.toAbsolutePath().toString());
    }

    private static String selectInstructionSet() throws IOException {
        List<String> sets = instructionSets();
        if (sets.isEmpty()) {
            throw new IOException("this processor has no carry-less multiplication");
        }
        String wanted = System.getProperty("carryless.isa", sets.get(0));
        if (!Core.select(wanted)) {
            throw new IOException("carryless.isa is " + wanted + ", but this processor runs only " + sets);
        }
        return wanted;
    }

    private static String platform() {
        String os = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String arch = System.getProperty("os.arch", "");
        return (os.startsWith("mac") ? "macos" : os.startsWith("windows") ? "windows" : os)
                + "-"
                + (arch.equals("amd64") ? "x86_64" : arch.equals("arm64") ? "aarch64" : arch);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Loader.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new FileNotFoundException("this build of Carryless does not contain " + name);
            }
            return in.readAllBytes();
        }
    }
}
