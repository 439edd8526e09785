package org.carryless.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... args) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
    }

    @Test
    void listsTheSelectedCasesBesideTheirPeers() {
        assertEquals(0, run("--list", "--curves", "sect233r1", "--models", "HUFF", "--backends", "portable,comb"));
        assertEquals(
                List.of(
                        "fresh B-233 huff/montgomery/portable",
                        "fresh B-233 huff/montgomery/comb",
                        "fresh B-233 bouncy-castle/secret"),
                out.toString().lines().filter(line -> line.startsWith("fresh")).toList());
        assertTrue(out.toString().contains("3 cases, about"));
    }

    @Test
    void saysWhatWasNamedInVain() {
        assertEquals(0, run("--list", "--curves", "B-233,K-233", "--chains", "tau-adic,prac"));
        assertTrue(out.toString().contains("nothing is timed for B-233, prac."), out::toString);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--curves P-256 | unknown curve \"P-256\"",
                "--chains ladder | joye-tunstall",
                "--suites everything | double-point",
                "--multipliers 0 | from 1 to",
                "--models edwards | suite ladders has nothing",
                "--suites huff --curves GLS254-E1 | suite huff has nothing",
                "--suites gls --curves B-163 | suite gls has nothing",
                "--fast | Unknown option",
                "ratios --groups gls --curves B-163 | group gls has nothing",
                "timing --backends comb | not constant-time",
                "timing --exchanges x-line/prac | x-line/prac is not constant-time",
                "timing --exchanges X448 | unknown key exchange",
                "timing --curves , | names no curve",
                "--list ratios | after the command"
            })
    void badOptionsAreRefusedByName(String args, String message) {
        assertEquals(2, run(args.split(" ", -1)));
        assertTrue(err.toString().contains(message), err::toString);
    }

    @Test
    void aFileInPlaceOfTheFolderIsRefusedBeforeMeasuring(@TempDir Path folder) throws IOException {
        assertEquals(2, run("--output", Files.createFile(folder.resolve("file")).toString()));
        assertTrue(err.toString().contains("cannot write to the folder"));
    }

    @Test
    void writesAReportThatLoadsNothingElse(@TempDir Path folder) throws IOException {
        assertEquals(0, run("--suites", "hardware", "--multipliers", "9", "--output", folder.toString()));
        String page = Files.readString(folder.resolve("report.html"));
        assertTrue(page.contains("17,937") && page.contains("9 multipliers") && page.contains("Instruction set"));
        assertFalse(page.contains("http") || page.contains("src="));
        assertTrue(out.toString().chars().allMatch(c -> c < 128));
    }
}
