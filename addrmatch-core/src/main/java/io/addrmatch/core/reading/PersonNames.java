package io.addrmatch.core.reading;

import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.WordClass;

/**
 * The shape of a Chinese person's name. The reader says what a span most likely is. This says what it might be, for callers that
 * must not take the risk.
 */
public final class PersonNames {
    static final int LONGEST_GIVEN_NAME = 2;
    static final int LONGEST_USUAL_NAME = 1 + LONGEST_GIVEN_NAME;

    static final long SURNAMES = WordClass.setOf(WordClass.COMMON_SURNAME, WordClass.SURNAME);

    private PersonNames() {}

    /** Returns the length of any surname at a position, however rare, or 0. */
    private static int surnameLength(Tokens text, int start) {
        return Math.max(
                WordClass.COMPOUND_SURNAME.lengthAt(text, start),
                Vocabulary.get(text, start, start + 1).isAny(SURNAMES) ? 1 : 0);
    }

    /** Returns whether a span is any surname, with no more after it than a given name has. */
    public static boolean mayBeOne(Tokens text, Span span) {
        int surname = surnameLength(text, span.from());
        return surname > 0 && span.length() - surname <= LONGEST_GIVEN_NAME;
    }

    /** Returns whether a span starts with a common surname, and is no longer than a name that does. */
    public static boolean hasUsualShape(Tokens text, Span span) {
        return span.length() <= LONGEST_USUAL_NAME
                && WordClass.COMMON_SURNAME.covers(text, span.from(), span.from() + 1);
    }
}
