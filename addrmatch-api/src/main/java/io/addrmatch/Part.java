package io.addrmatch;

/** A stretch of the input as it was typed, from {@code start} up to {@code end}, and what it is. */
public record Part(Kind kind, String text, int start, int end) {

    /** What a part can be. */
    public enum Kind {
        DIVISION,
        /** The name of a compound, whether the graph has it or not. */
        COMPOUND,
        ROAD,
        ROAD_NUMBER,
        BUILDING,
        UNIT,
        FLOOR,
        ROOM,
        /** A person's name, with any title. */
        PERSON,
        /** A phone number, an identity number or an e-mail address. */
        CONTACT,
        /** Spaces, punctuation, and a form's labels such as 收件人. */
        SEPARATOR,
        /** Anything else. It may hold a name that was not recognised. */
        REST
    }

    /** Leaves out the text. */
    @Override
    public String toString() {
        return kind + "[" + start + ", " + end + ")";
    }
}
