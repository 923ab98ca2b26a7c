package io.addrmatch.batch.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/** A table's text. It refuses a row that would otherwise fill the heap. */
final class RowReader extends Reader {
    /** Thirty times what a spreadsheet's cell can hold. */
    static final int LONGEST_ROW = 1_000_000;

    /** A parser reads at most this far ahead of its row. */
    private static final int READ_AHEAD = 1 << 16;

    private final BufferedReader in;
    private long row;
    private long length;

    RowReader(Reader text) {
        in = new BufferedReader(text, READ_AHEAD);
    }

    /** Says that the row with this number has been read to its end. */
    void passed(long number) {
        row = number;
        length = 0;
    }

    /** Returns the start of the text, which is then read again. */
    String peek() throws IOException {
        in.mark(READ_AHEAD + 1);
        char[] start = new char[READ_AHEAD];
        int count = 0;
        for (int read = 0; read >= 0 && count < start.length; count += Math.max(0, read)) {
            read = in.read(start, count, start.length - count);
        }
        in.reset();
        return new String(start, 0, count);
    }

    @Override
    public int read(char[] buffer, int offset, int wanted) throws IOException {
        if (length > LONGEST_ROW + READ_AHEAD) {
            throw new FormatException("the row after row " + row + " is longer than " + LONGEST_ROW
                    + " characters, or has a quote that is never closed");
        }
        int read = in.read(buffer, offset, Math.min(wanted, READ_AHEAD));
        length += read;
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
