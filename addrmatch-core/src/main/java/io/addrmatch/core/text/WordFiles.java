package io.addrmatch.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** The resource files of this package: lines of words between spaces, and comments after {@code #}. */
public final class WordFiles {
    private static final List<String> ALL = List.of(
            "abbreviations.txt", "english.txt", "markers.txt", "readings.txt", "simplified.txt", "spellings.txt");

    /**
     * Raise this when a change to the code of this package changes the symbols or doors of any text, or how grams are
     * made. Other roles for the same symbols only move evidence, so an older folder still serves.
     */
    private static final int RULES_VERSION = 1;

    private WordFiles() {}

    /** Identifies the way that text is read. What was stored under another fingerprint must be rebuilt. */
    public static String fingerprint() {
        CRC32C checksum = new CRC32C();
        ALL.stream()
                .flatMap(name -> lines(WordFiles.class, name))
                .forEach(line -> checksum.update(line.getBytes(UTF_8)));
        return RULES_VERSION + "-" + Long.toHexString(checksum.getValue());
    }

    static List<List<String>> read(String name) {
        return read(WordFiles.class, name);
    }

    /** Reads a file of this form from the package of another class. */
    public static List<List<String>> read(Class<?> owner, String name) {
        return lines(owner, name).map(line -> List.of(line.split(" "))).toList();
    }

    private static Stream<String> lines(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
