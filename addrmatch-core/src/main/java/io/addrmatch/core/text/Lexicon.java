package io.addrmatch.core.text;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the longest of a set of words at a position in {@link Tokens}. Thread-safe once it is filled. */
public final class Lexicon<V> {

    /** A word that was found, and where it ends. */
    public record Hit<V>(V value, int end) {}

    private static final class Node<V> {
        final Map<Integer, Node<V>> children = new HashMap<>();

        @Nullable
        V value;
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
            node = node.children.computeIfAbsent(word.symbol(i), symbol -> new Node<>());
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
            node = node.children.get(text.symbol(i));
            if (node == null) {
                break;
            }
            if (node.value != null && text.wordBoundary(i + 1)) {
                longest = new Hit<>(node.value, i + 1);
            }
        }
        return longest;
    }
}
