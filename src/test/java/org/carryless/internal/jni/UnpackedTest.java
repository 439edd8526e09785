package org.carryless.internal.jni;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnpackedTest {
    @Test
    void aCoreThatCannotBeRemovedClearsAwayOldOnes(@TempDir Path parent) throws IOException {
        Unpacked old = Unpacked.into(parent, "core");
        Unpacked young = Unpacked.into(parent, "core");
        Files.createFile(old.file());
        Files.createFile(young.file());
        Files.setLastModifiedTime(old.folder(), FileTime.fromMillis(0));
        try (Unpacked held = Unpacked.into(parent, "core")) {
            Files.createDirectories(held.file().resolve("in use"));
        }
        assertFalse(Files.exists(old.folder()));
        assertTrue(Files.exists(young.file()));
    }
}
