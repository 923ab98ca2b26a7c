package io.addrmatch.batch;

import java.io.IOException;
import java.nio.file.Path;

/** Says what is wrong with a table file, and where. It never quotes a row. */
public final class TableException extends IOException {
    private static final long serialVersionUID = 1L;

    TableException(Path file, String problem) {
        super(file + ": " + problem);
    }
}
