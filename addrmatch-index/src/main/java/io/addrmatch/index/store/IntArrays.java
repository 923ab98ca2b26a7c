package io.addrmatch.index.store;

import java.io.IOException;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/** Stores an array as its length and its values. */
final class IntArrays {
    private IntArrays() {}

    static int[] read(DataInput in) throws IOException {
        int[] values = new int[in.readInt()];
        in.readInts(values, 0, values.length);
        return values;
    }

    static void write(DataOutput out, int[] values) throws IOException {
        out.writeInt(values.length);
        for (int value : values) {
            out.writeInt(value);
        }
    }
}
