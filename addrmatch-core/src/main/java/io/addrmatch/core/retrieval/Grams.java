package io.addrmatch.core.retrieval;

import static io.addrmatch.core.text.Symbols.mix;

import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.reading.Interior;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Tokens;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The short pieces of a text, as 32-bit hashes, by which it is looked up and encoded: pairs of ideographs and numbers,
 * the same pairs by sound, words and runs of letters, and house numbers. Stored indexes and models depend on these values.
 */
public final class Grams {
    private static final int LETTER_RUN = 4;
    private static final int SHORTEST_ANAGRAM = 4;

    private static final int PAIR = 1;
    private static final int SOUND = 2;
    private static final int LETTERS = 3;
    private static final int WORD = 4;
    private static final int ANAGRAM = 5;
    private static final int STREET = 6;
    private static final int INTERIOR = 7;

    /** Receives grams. */
    @FunctionalInterface
    public interface Sink {
        /**
         * Takes one gram, and the role of its first token. A loose gram also stands for texts that only sound or look
         * like this one.
         */
        void accept(int gram, boolean loose, Role role);
    }

    private Grams() {}

    /** Gives each gram of some tokens, leaving out contacts. */
    public static void of(Tokens text, Sink sink) {
        for (int i = 0; i < text.size(); i++) {
            if (text.role(i) == Role.CONTACT) {
                continue;
            }
            if (text.isLetter(i)) {
                ofLetter(text, i, sink);
            } else if (text.isNumber(i) ? text.gapBefore(i + 1) : text.gapBefore(i) && text.gapBefore(i + 1)) {
                sink.accept(word(text, i, i + 1), false, text.role(i));
            }
            if (i + 1 < text.size() && !(text.isLetter(i) && text.isLetter(i + 1)) && !text.punctuationBefore(i + 1)) {
                sink.accept(pair(text, i), false, text.role(i));
                if (text.isIdeograph(i) || text.isIdeograph(i + 1)) {
                    sink.accept(
                            mix(mix(SOUND, Sounds.of(text.symbol(i))), Sounds.of(text.symbol(i + 1))),
                            true,
                            text.role(i));
                }
            }
        }
    }

    /** Gives the grams of each short word with one letter left out, a typo that leaves it no run of four to be found by. */
    public static void ofClippedWords(Tokens text, IntConsumer sink) {
        for (int start = 0, end; start < text.size(); start = end) {
            end = text.wordEnd(start);
            for (int gone = start; end - start >= LETTER_RUN && end - start < 2 * LETTER_RUN && gone < end; gone++) {
                int hash = text.hash(start, gone);
                for (int i = gone + 1; i < end; i++) {
                    hash = mix(hash, text.symbol(i));
                }
                sink.accept(mix(WORD, hash));
            }
        }
    }

    /** Returns the gram of the two tokens from {@code i}. */
    public static int pair(Tokens text, int i) {
        return mix(mix(PAIR, text.symbol(i)), text.symbol(i + 1));
    }

    public static int word(Tokens text, int from, int to) {
        return mix(WORD, text.hash(from, to));
    }

    /**
     * Returns the gram of a house number on a {@linkplain HouseNumber#streetKey street}. {@link HouseNumber#NONE} gives the street's own.
     * A street's grams are consecutive, so that a walk along it stays in the processor's cache.
     */
    public static int houseNumber(int street, int number) {
        return mix(STREET, street) + number;
    }

    /** Returns the gram of a whole house number, which tells 72之9号 from 72号 and from 72之7号. */
    public static int wholeHouseNumber(HouseNumber house) {
        return mix(houseNumber(house.streetKey(), house.number()), house.sub());
    }

    /** Gives the grams of a building with its unit and its room, however they are written: 11-1-803 or 11栋1单元803室. */
    public static void of(Interior interior, IntConsumer sink) {
        if (interior.room() != 0) {
            sink.accept(mix(mix(mix(INTERIOR, interior.building()), interior.unit()), interior.room()));
        }
        if (interior.building() != 0 && interior.unit() != 0) {
            sink.accept(mix(mix(mix(INTERIOR, interior.building()), interior.unit()), 0));
        }
        if (interior.building() != 0) {
            sink.accept(building(interior.building()));
        }
    }

    /** Takes the hash of a building's number. */
    public static int building(int value) {
        return mix(INTERIOR, value);
    }

    /** Returns the rows that a text takes from an embedding table of the given size. There is at least one. */
    public static int[] bag(AnalysedAddress text, int rows) {
        IntStream.Builder bag = IntStream.builder().add(0);
        Tokens tokens = text.tokens();
        of(tokens, (gram, loose, role) -> bag.add(gram));
        for (int i = 0; i < tokens.size(); i++) {
            if (!tokens.isLetter(i) && tokens.role(i) != Role.CONTACT) {
                bag.add(word(tokens, i, i + 1));
            }
        }
        for (HouseNumberSpan span : text.houseNumbers()) {
            bag.add(houseNumber(span.houseNumber().streetKey(), HouseNumber.NONE));
        }
        int[] ids = bag.build().toArray();
        for (int i = 0; i < ids.length; i++) {
            ids[i] = Math.floorMod(ids[i], rows);
        }
        return ids;
    }

    private static void ofLetter(Tokens text, int i, Sink sink) {
        int end = i + 1;
        while (end < i + LETTER_RUN && text.isLetter(end) && !text.punctuationBefore(end)) {
            end++;
        }
        if (end == i + LETTER_RUN) {
            sink.accept(mix(LETTERS, text.hash(i, end)), true, text.role(i));
        }
        if (text.wordBoundary(i)) {
            int wordEnd = text.wordEnd(i);
            sink.accept(word(text, i, wordEnd), false, text.role(i));
            if (wordEnd - i >= SHORTEST_ANAGRAM) {
                int anyOrder = 0;
                for (int j = i; j < wordEnd; j++) {
                    anyOrder += mix(ANAGRAM, text.symbol(j));
                }
                sink.accept(anyOrder, true, text.role(i));
            }
        }
    }
}
