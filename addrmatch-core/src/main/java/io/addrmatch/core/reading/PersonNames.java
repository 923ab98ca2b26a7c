package io.addrmatch.core.reading;

import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.WordClass;

/**
 * The shape of a Chinese person's name. The reader says what a span most likely is. This says what it might be, for callers that
 * must not take the risk.
 */
public final class PersonNames {
    public static final int LONGEST_GIVEN_NAME = 2;

    static final long SURNAMES = WordClass.setOf(WordClass.COMMON_SURNAME, WordClass.SURNAME);

    private PersonNames() {}

    /** Returns the length of any surname at a position, however rare, or 0. */
    public static int surnameLength(Tokens text, int start) {
        return Math.max(
                WordClass.COMPOUND_SURNAME.lengthAt(text, start),
                Vocabulary.get(text, start, start + 1).isAny(SURNAMES) ? 1 : 0);
    }

    /** Returns whether a range is any surname, and at most some more characters. */
    public static boolean isSurnameAndAtMost(int more, Tokens text, int from, int to) {
        int surname = surnameLength(text, from);
        return surname > 0 && to - from <= surname + more;
    }

    /** Returns whether a range is a common surname and a given name's length of anything. */
    public static boolean hasUsualShape(Tokens text, int from, int to) {
        return to - from <= 1 + LONGEST_GIVEN_NAME && WordClass.COMMON_SURNAME.covers(text, from, from + 1);
    }
}
