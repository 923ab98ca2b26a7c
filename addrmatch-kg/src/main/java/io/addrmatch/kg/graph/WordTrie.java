package io.addrmatch.kg.graph;

import io.addrmatch.core.text.FoldedText;

/** Finds the words of a short list in a text, reading either forwards or backwards. A step is one probe of one table. Immutable. */
final class WordTrie {
    static final int FORWARDS = 1;
    static final int BACKWARDS = -1;

    private static final int NO_EDGE = 0;

    private final int direction;

    /** An open-addressed table of edges, each a character below the node that it leaves. A node is its edge's slot plus one. */
    private final int[] edges;

    private final boolean[] endsWord;

    WordTrie(String[] words, int direction) {
        this.direction = direction;
        edges = new int[8 * Integer.highestOneBit(String.join("", words).length())];
        endsWord = new boolean[edges.length];
        for (String word : words) {
            int slot = -1;
            for (int i = 0; i < word.length(); i++) {
                int edge = edge(slot, word.charAt(direction == FORWARDS ? i : word.length() - 1 - i));
                slot = slot(edge);
                edges[slot] = edge;
            }
            endsWord[slot] = true;
        }
    }

    /** Returns the length of the longest word below a length that is read from a position on, or 0. */
    int longest(FoldedText text, int from, int limit) {
        int longest = 0;
        int slot = -1;
        for (int length = 1, i = from; length < limit; length++, i += direction) {
            slot = slot(edge(slot, text.at(i)));
            if (edges[slot] == NO_EDGE) {
                break;
            }
            longest = endsWord[slot] ? length : longest;
        }
        return longest;
    }

    private static int edge(int slotBefore, char c) {
        return (slotBefore + 1) << Character.SIZE | c;
    }

    /** Returns the slot of an edge, or the empty one where it belongs. */
    private int slot(int edge) {
        int slot = ((edge * 0x9E3779B9) >>> Character.SIZE) & (edges.length - 1);
        while (edges[slot] != NO_EDGE && edges[slot] != edge) {
            slot = (slot + 1) & (edges.length - 1);
        }
        return slot;
    }
}
