package io.addrmatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;

/** A file of delimited text, and its encoding. The separator is a comma, a semicolon, a tab or a bar. */
public record TableFile(Path path, Charset encoding) {

    /** Returns a file in UTF-8. */
    public static TableFile of(Path path) {
        return new TableFile(path, UTF_8);
    }
}
