package io.addrmatch.core.reading;

import io.addrmatch.core.text.Symbols;

/** The families of the reader's features. A feature is a hash of its template's position and its values, so a new one goes last. */
enum Template {
    TRANSITION,
    LENGTH,

    /** These lie on a range of the text, and weigh on the boundaries around and inside it. */
    UNIT,
    UNIT_CLASS,
    WORD,
    WORD_CLASS,
    GAP,
    MARKED_NUMBER,

    /** A span that is one listed or known word, and below, such a word with a generic ending. */
    WHOLE_WORD,
    STEM,
    /** A surname and one or two characters, and below, what stands on its sides. */
    PERSON_SHAPE,
    PERSON_CONTEXT,
    /** A span of a fixed shape that is no number, and below, the same with what stands on its sides. */
    PHRASE,
    PHRASE_CONTEXT,

    NUMBER_MARKER,
    NUMBER_SHAPE,
    NUMBER_GAPS,
    NUMBER_BEFORE,
    NUMBER_AFTER,
    NUMBER_AFTER_WORD,
    NUMBER_AFTER_MARKER,
    /** A person's shape, with how much of a place's name would be left after it. */
    PERSON_BEFORE_NAME,
    /** The surname of a name that runs on into more text, and below, its last character. */
    PERSON_SURNAME,
    PERSON_LAST,
    /** A name's length, beside that of a listed name with the same start. */
    PERSON_AS_WORD,

    /** Whose name the caller has for the very same span, with what stands beside it. */
    PERSON_AS_KNOWN,
    /** Lies on a common surname with a usual given name. */
    USUAL_NAME;

    private final int seed = Symbols.mix(0, Units.key(this));

    int of(int value) {
        return Symbols.mix(seed, value);
    }

    int of(int first, int second) {
        return Symbols.mix(of(first), second);
    }
}
