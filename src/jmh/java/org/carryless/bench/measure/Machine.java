package org.carryless.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.carryless.Backend;
import org.carryless.internal.engine.NativeStatus;

/** What a reader needs to know about where figures come from. */
public final class Machine {
    private Machine() {}

    /** Labels and values, in order. The caller may add to them. */
    public static Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Processor", processor() + ", " + Runtime.getRuntime().availableProcessors() + " logical cores");
        facts.put("System", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        facts.put("JDK", System.getProperty("java.vm.name") + " " + Runtime.version());
        facts.put(
                "Instruction set",
                Backend.NATIVE
                        .unavailableReason()
                        .map(reason -> "none, so all runs in Java: " + reason)
                        .orElse(NativeStatus.get().instructionSet()));
        facts.put("Peer", "Bouncy Castle (BC) " + new BouncyCastleProvider().getVersionStr());
        facts.put("Date", LocalDate.now(ZoneOffset.UTC).toString());
        return facts;
    }

    private static String processor() {
        return Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER"))
                .or(Machine::askTheSystem)
                .orElse("unknown " + System.getProperty("os.arch"));
    }

    private static Optional<String> askTheSystem() {
        try {
            if (System.getProperty("os.name").startsWith("Mac")) {
                Process sysctl = new ProcessBuilder("sysctl", "-n", "machdep.cpu.brand_string").start();
                try (var reader = sysctl.inputReader()) {
                    return reader.lines().findFirst();
                }
            }
            return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                    .filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
