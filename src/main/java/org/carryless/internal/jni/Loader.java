package org.carryless.internal.jni;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;

/** Finds, checks and loads the native core, and picks its instruction set. */
public final class Loader {
    private static final String LIBRARY = System.mapLibraryName("carryless");
    private static final String CHECKSUM = ".crc32";

    private Loader() {}

    /**
     * Loads the core.
     *
     * @return the instruction set in use
     * @throws IOException if the core is missing, cannot be unpacked, or does not suit this library or processor
     */
    public static String load() throws IOException {
        if (platform().equals("linux-aarch64")
                && System.getProperty("os.version", "").matches("(3|4\\.(\\d|10))\\b.*")) {
            throw new IOException("asking an AArch64 processor for its features needs Linux 4.11 or later");
        }
        String preinstalled = System.getProperty("carryless.native.library");
        if (preinstalled == null) {
            loadPacked();
        } else {
            loadPreinstalled(Path.of(preinstalled));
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

    private static void loadPacked() throws IOException {
        String name = platform() + "/" + LIBRARY;
        byte[] core = resource(name);
        requireIntact(name, core, resource(name + CHECKSUM));
        Path parent = Path.of(System.getProperty("carryless.native.dir", System.getProperty("java.io.tmpdir")));
        try (Unpacked unpacked = Unpacked.into(parent, LIBRARY)) {
            link(Files.write(unpacked.file(), core));
        } catch (IOException | UnsatisfiedLinkError e) {
            throw new IOException(
                    "cannot run the native core from " + parent + " (carryless.native.dir names another folder): " + e,
                    e);
        }
    }

    /** The checksum is the one beside the file, or else that of the packed core. */
    private static void loadPreinstalled(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("carryless.native.library is " + file + ", which is not a file");
        }
        Path beside = Path.of(file + CHECKSUM);
        byte[] checksum =
                Files.exists(beside) ? Files.readAllBytes(beside) : resource(platform() + "/" + LIBRARY + CHECKSUM);
        requireIntact(file.toString(), Files.readAllBytes(file), checksum);
        try {
            link(file);
        } catch (UnsatisfiedLinkError e) {
            throw new IOException(
                    e.getMessage() + " (a preinstalled core serves one class loader; carryless.native.dir serves many)",
                    e);
        }
    }

    /** A truncated library can crash the dynamic linker, so none reaches it unchecked. This stops accidents only. */
    private static void requireIntact(String name, byte[] core, byte[] checksum) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(core);
        if (!HexFormat.of()
                .toHexDigits((int) crc.getValue())
                .equals(new String(checksum, StandardCharsets.UTF_8).strip())) {
            throw new IOException(
                    "the native core " + name + " is damaged or from another build: its checksum differs");
        }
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
                throw new IOException("this build of Carryless does not contain " + name);
            }
            return in.readAllBytes();
        }
    }
}
