package io.addrmatch;

/** What a result has in common with the text, finest first. */
public enum Level {
    /** It is the place that the text names. */
    PLACE,
    /** It has the same road and house number. */
    ADDRESS,
    /** It is on the same road. */
    ROAD,
    /** It is within about 300 m. */
    VICINITY
}
