package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.SortedInts;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** Names by the sound of their first two characters. Immutable. */
final class NameTable {
    private static final int SLOTS = 1 << 16;

    private final int[] starts = new int[SLOTS + 1];
    private final NameForm[] forms;

    /** Beside the forms, so that a name in another part of the country is passed over without being loaded. */
    private final int[] nodes;

    /** Each name's first two characters and its stem's length, for the same reason. */
    private final int[] openings;

    private final byte[] stemLengths;

    NameTable(List<NameForm> unsorted) {
        List<NameForm> names = unsorted.stream()
                .sorted(Comparator.comparingInt(NameForm::node))
                .toList();
        LongStream.Builder entries = LongStream.builder();
        for (int i = 0; i < names.size(); i++) {
            NameForm name = names.get(i);
            for (int first : Sounds.all(name.stemChar(0))) {
                for (int second : Sounds.all(name.stemChar(1))) {
                    entries.add((long) slot(first, second) << Integer.SIZE | i);
                }
            }
        }
        long[] sorted = entries.build().toArray();
        Arrays.sort(sorted);
        forms = new NameForm[sorted.length];
        nodes = new int[sorted.length];
        openings = new int[sorted.length];
        stemLengths = new byte[sorted.length];
        for (int i = 0; i < sorted.length; i++) {
            forms[i] = names.get((int) sorted[i]);
            nodes[i] = forms[i].node();
            stemLengths[i] = (byte) forms[i].stemLength();
            openings[i] = forms[i].stemChar(0) << Character.SIZE | forms[i].stemChar(1);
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

    /** Returns a slot's first entry whose node is not before the given one. Entries are in the order of their nodes. */
    int first(int slot, int node) {
        return SortedInts.firstAtLeast(nodes, starts[slot], starts[slot + 1], node);
    }

    /** Returns whether a text has an entry's very first two characters at a position. */
    boolean opens(int entry, FoldedText text, int i) {
        return openings[entry] == (text.at(i) << Character.SIZE | text.at(i + 1));
    }

    int stemLength(int entry) {
        return stemLengths[entry];
    }

    NameForm form(int entry) {
        return forms[entry];
    }
}
