package io.addrmatch.batch.format;

import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;

/** Writes a table's rows one by one, to a stream that it does not close. */
public interface RowSink {
    /** Writes a cell for each column. The literals are as in {@link Row}. */
    void write(List<String> cells, IntPredicate literals) throws IOException;

    /** Ends the table, and flushes it. */
    void finish() throws IOException;
}
