package io.addrmatch.batch.format;

import java.io.IOException;

/** Says what is wrong with a table, without naming its file or quoting a cell. */
public final class FormatException extends IOException {
    private static final long serialVersionUID = 1L;

    public FormatException(String problem) {
        super(problem);
    }
}
