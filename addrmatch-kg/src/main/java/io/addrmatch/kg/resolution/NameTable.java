package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.Sounds;
import io.addrmatch.kg.graph.NameForm;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Names by the sound of their first two characters. Immutable. */
final class NameTable {
    private static final int SLOTS = 1 << 16;

    private final int[] starts = new int[SLOTS + 1];
    private final NameForm[] forms;

    /** Beside the forms, so that a name in another part of the country is passed over without being loaded. */
    private final int[] nodes;

    NameTable(List<NameForm> names) {
        LongStream.Builder entries = LongStream.builder();
        for (int i = 0; i < names.size(); i++) {
            String stem = names.get(i).stem();
            for (int first : Sounds.all(stem.charAt(0))) {
                for (int second : Sounds.all(stem.charAt(1))) {
                    entries.add((long) slot(first, second) << Integer.SIZE | i);
                }
            }
        }
        long[] sorted = entries.build().toArray();
        Arrays.sort(sorted);
        forms = new NameForm[sorted.length];
        nodes = new int[sorted.length];
        for (int i = 0; i < sorted.length; i++) {
            forms[i] = names.get((int) sorted[i]);
            nodes[i] = forms[i].node();
            starts[(int) (sorted[i] >> Integer.SIZE) + 1]++;
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            starts[slot + 1] += starts[slot];
        }
    }

    /** Returns the slot of two characters, given by their {@linkplain Sounds#of sounds}. */
    static int slot(int first, int second) {
        return (first * 331 + second) & (SLOTS - 1);
    }

    int start(int slot) {
        return starts[slot];
    }

    int end(int slot) {
        return starts[slot + 1];
    }

    int node(int entry) {
        return nodes[entry];
    }

    NameForm form(int entry) {
        return forms[entry];
    }
}
