package io.addrmatch;

import java.io.IOException;
import java.nio.file.Path;

/** Says why a stored folder cannot be opened or written. The message names the file at fault and the remedy. */
public final class StoredFolderException extends IOException {
    private static final long serialVersionUID = 1L;

    /** The kinds of failure, each with its own remedy. */
    public enum Reason {
        /** There is no complete build at that path. */
        ABSENT,
        /** A file is missing or differs from its checksum. */
        CORRUPT,
        /** It was written by a later version of the library. */
        TOO_NEW,
        /** It was written with another format or other text rules, and must be rebuilt. */
        OUTDATED,
        /** The path holds other files, which a build will not touch. */
        FOREIGN,
        /** Another build is writing to it. */
        LOCKED
    }

    private final Reason reason;

    public StoredFolderException(Reason reason, Path file, String problem) {
        super(file + ": " + problem);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
