package io.addrmatch.kg.comparing;

import static java.util.Objects.requireNonNull;

import io.addrmatch.core.text.Lexicon;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordFiles;
import java.util.List;

/** The lists of {@code words.txt}. */
@SuppressWarnings("ImmutableEnumChecker") // A built lexicon never changes.
enum ListedWords {
    GATE,
    WHOLE,
    PREMISES,
    ORDINAL,
    BUILDING,
    GENERIC,

    COLLEGE,
    SKIPPED,
    BRAND,
    COURT;

    private static final int LONGEST = 3;

    final String first;

    private final Lexicon<Boolean> words;

    ListedWords() {
        Lexicon.Builder<Boolean> builder = new Lexicon.Builder<>();
        List<String> listed = requireNonNull(
                WordFiles.readByKey(ListedWords.class, "words.txt").get(name()));
        listed.forEach(word -> builder.put(Tokenizer.tokenize(word), true));
        words = builder.build();
        first = listed.get(0);
    }

    /** Gives all such words in a text from a position on. */
    void scan(Tokens text, int first, Lexicon.Sink<Boolean> sink) {
        words.scan(text, first, sink);
    }

    boolean ends(Tokens text, int from, int to) {
        return lengthAtEnd(text, from, to) > 0;
    }

    /** Returns the length of the longest such word that ends a range of a text, or 0. */
    int lengthAtEnd(Tokens text, int from, int to) {
        int length = Math.min(LONGEST, to - from);
        while (length > 0 && words.get(text, to - length, to) == null) {
            length--;
        }
        return length;
    }
}
