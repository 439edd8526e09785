package org.carryless.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs programs in their own process, for what cannot be undone in one JVM. */
public final class ChildJvm {
    private ChildJvm() {}

    /** A tool of the running JDK, such as "java" or "keytool". */
    public static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** Runs a main class on the tests' class path, and returns what it printed. It must exit with 0. */
    public static String run(List<String> jvmOptions, Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(tool("java"), "-cp", System.getProperty("java.class.path")));
        command.addAll(jvmOptions);
        command.add(main.getName());
        command.addAll(List.of(args));
        return run(command);
    }

    /** Runs any command, and returns what it printed. It must exit with 0 within three minutes. */
    public static String run(List<String> command) {
        try {
            Path log = Files.createTempFile("child", ".log");
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                int status = process.waitFor(3, TimeUnit.MINUTES) ? process.exitValue() : -1;
                String output = Files.readString(log);
                assertEquals(0, status, output);
                return output;
            } finally {
                process.destroyForcibly();
                Files.delete(log);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
