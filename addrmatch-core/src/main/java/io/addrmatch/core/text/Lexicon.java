package io.addrmatch.core.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the longest of a set of words at a position in {@link Tokens}. Thread-safe once it is filled. */
public final class Lexicon<V> {

    /** A word that was found, and where it ends. */
    public record Hit<V>(V value, int end) {}

    /** Its children are in the order of their symbols. */
    private static final class Node<V> {
        final List<Node<V>> children = new ArrayList<>(1);
        int[] symbols = new int[0];

        @Nullable
        V value;

        Node<V> childFor(int symbol) {
            int at = Arrays.binarySearch(symbols, symbol);
            if (at < 0) {
                at = -at - 1;
                children.add(at, new Node<>());
                symbols = Arrays.copyOf(symbols, symbols.length + 1);
                System.arraycopy(symbols, at, symbols, at + 1, symbols.length - at - 1);
                symbols[at] = symbol;
            }
            return children.get(at);
        }
    }

    private final Node<V> root = new Node<>();

    /** Turns most positions away without a look-up. */
    private final BitSet firstSymbols = new BitSet();

    /** Adds a word, unless it is empty or already there. */
    public void put(Tokens word, V value) {
        if (word.isEmpty()) {
            return;
        }
        firstSymbols.set(word.symbol(0));
        Node<V> node = root;
        for (int i = 0; i < word.size(); i++) {
            node = node.childFor(word.symbol(i));
        }
        if (node.value == null) {
            node.value = value;
        }
    }

    /** Returns the longest word that starts at a position, if any. It never starts or ends inside a run of letters. */
    public @Nullable Hit<V> find(Tokens text, int start) {
        if (start < 0 || start >= text.size() || !firstSymbols.get(text.symbol(start)) || !text.wordBoundary(start)) {
            return null;
        }
        Hit<V> longest = null;
        Node<V> node = root;
        for (int i = start; i < text.size(); i++) {
            int at = Arrays.binarySearch(node.symbols, text.symbol(i));
            if (at < 0) {
                break;
            }
            node = node.children.get(at);
            if (node.value != null && text.wordBoundary(i + 1)) {
                longest = new Hit<>(node.value, i + 1);
            }
        }
        return longest;
    }
}
