package io.addrmatch.batch.format;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a table's rows one by one. */
public interface RowSource extends Closeable {
    /** How far down a title may push the header. */
    int HEADER_WITHIN_ROWS = 20;

    List<String> header();

    /** Returns whether the file has more in it than this table. */
    default boolean hasOtherSheets() {
        return false;
    }

    /** Returns the next row, with as many cells as the header, or null after the last. */
    @Nullable
    Row next() throws IOException;
}
