package org.carryless;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.carryless.testing.ChildJvm;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples in the manual compile, run, and print what the comments on their println lines say. */
class ExamplesTest {
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/getting-started.md", "docs/double-point.md"})
    void run(String page, @TempDir Path folder) throws IOException {
        String code = String.join("", groups("(?s)```java\\R(.*?)```", Files.readString(Path.of(page))));
        String imports = String.join("\n", groups("(?m)^(import .*)$", code));
        String source = imports + "class Example { public static void main(String[] args) throws Exception {"
                + code.replaceAll("(?m)^import .*$", "") + "}}";
        Path file = Files.writeString(folder.resolve("Example.java"), source);
        String output = ChildJvm.run(List.of(
                ChildJvm.tool("java"),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                file.toString()));
        List<String> promised = groups("println.*// (.*)", code);
        assertFalse(promised.isEmpty());
        assertEquals(promised, output.lines().toList());
    }

    private static List<String> groups(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map((MatchResult match) -> match.group(1))
                .toList();
    }
}
